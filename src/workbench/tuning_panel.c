#include "gambol/tuning_panel.h"

#include "gambol/array.h"
#include "gambol/param_text.h"
#include "gambol/texture.h"

/* Below these, a spot is a parameter's name, and then its slider. */
enum { SPOT_RESET = 2 * PARAM_COUNT, SPOT_SAVE, SPOT_CLOSE, SPOT_PANEL };
enum { HELP_LINES = 4 };

static const double swatches[] = {0xe5484d, 0xf2c14e, 0x44ee11, 0x20c8d8,
                                  0x0000ff, 0xb05cf0, 0xffffff, 0x202020};

OwnFeel tuning_in_play(const Session *session)
{
    OwnFeel feel = {session->feel, session->venue.wishes.overrides};
    overrides_merge(&feel.overrides, &session->overrides);
    return feel;
}

static double value_in_play(const Session *session, int param)
{
    OwnFeel feel = tuning_in_play(session);
    return param_value(param, feel.base, session_mode(session), &feel.overrides);
}

static double preset_of(const Session *session, int param)
{
    return params[param].preset[session->feel][session_mode(session)];
}

/* Lists the mode's parameters, and returns the row of the chosen one, or of the nearest. */
static int list_rows(TuningPanel *panel, const Session *session, int rows[PARAM_COUNT], int *count)
{
    int chosen = 0;
    *count = 0;
    for (int param = 0; param < PARAM_COUNT; param++) {
        if (!(params[param].modes >> session_mode(session) & 1))
            continue;
        chosen = param <= panel->chosen ? *count : chosen;
        rows[(*count)++] = param;
    }
    panel->chosen = rows[chosen];
    return chosen;
}

/* Most of a long range is of little use, so its slider gives the low end more room. */
static double slider_curve(const Param *param)
{
    return param->kind == PARAM_NUMBER && param->high - param->low > 2 ? 3 : 1;
}

/* About the second digit of the value. */
static double step_near(const Param *param, double value)
{
    if (param->kind != PARAM_NUMBER || value >= 20)
        return 1;
    return value >= 2 ? 0.1 : 0.01;
}

static double tidied(const Param *param, double value)
{
    double steps_in_one = round(1 / step_near(param, value));
    return clamp(round(value * steps_in_one) / steps_in_one, param->low, param->high);
}

static double stepped(const Param *param, double value, int steps)
{
    if (param->kind != PARAM_COLOUR)
        return tidied(param, value + steps * step_near(param, value + sign(steps) / 1000));
    int swatch = 0;
    for (int i = 0; i < COUNT_OF(swatches); i++)
        swatch = swatches[i] == value ? i : swatch;
    return swatches[(swatch + COUNT_OF(swatches) + (int)sign(steps)) % COUNT_OF(swatches)];
}

static double slid_to(const TuningPanel *panel, int x)
{
    const Param *param = &params[panel->chosen];
    double part = clamp((x - panel->slider_left) / greater(1, panel->slider_width), 0, 1);
    if (param->kind == PARAM_COLOUR)
        return swatches[lround(part * (COUNT_OF(swatches) - 1))];
    return tidied(param, param->low + pow(part, slider_curve(param)) * (param->high - param->low));
}

static UiAnswer ask_for(const TuningPanel *panel, const Session *session, double value,
                        Command *command)
{
    *command = (Command){COMMAND_SET, .set = {panel->chosen, value}};
    return value == value_in_play(session, panel->chosen) ? UI_TAKEN : UI_COMMAND;
}

static UiAnswer move_choice(TuningPanel *panel, const Session *session, int by)
{
    int rows[PARAM_COUNT] = {}, count, row = list_rows(panel, session, rows, &count);
    panel->chosen = rows[(int)clamp(row + by, 0, count - 1)];
    return UI_TAKEN;
}

static UiAnswer take_key(TuningPanel *panel, const Session *session, SDL_Keysym key,
                         Command *command)
{
    int steps = key.mod & KMOD_SHIFT ? 10 : 1;
    switch (key.sym) {
    case SDLK_UP:
        return move_choice(panel, session, -steps);
    case SDLK_DOWN:
        return move_choice(panel, session, steps);
    case SDLK_LEFT:
    case SDLK_RIGHT:
        return ask_for(panel, session,
                       stepped(&params[panel->chosen], value_in_play(session, panel->chosen),
                               key.sym == SDLK_LEFT ? -steps : steps),
                       command);
    default:
        return UI_IGNORED;
    }
}

UiAnswer tuning_panel_take_event(TuningPanel *panel, const Session *session, const SDL_Event *event,
                                 Command *command)
{
    int spot = ui_clicked_spot(&panel->spots, event);
    if (spot == SPOT_SAVE || ui_is_shortcut(event, SDLK_s))
        return spot != SPOT_SAVE && event->key.repeat ? UI_TAKEN : UI_SAVE;
    if (spot == SPOT_CLOSE || ui_is_press(event, SDLK_ESCAPE))
        return UI_BACK;
    if (spot == SPOT_RESET || ui_is_press(event, SDLK_DELETE))
        return ask_for(panel, session, preset_of(session, panel->chosen), command);
    if (spot != UI_NO_SPOT) {
        panel->chosen = spot == SPOT_PANEL ? panel->chosen : spot % PARAM_COUNT;
        panel->dragging = spot != SPOT_PANEL && spot >= PARAM_COUNT;
        return panel->dragging ? ask_for(panel, session, slid_to(panel, event->button.x), command)
                               : UI_TAKEN;
    }
    panel->dragging &=
        event->type == SDL_MOUSEMOTION ? ui_is_drag(event) : event->type != SDL_MOUSEBUTTONUP;
    if (event->type == SDL_MOUSEMOTION && panel->dragging)
        return ask_for(panel, session, slid_to(panel, event->motion.x), command);
    if (event->type == SDL_MOUSEWHEEL && !panel->dragging)
        return move_choice(panel, session, -event->wheel.y);
    return event->type == SDL_KEYDOWN ? take_key(panel, session, event->key.keysym, command)
                                      : UI_IGNORED;
}

