#include "notices.h"

#include "gambol/characters.h"

#define SEPARATOR "  \xc2\xb7  "

enum { LINE_SIZE = 512, MOST_SHOWN = 2 };

static void append(char line[LINE_SIZE], const char *text)
{
    SDL_strlcat(line, text, LINE_SIZE);
}

/* "W A S D or arrows": the first key of every direction, then the second, and so on. */
static void append_directions(char line[LINE_SIZE], const KeyMap *keys)
{
    static const Action reading_order[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    static const SDL_Scancode arrows[] = {SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN,
                                          SDL_SCANCODE_RIGHT};
    for (int set = 0; set < KEYS_FOR_A_CONTROL; set++) {
        char names[LINE_SIZE] = "";
        bool all_arrows = true;
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            SDL_Scancode key = keys->keys[reading_order[i]][set];
            all_arrows = all_arrows && key == arrows[i];
            append(names, key ? key_label(key) : "");
            append(names, key ? " " : "");
        }
        append(line, set > 0 && *names ? "or " : "");
        append(line, all_arrows ? "arrows " : names);
    }
    append(line, "move");
}

static void append_control(char line[LINE_SIZE], const KeyMap *keys, int control)
{
    if (!keys->keys[control][0])
        return;
    append(line, SEPARATOR);
    append(line, key_label(keys->keys[control][0]));
    append(line, " ");
    append(line, control_names[control]);
}

void notices_add_hint(TextList *notices, const Session *session, const KeyMap *keys, bool has_menu)
{
    Mode mode = session_mode(session);
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "%s:  ", mode_names[mode]);
    line[0] = (char)SDL_toupper(line[0]);
    append_directions(line, keys);
    if (mode == MODE_PLATFORMER)
        append_control(line, keys, ACTION_JUMP);
    append_control(line, keys, CONTROL_MODE);
    append_control(line, keys, CONTROL_CHARACTER);
    append_control(line, keys, CONTROL_HELP);
    if (has_menu)
        append(line, SEPARATOR "Escape menu");
    else
        append_control(line, keys, CONTROL_QUIT);
    text_list_add(notices, "%s", line);
}

static void add_briefly(TextList *notices, const TextList *warnings, const TextList *guesses)
{
    int total = warnings->count + guesses->count;
    for (int i = 0; i < total && i < MOST_SHOWN; i++)
        text_list_add(
            notices, "%s%s",
            i < warnings->count ? warnings->items[i] : guesses->items[i - warnings->count],
            i == MOST_SHOWN - 1 && total > MOST_SHOWN ? SEPARATOR "more with --inspect" : "");
}

void notices_add_map(TextList *notices, const Session *session)
{
    if (!session->venue.map_path)
        return;
    if (session->mode_was_guessed)
        text_list_add(notices, "The map looks like it is seen from %s (--mode corrects that)",
                      session->venue.map->likely_view == VIEW_SIDE ? "the side" : "above");
    add_briefly(notices, &session->venue.warnings, &session->venue.map->guesses);
}

void notices_add_sheet(TextList *notices, const Session *session)
{
    if (session->sheet && !character_is_built_in(session->sheet_name))
        add_briefly(notices, &session->sheet->warnings, &session->sheet->guesses);
}

static void print_warnings(const char *file, const TextList *warnings)
{
    for (int i = 0; i < warnings->count; i++) {
        Error line;
        error_set(&line, "%s: %s", file, warnings->items[i]);
        fprintf(stderr, "gambol: warning: %s\n", line.message);
    }
}

void notices_print_warnings(const Session *session)
{
    print_warnings(session->venue.map_path, &session->venue.warnings);
    if (session->sheet)
        print_warnings(session->sheet_name, &session->sheet->warnings);
}
