#include "gambol/replay.h"

#include "gambol/array.h"
#include "gambol/file.h"
#include "gambol/param_text.h"
#include "gambol/sheet.h"
#include "replay_words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t"
#define GAPS " \t,;:"

enum { MOST_FILE_SIZE = 32 * MEBIBYTE, MOST_NAMES = 4096, MOST_SETTINGS = 4096 };
enum { MOST_CUES = 2'000'000 };

const char *const command_words[] = {"+",   "-",      "stick", "clip",    "mode", "set",  "sheet",
                                     "map", "resize", "place", "restart", "undo", nullptr};

typedef struct {
    Replay *replay;
    int line;
    bool has_end;
} Reader;

bool replay_word_takes_path(const char *word)
{
    return text_equal(word, "map") || text_equal(word, "sheet") || text_equal(word, "head");
}

/* A bare word is a name, such as "none". */
static char *resolve(const Replay *replay, const char *word, const char *value)
{
    bool is_path = replay_word_takes_path(word) && strpbrk(value, "./\\");
    return is_path ? path_beside(replay->path, value) : strdup(value);
}

static bool read_setting(Reader *reader, char *line, Error *error)
{
    Replay *replay = reader->replay;
    const char *name = text_next_word(&line, SPACES);
    if (replay->cue_count > 0 || !*text_trim(line))
        return FAIL(error, "'%.60s' is not a tick; write a line such as: 30 +jump -right", name);
    if (replay->setting_count == MOST_SETTINGS)
        return FAIL(error, "the limit is %d options", MOST_SETTINGS);
    Setting *setting = ARRAY_APPEND(replay->settings, replay->setting_count);
    if (!setting)
        return FAIL_NO_MEMORY(error);
    *setting = (Setting){strdup(name), resolve(replay, name, text_trim(line)), reader->line};
    return (setting->name && setting->value) || FAIL_NO_MEMORY(error);
}

static bool read_name(Replay *replay, const char *text, Command *command, Error *error)
{
    if (!*text)
        return FAIL(error, "a name must follow");
    if (replay->names.count == MOST_NAMES)
        return FAIL(error, "the limit is %d changes of map or sheet", MOST_NAMES);
    char **name = ARRAY_APPEND(replay->names.items, replay->names.count);
    if (!name || !(*name = resolve(replay, command_words[command->kind], text)))
        return FAIL_NO_MEMORY(error);
    command->name = *name;
    return true;
}

static bool read_argument(Replay *replay, const char *text, Command *command, Error *error)
{
    double pair[2] = {0, 0};
    int choice = 0;
    bool done = true;
    switch (command->kind) {
    case COMMAND_STICK:
        done = text_to_numbers(text, 2, STICK_FULL, pair, error);
        command->stick = done ? (Point){(int)pair[0], (int)pair[1]} : (Point){0, 0};
        return done;
    case COMMAND_PLACE:
        done = text_to_numbers(text, 2, 1e9, pair, error);
        command->feet = (Vec){pair[0], pair[1]};
        return done;
    case COMMAND_MODE:
        done = text_to_choice(text, mode_names, &choice, error);
        command->mode = choice;
        return done;
    case COMMAND_CLIP:
        return text_to_int(text, 1, SHEET_MOST_EXTRAS, &command->clip, error);
    case COMMAND_SET:
        return param_parse_assignment(text, &command->set.param, &command->set.value, error);
    case COMMAND_RESIZE:
        return text_to_size(text, WINDOW_MOST_SIDE, &command->size, error);
    case COMMAND_SHEET:
    case COMMAND_MAP:
        return read_name(replay, text, command, error);
    default:
        return !*text || FAIL(error, "nothing may follow on its line");
    }
}

/* Any word but a press or a release takes the rest of the line. */
static bool read_command(Replay *replay, const char *word, char **rest, Command *command,
                         Error *error)
{
    int choice;
    if (*word == '+' || *word == '-') {
        const char *action = word[1] ? word + 1 : text_next_word(rest, GAPS);
        if (!text_to_choice(action ? action : "", action_names, &choice, error))
            return false;
        *command = (Command){*word == '+' ? COMMAND_PRESS : COMMAND_RELEASE, .action = choice};
        return true;
    }
    if (!text_to_choice(word, command_words, &choice, error))
        return FAIL(error, "'%.60s' is not a command; a press starts with + and a release with -",
                    word);
    command->kind = choice;
    char *argument = text_trim(*rest);
    *rest = argument + strlen(argument);
    return read_argument(replay, argument, command, error) || FAIL_IN(error, "%s", word);
}

