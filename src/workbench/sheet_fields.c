/* The sheet view's corrections to how the art is read, and the line on which they are typed. */
#include "sheet_view_parts.h"

#include "gambol/rect.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SIZES = 256, LEAST_FRAME_SIDE = 8, MOST_GAP = 64 };

const struct FieldNames field_names[FIELD_COUNT] = {
    {"frame", "F", "Width x height, as in 24x32", SDLK_f},
    {"margin", "M", "Pixels round the frames", SDLK_m},
    {"spacing", "G", "Pixels between the frames", SDLK_g},
    {"layout", "L", "A name, or a list as in rows:idle,walk,jump", SDLK_l},
    {"facing", "X", "", SDLK_x},
};

/* A guess ends in its value and the option that corrects it: "laid out as strip (--layout)". */
static void read_guess(const Sheet *sheet, const char *name, char value[FIELD_TEXT_SIZE])
{
    char ending[32];
    snprintf(ending, sizeof ending, " (--%s)", name);
    for (int i = 0; i < sheet->guesses.count; i++) {
        const char *guess = sheet->guesses.items[i], *end = strstr(guess, ending);
        if (!end)
            continue;
        const char *list = memchr(guess, ':', (size_t)(end - guess));
        const char *start = list ? list : end;
        while (start > guess && start[-1] != ' ')
            start--;
        snprintf(value, FIELD_TEXT_SIZE, "%.*s", (int)(end - start), start);
    }
}

void fields_read(SheetView *view)
{
    for (int field = 0; field < FIELD_COUNT; field++) {
        char *given = sheet_edit_correction(&view->edit, field_names[field].name),
             *value = view->values[field];
        SDL_strlcpy(value, given ? given : "", FIELD_TEXT_SIZE);
        if (!given && field == FIELD_FRAME)
            snprintf(value, FIELD_TEXT_SIZE, "%dx%d", sheet_view_body(view)->size.w,
                     sheet_view_body(view)->size.h);
        else if (!given)
            read_guess(view->edit.sheet, field_names[field].name, value);
        free(given);
    }
}

void prompt_close(Prompt *prompt)
{
    if (prompt->open)
        SDL_StopTextInput();
    prompt->open = false;
}

void field_choose(SheetView *view, Field field)
{
    if (!sheet_view_may_change(view))
        return;
    if (field == FIELD_FACING) {
        const char *other = text_equal(view->values[field], "left") ? "right" : "left";
        sheet_edit_correct(&view->edit, field_names[field].name, other, &view->message);
        return;
    }
    view->prompt = (Prompt){.open = true, .field = field, .untouched = true, .suggestion = -1};
    SDL_strlcpy(view->prompt.text, view->values[field], FIELD_TEXT_SIZE);
    SDL_StartTextInput();
}

static int compare_areas(const void *first, const void *second)
{
    const Size *a = first, *b = second;
    return a->w * a->h != b->w * b->h ? a->w * a->h - b->w * b->h : a->w - b->w;
}

/* Those that fill the picture and are no more than twice as long as wide, the smallest first. */
static int list_frame_sizes(const Picture *picture, Size sizes[MOST_SIZES])
{
    int count = 0;
    for (int w = LEAST_FRAME_SIDE; w <= picture->w; w++)
        for (int h = SDL_max(LEAST_FRAME_SIDE, w / 2); picture->w % w == 0 && h <= 2 * w; h++)
            if (picture->h % h == 0 && count < MOST_SIZES)
                sizes[count++] = (Size){w, h};
    qsort(sizes, (size_t)count, sizeof *sizes, compare_areas);
    return count;
}

static void suggest_frame(SheetView *view, int by)
{
    Size sizes[MOST_SIZES], present = sheet_view_body(view)->size;
    int count =
        list_frame_sizes(&view->edit.sheet->pictures[sheet_view_body(view)->picture], sizes);
    text_to_size(view->prompt.text, PICTURE_MOST_SIDE, &present, &(Error){});
    for (int i = by > 0 ? 0 : count - 1; i >= 0 && i < count; i += by) {
        if (sign(compare_areas(&sizes[i], &present)) == by) {
            snprintf(view->prompt.text, FIELD_TEXT_SIZE, "%dx%d", sizes[i].w, sizes[i].h);
            return;
        }
    }
}

static void suggest(SheetView *view, int by)
{
    Prompt *prompt = &view->prompt;
    if (prompt->field == FIELD_FRAME) {
        suggest_frame(view, by);
    } else if (prompt->field == FIELD_LAYOUT) {
        int count = 1;
        while (layout_names[count])
            count++;
        prompt->suggestion = remainder_up(prompt->suggestion - by, count);
        SDL_strlcpy(prompt->text, layout_names[prompt->suggestion], FIELD_TEXT_SIZE);
    } else {
        snprintf(prompt->text, FIELD_TEXT_SIZE, "%.0f",
                 clamp(strtod(prompt->text, nullptr) + by, 0, MOST_GAP));
    }
    prompt->untouched = true;
}

static bool apply(SheetView *view)
{
    Prompt *prompt = &view->prompt;
    char text[FIELD_TEXT_SIZE];
    SDL_strlcpy(text, prompt->text, sizeof text);
    const char *value = text_trim(text);
    /* Going through the suggestions must not cost the nudges that one of them had no clips for. */
    if (prompt->applied)
        sheet_edit_travel(&view->edit, -1, &view->message);
    prompt->applied = sheet_edit_correct(&view->edit, field_names[prompt->field].name,
                                         *value ? value : nullptr, &view->message);
    return prompt->applied;
}

static void erase_character(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && (text[--length] & 0xc0) == 0x80)
        continue;
    text[length] = '\0';
}

void prompt_take_event(SheetView *view, const SDL_Event *event)
{
    Prompt *prompt = &view->prompt;
    SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : SDLK_UNKNOWN;
    if (event->type == SDL_TEXTINPUT || key == SDLK_BACKSPACE) {
        if (prompt->untouched)
            prompt->text[0] = '\0';
        prompt->untouched = false;
        if (key == SDLK_BACKSPACE)
            erase_character(prompt->text);
        else
            SDL_strlcat(prompt->text, event->text.text, FIELD_TEXT_SIZE);
    } else if (key == SDLK_RIGHT || key == SDLK_END) {
        prompt->untouched = false;
    } else if (key == SDLK_UP || key == SDLK_DOWN) {
        suggest(view, key == SDLK_UP ? 1 : -1);
        apply(view);
    } else if (key == SDLK_ESCAPE) {
        if (prompt->applied)
            sheet_edit_travel(&view->edit, -1, &view->message);
        prompt_close(prompt);
    } else if ((key == SDLK_RETURN || key == SDLK_KP_ENTER) && apply(view)) {
        prompt_close(prompt);
    }
}
