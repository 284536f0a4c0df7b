#include "options.h"

#include "gambol/array.h"
#include "gambol/file.h"
#include "gambol/file_kind.h"

#include <getopt.h>
#include <string.h>

typedef bool ValueReader(Options *options, const char *value, Error *error);

/* An option without a reader or a field belongs to the setup. One without a name is a heading. */
typedef struct {
    const char *name, *argument, *help;
    ValueReader *read;
    size_t field; /* a bool, or with an argument a string */
} Option;

static bool read_set(Options *options, const char *value, Error *error)
{
    options->list_params |= text_equal(value, "help");
    return text_equal(value, "help") || setup_apply(&options->setup, "set", value, error);
}

/* A bare word is a preset, and so a misspelt one is not taken for a missing file. */
static bool read_feel(Options *options, const char *value, Error *error)
{
    int preset;
    bool is_file = !text_to_choice(value, feel_names, &preset, error) &&
                   (strpbrk(value, "./") || path_is_file(value));
    options->feel_file = is_file ? value : nullptr;
    return is_file || setup_apply(&options->setup, "feel", value, error);
}

static bool read_bind(Options *options, const char *value, Error *error)
{
    const char *equals = strchr(value, '=');
    if (!equals)
        return FAIL(error, "'%.60s' needs keys, as in jump=Z,Space", value);
    char control[64];
    snprintf(control, sizeof control, "%.*s", (int)(equals - value), value);
    return bindings_set(&options->bindings, text_trim(control), equals + 1, error);
}

static bool read_ticks(Options *options, const char *value, Error *error)
{
    options->has_ticks = true;
    return text_to_int(value, 0, REPLAY_MOST_TICKS, &options->ticks, error);
}

static bool read_frame_rate(Options *options, const char *value, Error *error)
{
    return text_to_int(value, 10, 1000, &options->frame_rate, error);
}

static bool read_renderer(Options *options, const char *value, Error *error)
{
    static const char *const names[] = {"auto", "software", "gpu", nullptr};
    int choice = 0;
    bool done = text_to_choice(value, names, &choice, error);
    options->renderer = choice;
    return done;
}

static bool read_region(Options *options, const char *value, Error *error)
{
    double part[4];
    if (!text_to_numbers(value, 4, 1e9, part, error))
        return false;
    options->rendering.has_region = true;
    options->rendering.region = (Rect){(int)part[0], (int)part[1], (int)part[2], (int)part[3]};
    return (part[2] >= 1 && part[3] >= 1) || FAIL(error, "the width and height must be 1 or more");
}

static bool read_background(Options *options, const char *value, Error *error)
{
    options->rendering.has_background = true;
    return text_to_colour(value, &options->rendering.background_rgb, error);
}

#define SETUP nullptr, 0
#define READER(function) function, 0
#define FIELD(name) nullptr, offsetof(Options, name)

// clang-format off
static const Option table[] = {
    {.help = "The game"},
    {"level", "NAME", "start in this level", SETUP},
    {"list-levels", nullptr, "print the levels' names", FIELD(list_levels)},

    {.help = "Moving"},
    {"mode", "NAME", "grid, hero, box or platformer", SETUP},
    {"feel", "NAME|FILE", "modern (the default), classic, or a saved feel", READER(read_feel)},
    {"set", "NAME=VALUE", "one parameter; --set help lists them", READER(read_set)},
    {"edges", "X[,Y]", "barrier, wrap or open, for both axes or each", SETUP},
    {"bind", "ACTION=KEY[,KEY]", "other keys, as in jump=Z,Space", READER(read_bind)},

    {.help = "The map"},
    {"map", "FILE", "a plain map (.csv, .txt) or a Tiled map", SETUP},
    {"solid", "LAYER[,LAYER]", "which layers of a Tiled map block", SETUP},
    {"start", "NAME|ID|X,Y", "start at this object, or this map pixel", SETUP},

    {.help = "The character"},
    {"sheet", "FILE|FOLDER|NAME", "your art, or pip, cog, pip-small or none", SETUP},
    {"head", "FILE", "a head to draw over it", SETUP},
    {"character", "NAME|N", "which one, where a file holds several", SETUP},
    {"frame", "WxH", "the size of a frame in a bare picture", SETUP},
    {"margin", "N", "pixels round the frames", SETUP},
    {"spacing", "N", "pixels between the frames", SETUP},
    {"layout", "NAME", "how the frames are arranged", SETUP},
    {"facing", "left|right", "which way the art looks", SETUP},
    {"transparent", "RRGGBB|none", "the colour that stands for clear", SETUP},

    {.help = "The window"},
    {"camera", "NAME", "centre, follow or fixed", SETUP},
    {"window", "WxH", "its size; 1280x720 by default", SETUP},
    {"zoom", "N", "window pixels to a map pixel, from 0.05 to 32", SETUP},
    {"fullscreen", nullptr, "fill the screen", FIELD(fullscreen)},
    {"fps", nullptr, "show the frames a second", FIELD(fps)},
    {"overlay", nullptr, "show collision shapes, anchors and jumps", FIELD(overlay)},
    {"frame-rate", "N", "frames a second; by default, the display's", READER(read_frame_rate)},
    {"renderer", "NAME", "auto (the default), software or gpu", READER(read_renderer)},

    {.help = "Recording and testing"},
    {"record", "FILE", "write the input as a replay", FIELD(record)},
    {"replay", "FILE", "play one", FIELD(replay)},
    {"headless", nullptr, "no display, waiting or settings", FIELD(headless)},
    {"ticks", "N", "stop after tick N; there are 60 a second", READER(read_ticks)},
    {"trace", "FILE", "each tick's state as JSON; - for standard output", FIELD(trace)},
    {"screenshot", "FILE", "save the last frame as a PNG", FIELD(screenshot)},
    {"gif", "FILE", "save the replay as a GIF, with no display", FIELD(gif)},

    {.help = "Without playing"},
    {"inspect", nullptr, "print what was read and guessed, as JSON", FIELD(inspect)},
    {"export-frames", "FOLDER", "save each frame of the sheet as a PNG", FIELD(export_frames)},
    {"render-map", "FILE", "save the map as a PNG", FIELD(render_map)},
    {"region", "X,Y,W,H", "  only these map pixels", READER(read_region)},
    {"background", "RRGGBB", "  on this colour", READER(read_background)},
    {"no-objects", nullptr, "  without tile objects", FIELD(rendering.no_objects)},
    {"help", nullptr, "print this", FIELD(help)},
    {"version", nullptr, "print the version", FIELD(version)},
};
// clang-format on