static bool read_cues(Reader *reader, char *line, Error *error)
{
    Replay *replay = reader->replay;
    int tick;
    if (!text_to_int(text_next_word(&line, GAPS), 0, REPLAY_MOST_TICKS, &tick, error))
        return false;
    if (!reader->has_end && tick > replay->last_tick)
        replay->last_tick = tick;
    for (const char *word; (word = text_next_word(&line, GAPS)) && *word != '#';) {
        if (text_equal(word, "end")) {
            reader->has_end = true;
            replay->last_tick = tick;
            continue;
        }
        if (tick == 0)
            return FAIL(error, "ticks are counted from 1");
        if (replay->cue_count == MOST_CUES)
            return FAIL(error, "the limit is %d commands", MOST_CUES);
        Cue *cue = ARRAY_APPEND(replay->cues, replay->cue_count);
        if (!cue)
            return FAIL_NO_MEMORY(error);
        *cue = (Cue){.tick = tick, .line = reader->line, .order = replay->cue_count};
        if (!read_command(replay, word, &line, &cue->command, error))
            return false;
    }
    return true;
}

static bool read_line(Reader *reader, char *line, Error *error)
{
    line = text_trim(line + strspn(line, GAPS));
    if (!*line || *line == '#')
        return true;
    if (text_starts_with(line, REPLAY_SIGNATURE))
        return text_check_version(line + strlen(REPLAY_SIGNATURE), REPLAY_VERSION, error);
    return isalpha((unsigned char)*line) ? read_setting(reader, line, error)
                                         : read_cues(reader, line, error);
}

static int compare_cues(const void *a, const void *b)
{
    const Cue *first = a, *second = b;
    return first->tick != second->tick ? first->tick - second->tick : first->order - second->order;
}

static bool read_text(Replay *replay, char *text, Error *error)
{
    Reader reader = {.replay = replay};
    Lines lines = lines_of(text);
    for (char *line; (line = lines_next(&lines));) {
        reader.line = lines.number;
        if (!read_line(&reader, line, error))
            return FAIL_IN(error, "%s: line %d", replay->path, lines.number);
    }
    if (replay->cue_count > 0)
        qsort(replay->cues, (size_t)replay->cue_count, sizeof *replay->cues, compare_cues);
    return true;
}

Replay *replay_load(const char *path, Error *error)
{
    Bytes text;
    if (!file_read_text(path, MOST_FILE_SIZE, &text, error))
        return nullptr;
    Replay *replay = calloc(1, sizeof *replay);
    bool done = replay && (replay->path = strdup(path)) ? read_text(replay, text.data, error)
                                                        : FAIL_NO_MEMORY(error);
    free(text.data);
    if (done)
        return replay;
    replay_free(replay);
    return nullptr;
}

void replay_free(Replay *replay)
{
    if (!replay)
        return;
    for (int i = 0; i < replay->setting_count; i++) {
        free(replay->settings[i].name);
        free(replay->settings[i].value);
    }
    free(replay->settings);
    free(replay->cues);
    text_list_free(&replay->names);
    free(replay->path);
    free(replay);
}

bool replay_recognise(const char *start)
{
    start += strspn(start, SPACES "\r\n");
    while (*start == '#') {
        start += strcspn(start, "\r\n");
        start += strspn(start, SPACES "\r\n");
    }
    if (text_starts_with(start, REPLAY_SIGNATURE))
        return true;
    size_t digits = strspn(start, "0123456789"), gap = strspn(start + digits, GAPS);
    const char *word = start + digits + gap;
    word += *word == '+' || *word == '-';
    /* The only letters in a plain map are ladders and platforms. */
    return digits > 0 && gap > 0 && !strchr("HhM", word[0]) && isalpha((unsigned char)word[0]) &&
           isalpha((unsigned char)word[1]);
}