static int slider_offset(const TuningPanel *panel, const Param *param, double value)
{
    double part = (value - param->low) / (param->high - param->low);
    return (int)(pow(part, 1 / slider_curve(param)) * panel->slider_width);
}

static ParamText brief_value(int param, double value)
{
    return param_format(param, round(value * 1000) / 1000);
}

static void draw_row(TuningPanel *panel, const Ui *ui, const Session *session, int index, Rect row)
{
    const Param *param = &params[index];
    double value = value_in_play(session, index), preset = preset_of(session, index);
    uint32_t colour = value == preset ? UI_TEXT : UI_ACCENT;
    if (index == panel->chosen)
        renderer_fill(ui->renderer, row, UI_CHOSEN);
    ui_text(ui, (Point){row.x + 2 * ui->pad, row.y}, colour, "%s", param->name);
    Rect track = {panel->slider_left, row.y + (ui->row - ui->pad) / 2, panel->slider_width,
                  ui->pad};
    ui_text(ui, (Point){track.x + track.w + 2 * ui->pad, row.y}, colour, "%s",
            brief_value(index, value).text);
    ui_add_spot(&panel->spots, row, index);
    ui_add_spot(&panel->spots, (Rect){track.x - ui->pad, row.y, track.w + 2 * ui->pad, row.h},
                PARAM_COUNT + index);
    bool is_colour = param->kind == PARAM_COLOUR;
    renderer_fill(ui->renderer, track, is_colour ? 0xff000000 | (uint32_t)value : UI_RAISED);
    if (is_colour)
        return;
    int reached = slider_offset(panel, param, value);
    renderer_fill(ui->renderer, (Rect){track.x, track.y, reached, track.h}, UI_FAINT);
    renderer_fill(ui->renderer,
                  (Rect){track.x + slider_offset(panel, param, preset), track.y - ui->pad / 2,
                         ui->thickness, 2 * ui->pad},
                  UI_FAINT);
    renderer_fill(ui->renderer,
                  (Rect){track.x + reached - ui->pad / 2, track.y - ui->pad, ui->pad, 3 * ui->pad},
                  colour);
}

static void draw_rows(TuningPanel *panel, const Ui *ui, const Session *session, Rect place)
{
    int rows[PARAM_COUNT] = {}, count, chosen = list_rows(panel, session, rows, &count);
    int shown = (int)clamp(floor((double)place.h / ui->row), 1, count);
    panel->first_row =
        (int)clamp(clamp(panel->first_row, chosen - shown + 1, chosen), 0, count - shown);
    for (int i = 0; i < shown; i++)
        draw_row(panel, ui, session, rows[panel->first_row + i],
                 (Rect){place.x, place.y + i * ui->row, place.w, ui->row});
    int height = shown * ui->row;
    if (shown < count)
        renderer_fill(ui->renderer,
                      (Rect){place.x + place.w - ui->pad,
                             place.y + height * panel->first_row / count, ui->pad,
                             height * shown / count},
                      UI_FAINT);
}

static void draw_help(const TuningPanel *panel, const Ui *ui, const Session *session, Rect place)
{
    const Param *param = &params[panel->chosen];
    char text[512];
    snprintf(text, sizeof text, "%s. In %s: %s %s", param->help, feel_names[session->feel],
             brief_value(panel->chosen, preset_of(session, panel->chosen)).text, param->unit);
    ui_confine(ui, &place);
    ui_paragraph(ui, place, UI_FAINT, text);
    ui_confine(ui, nullptr);
}

void tuning_panel_draw(TuningPanel *panel, const Ui *ui, const Session *session)
{
    static const UiButton buttons[] = {
        {"Del", "reset", SPOT_RESET}, {"Ctrl+S", "save", SPOT_SAVE}, {"Esc", "close", SPOT_CLOSE}};
    int width = ui->size * 41 / 2, margin = 2 * ui->pad;
    Rect whole = {ui->area.w - width, 0, width, ui->area.h};
    renderer_fill(ui->renderer, whole, UI_BACKGROUND);
    panel->spots.count = 0;
    ui_add_spot(&panel->spots, whole, SPOT_PANEL);
    panel->slider_left = whole.x + ui->size * 10;
    panel->slider_width = ui->size * 11 / 2;

    Rect line = {whole.x + margin, ui->pad, width - 2 * margin, 0};
    ui_text(ui, (Point){line.x, line.y}, UI_FAINT, "Tuning the %s with the arrows",
            mode_names[session_mode(session)]);
    line.y = whole.h - margin - ui_buttons(ui, line, buttons, COUNT_OF(buttons), nullptr);
    ui_buttons(ui, line, buttons, COUNT_OF(buttons), &panel->spots);
    line.h = HELP_LINES * ui->size * 5 / 4;
    line.y -= line.h + ui->pad;
    int top = ui->row + margin;
    draw_rows(panel, ui, session, (Rect){whole.x, top, width, line.y - top - ui->pad});
    draw_help(panel, ui, session, line);
}
