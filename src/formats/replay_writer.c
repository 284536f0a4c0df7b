#include "gambol/replay.h"

#include "gambol/file.h"
#include "gambol/param_text.h"
#include "replay_words.h"

#include <stdlib.h>
#include <string.h>

bool recorder_open(Recorder *recorder, const char *path, bool (*is_name)(const char *sheet),
                   Error *error)
{
    *recorder = (Recorder){.stream = file_create(path, error), .path = path, .is_name = is_name};
    if (!recorder->stream)
        return false;
    char *folder = path_beside(path, ".");
    recorder->folder = folder ? realpath(folder, nullptr) : nullptr;
    free(folder);
    fprintf(recorder->stream, REPLAY_SIGNATURE " %d\n", REPLAY_VERSION);
    return true;
}

/* A line end in a file's name must not start a line of its own. */
static void write_rest_of_line(FILE *stream, const char *text)
{
    for (; *text; text++)
        fputc(*text == '\n' || *text == '\r' ? '?' : *text, stream);
    fputc('\n', stream);
}

static void write_value(const Recorder *recorder, const char *word, const char *value)
{
    bool is_name = text_equal(word, "sheet") && recorder->is_name(value);
    char *path = replay_word_takes_path(word) && !is_name ? realpath(value, nullptr) : nullptr;
    size_t length = recorder->folder ? strlen(recorder->folder) : 0;
    if (path && length > 1 && strncmp(path, recorder->folder, length) == 0 && path[length] == '/') {
        fputc('.', recorder->stream);
        value = path + length;
    } else if (path) {
        value = path;
    }
    write_rest_of_line(recorder->stream, value);
    free(path);
}

void recorder_write_setting(Recorder *recorder, const char *name, const char *value)
{
    if (!recorder->stream)
        return;
    fprintf(recorder->stream, "%s ", name);
    write_value(recorder, name, value);
}

void recorder_write_command(Recorder *recorder, int tick, const Command *command)
{
    FILE *stream = recorder->stream;
    if (!stream)
        return;
    fprintf(stream, "%d %s", tick, command_words[command->kind]);
    switch (command->kind) {
    case COMMAND_PRESS:
    case COMMAND_RELEASE:
        fprintf(stream, "%s\n", action_names[command->action]);
        break;
    case COMMAND_STICK:
        fprintf(stream, " %d,%d\n", command->stick.x, command->stick.y);
        break;
    case COMMAND_CLIP:
        fprintf(stream, " %d\n", command->clip);
        break;
    case COMMAND_MODE:
        fprintf(stream, " %s\n", mode_names[command->mode]);
        break;
    case COMMAND_SET:
        fprintf(stream, " %s=%s\n", params[command->set.param].name,
                param_format(command->set.param, command->set.value).text);
        break;
    case COMMAND_SHEET:
    case COMMAND_MAP:
        fputc(' ', stream);
        write_value(recorder, command_words[command->kind], command->name);
        break;
    case COMMAND_RESIZE:
        fprintf(stream, " %dx%d\n", command->size.w, command->size.h);
        break;
    case COMMAND_PLACE:
        fprintf(stream, " %.17g,%.17g\n", command->feet.x, command->feet.y);
        break;
    case COMMAND_RESTART:
    case COMMAND_UNDO:
        fputc('\n', stream);
        break;
    }
}

bool recorder_close(Recorder *recorder, int last_tick, Error *error)
{
    bool done = true;
    if (recorder->stream) {
        fprintf(recorder->stream, "%d end\n", last_tick);
        done = file_close(recorder->stream, recorder->path, error);
    }
    free(recorder->folder);
    *recorder = (Recorder){};
    return done;
}
