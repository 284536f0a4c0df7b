#include "words.h"

#include "pen.h"

#include <string.h>

enum { MOST_GEM_SYMBOLS = 5 };

Words words(const char *format, ...)
{
    Words result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

static void append(Words *line, const char *text)
{
    size_t used = strlen(line->text);
    SDL_utf8strlcpy(line->text + used, text, sizeof line->text - used);
}

Words words_for_time(long long ticks, bool exactly)
{
    long long seconds = ticks / TICKS_PER_SECOND;
    Words time = words("%lld:%02lld", seconds / 60, seconds % 60);
    if (exactly)
        append(&time, words(".%02lld", ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND).text);
    return time;
}

Words words_for_gems(int gems, int gem_count)
{
    if (gem_count > MOST_GEM_SYMBOLS)
        return words(SYMBOL_GEM " %d/%d", gems, gem_count);
    Words row = {""};
    for (int i = 0; i < gem_count; i++)
        append(&row, i < gems ? SYMBOL_GEM : SYMBOL_NO_GEM);
    return row;
}

Words words_for_key(SDL_Scancode key)
{
    switch (key) {
    case SDL_SCANCODE_UNKNOWN:
        return words("(no key)");
    case SDL_SCANCODE_UP:
        return words(KEY(SYMBOL_UP));
    case SDL_SCANCODE_DOWN:
        return words(KEY(SYMBOL_DOWN));
    case SDL_SCANCODE_LEFT:
        return words(KEY(SYMBOL_LEFT));
    case SDL_SCANCODE_RIGHT:
        return words(KEY(SYMBOL_RIGHT));
    case SDL_SCANCODE_RETURN:
        return words(KEY("Enter"));
    default:
        return words(KEY("%s"), key_label(key));
    }
}

Words words_for_button(int button)
{
    static const char *const arrows[] = {SYMBOL_UP, SYMBOL_DOWN, SYMBOL_LEFT, SYMBOL_RIGHT};
    int arrow = button - SDL_CONTROLLER_BUTTON_DPAD_UP;
    return words(KEY("%s"),
                 arrow >= 0 && arrow < DIRECTION_COUNT ? arrows[arrow] : button_name(button));
}

Words words_for_control(const Shell *shell, int control)
{
    for (int button = 0; shell->by_pad && button < SDL_CONTROLLER_BUTTON_MAX; button++)
        if (shell->settings.buttons.controls[button] == control)
            return words_for_button(button);
    return words_for_key(shell->keys.keys[control][0]);
}

/* The first key of every direction, then the second if every direction has one. */
static Words words_for_moving(const Shell *shell)
{
    static const Action reading_order[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    Words first = {""}, second = {" or "};
    bool has_second = !shell->by_pad;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        SDL_Scancode other = shell->keys.keys[reading_order[i]][1];
        has_second = has_second && other != SDL_SCANCODE_UNKNOWN;
        append(&first, words_for_control(shell, reading_order[i]).text);
        append(&second, words_for_key(other).text);
    }
    return words("%s%s", first.text, has_second ? second.text : "");
}

/* Returns the length of the {name} that it has replaced, or 0 if the text starts with none. */
static size_t append_keys(Words *line, const Shell *shell, const char *text)
{
    char name[16];
    size_t length = strcspn(text, "}");
    if (*text != '{' || !text[length] || length > sizeof name)
        return 0;
    SDL_strlcpy(name, text + 1, length);
    int control;
    if (text_equal(name, "move"))
        append(line, words_for_moving(shell).text);
    else if (text_to_choice(name, control_names, &control, &(Error){}))
        append(line, words_for_control(shell, control).text);
    else
        return 0;
    return length + 1;
}

Words words_for_sign(const Shell *shell, const char *text)
{
    Words source = {""}, line = {""};
    append(&source, text);
    Lines lines = {.rest = source.text};
    for (char *rest; (rest = lines_next(&lines));) {
        text_make_printable(rest);
        append(&line, lines.number > 1 ? "\n" : "");
        while (*rest) {
            size_t length = append_keys(&line, shell, rest);
            if (length == 0) {
                length = 1 + strcspn(rest + 1, "{");
                append(&line, words("%.*s", (int)length, rest).text);
            }
            rest += length;
        }
    }
    return line;
}
