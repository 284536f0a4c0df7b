/* The fuzz targets, in one libFuzzer program: `fuzz --target=NAME`. scripts/fuzz runs it. */
#include "exercise.h"
#include "yard.h"

#include "gambol/file.h"
#include "gambol/progress.h"
#include "gambol/settings.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    const char *file; /* under which the input is written */
    void (*read)(const char *path);
} Target;

static void ask(Setup *setup, const char *name, const char *value)
{
    Error error;
    assert_done(setup_apply(setup, name, value, &error), error);
}

/* A map and a character that cost nothing to load, unless these are named. */
static Setup setup_with(const char *map, const char *sheet)
{
    Setup setup = {};
    char *room = yard_path("room.tmx");
    ask(&setup, "map", map ? map : room);
    ask(&setup, "sheet", sheet ? sheet : "none");
    free(room);
    return setup;
}

static void read_map(const char *path)
{
    Setup setup = setup_with(path, nullptr);
    exercise_session(&setup, nullptr);
}

static void read_sheet(const char *path)
{
    Setup setup = setup_with(nullptr, path);
    exercise_session(&setup, nullptr);
}

static void read_replay(const char *path)
{
    Error error;
    Replay *replay = replay_load(path, &error);
    if (replay)
        exercise_session(&(Setup){}, replay);
    else
        exercise_message(error.message);
}

static void read_feel(const char *path)
{
    Error error;
    Setup setup = setup_with(nullptr, nullptr);
    if (setup_apply_feel_file(&setup, path, &error))
        exercise_session(&setup, nullptr);
    else
        exercise_message(error.message);
    setup_free(&setup);
}

/* Saving edits the player's own text, and must leave a file that reads as what was saved. */
static void read_settings(const char *path)
{
    Error error;
    Settings before, saved;
    if (!settings_load(&before, path, &error)) {
        exercise_message(error.message);
        return;
    }
    Settings after = settings_default();
    after.values[PREFER_MUSIC] = 15;
    after.values[PREFER_SHAKE] = 0;
    demand(settings_save(&before, &after, path, &error) && settings_load(&saved, path, &error),
           "good settings stay good when saved", &error);
    demand(memcmp(saved.values, after.values, sizeof after.values) == 0 &&
               memcmp(&saved.buttons, &after.buttons, sizeof after.buttons) == 0,
           "settings read as they were saved", nullptr);
}

static void read_progress(const char *path)
{
    Error error;
    Progress progress, saved;
    if (!progress_load(&progress, path, &error)) {
        exercise_message(error.message);
        return;
    }
    demand(progress_add(&progress, "first-steps", (Record){1, 1, 3, 3}, &error) &&
               progress_save(&progress, path, &error) && progress_load(&saved, path, &error),
           "good progress stays good when saved", &error);
    for (int i = 0; i < progress.count; i++) {
        const ProgressEntry *entry = &progress.entries[i];
        demand(progress_record(&saved, entry->level).ticks == entry->record.ticks,
               "no best time is lost in saving", nullptr);
    }
    progress_free(&saved);
    progress_free(&progress);
}

/* The input is drawn as a picture, a line to a row and a letter to a square of pixels, so that
 * changes to it reach the guessing of frames and not the decoder. */
static void read_drawing(const char *path)
{
    enum { MOST_LETTERS = 48, SQUARE = 2 };
    Error error;
    Bytes text;
    if (!file_read_text(path, MEBIBYTE, &text, &error))
        return;
    const char *rows[MOST_LETTERS];
    int count = 0;
    Lines lines = lines_of(text.data);
    while (count < MOST_LETTERS && (rows[count] = lines_next(&lines)))
        count++;
    int columns = count > 0 ? (int)strnlen(rows[0], MOST_LETTERS) : 0;
    Picture picture;
    if (picture_create(&picture, columns * SQUARE, count * SQUARE, &error)) {
        for (int y = 0; y < picture.h && y / SQUARE < count; y++)
            for (int x = 0; x < picture.w && rows[y / SQUARE][x / SQUARE]; x++) {
                uint32_t letter = (unsigned char)rows[y / SQUARE][x / SQUARE];
                picture_row(&picture, y)[x] = letter == '.' ? 0 : 0xff000000 | letter * 0x1f3d5b;
            }
        assert_done(picture_save_png(&picture, path, &error), error);
        picture_free(&picture);
        read_sheet(path);
    }
    free(text.data);
}

static const Target targets[] = {
    {"plain", "map.txt", read_map},
    {"tmx", "map.tmx", read_map},
    {"tmj", "map.tmj", read_map},
    {"aseprite", "sprite.aseprite", read_sheet},
    {"json-atlas", "art.json", read_sheet},
    {"xml-atlas", "art.xml", read_sheet},
    {"picture", "picture.png", read_drawing},
    {"picture-file", "picture.png", read_sheet},
    {"sheet", "art.sheet", read_sheet},
    {"corrections", "art.png.corrections.sheet", read_sheet},
    {"replay", "run.replay", read_replay},
    {"feel", "own.feel", read_feel},
    {"settings", "settings.ini", read_settings},
    {"progress", "progress.ini", read_progress},
};

/* libFuzzer's entry points have no room for a context. */
static const Target *target;

/* NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter) */
int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    const char *option = *count > 1 ? (*arguments)[1] : "";
    const char *name = text_starts_with(option, "--target=") ? strchr(option, '=') + 1 : "";
    for (int i = 0; i < COUNT_OF(targets); i++)
        if (strcmp(name, targets[i].name) == 0)
            target = &targets[i];
    if (!target) {
        fputs("The first argument must be --target=NAME; see scripts/fuzz.\n", stderr);
        exit(2);
    }
    yard_open();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *path = yard_put(target->file, data, size);
    yard_shut_gate(true);
    target->read(path);
    yard_shut_gate(false);
    free(path);
    return 0;
}
/* NOLINTEND(readability-identifier-naming,readability-non-const-parameter) */