/* getopt_long reports a table row as this plus its index, clear of every character. */
enum { FIRST_ROW = 256, FILE_ARGUMENT = 1 };

void options_print_help(FILE *stream)
{
    fputs("Usage: gambol [OPTION...] [FILE...]\n"
          "Walk and jump an animated character. A FILE is a map, a sprite sheet or a replay.\n",
          stream);
    for (const Option *option = table; option < table + COUNT_OF(table); option++) {
        if (!option->name) {
            fprintf(stream, "\n%s:\n", option->help);
            continue;
        }
        char usage[64];
        snprintf(usage, sizeof usage, "--%s %s", option->name,
                 option->argument ? option->argument : "");
        fprintf(stream, "  %-27s %s\n", usage, option->help);
    }
}

static bool apply(Options *options, const Option *option, const char *value, Error *error)
{
    char *field = (char *)options + option->field;
    if (option->read)
        return option->read(options, value, error);
    if (option->field == 0)
        return setup_apply(&options->setup, option->name, value, error);
    if (option->argument)
        memcpy(field, &value, sizeof value);
    else
        memcpy(field, &(bool){true}, sizeof(bool));
    return true;
}

static Status take_file(Options *options, const char *path, Error *error)
{
    FileKind kind;
    if (!file_kind_find(path, &kind, error))
        return STATUS_BAD_FILE;
    if (kind == FILE_REPLAY && options->replay) {
        error_set(error, "%s: only one replay can be played", path);
        return STATUS_BAD_USAGE;
    }
    if (kind == FILE_REPLAY)
        options->replay = path;
    else if (kind == FILE_FEEL)
        options->feel_file = path;
    else if (!setup_apply(&options->setup, kind == FILE_MAP ? "map" : "sheet", path, error))
        return STATUS_BAD_USAGE;
    return STATUS_DONE;
}

static Status take_option(Options *options, int found, const char *word, Error *error)
{
    if (found == 'h') {
        options->help = true;
        return STATUS_DONE;
    }
    if (found >= FIRST_ROW) {
        const Option *option = &table[found - FIRST_ROW];
        if (apply(options, option, optarg, error))
            return STATUS_DONE;
        error_prefix(error, "--%s", option->name);
    } else if (optopt >= FIRST_ROW) {
        const Option *option = &table[optopt - FIRST_ROW];
        error_set(error, "--%s: %s%s", option->name,
                  option->argument ? "needs a value: " : "takes no value",
                  option->argument ? option->argument : "");
    } else {
        error_set(error, "there is no option '%.60s'; --help lists them", word);
    }
    return STATUS_BAD_USAGE;
}

static Status conclude(Options *options, Error *error)
{
    options->headless |= options->gif != nullptr;
    if (options->gif && !options->replay && !options->has_ticks) {
        error_set(error, "--gif: needs a replay, or --ticks");
        return STATUS_BAD_USAGE;
    }
    bool done =
        !options->feel_file || setup_apply_feel_file(&options->setup, options->feel_file, error);
    return done ? STATUS_DONE : STATUS_BAD_FILE;
}

Status options_parse(Options *options, int argc, char **argv, Error *error)
{
    *options = (Options){};
    struct option known[COUNT_OF(table) + 1] = {};
    for (int row = 0, count = 0; row < COUNT_OF(table); row++)
        if (table[row].name)
            known[count++] = (struct option){table[row].name, table[row].argument != nullptr,
                                             nullptr, FIRST_ROW + row};

    Status status = STATUS_DONE;
    optind = 0;
    for (int word = 1, found;
         status == STATUS_DONE && (found = getopt_long(argc, argv, "-:h", known, nullptr)) != -1;
         word = optind)
        status = found == FILE_ARGUMENT ? take_file(options, optarg, error)
                                        : take_option(options, found, argv[word], error);
    for (int i = optind; status == STATUS_DONE && i < argc; i++)
        status = take_file(options, argv[i], error);
    return status == STATUS_DONE ? conclude(options, error) : status;
}
