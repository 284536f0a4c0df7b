/* The sheet view's answers to keys and the mouse. */
#include "sheet_view_parts.h"

#include "gambol/characters.h"
#include "gambol/rect.h"

#include <stdlib.h>

enum { BODY, HEAD, LONG_NUDGE = 4 };

static const Clip *chosen_clip(const SheetView *view)
{
    return &view->edit.sheet->clips[view->part.clip];
}

const PoseLayer *pose_find_layer(const Pose *pose, int name)
{
    for (int i = 0; i < pose->layer_count; i++)
        if (pose->layers[i].name == name)
            return &pose->layers[i];
    return nullptr;
}

const PoseLayer *sheet_view_layer(const SheetView *view)
{
    const Pose *pose = &chosen_clip(view)->poses[view->part.pose];
    const PoseLayer *layer = pose_find_layer(pose, view->part.layer);
    return layer ? layer : pose->layers;
}

/* A clip's own order of layers may leave even the body out. */
static const SheetFrame *body_of(const Sheet *sheet, const Pose *pose)
{
    const PoseLayer *body = pose_find_layer(pose, BODY);
    return &sheet->frames[(body ? body : pose->layers)->frame];
}

const SheetFrame *sheet_view_body(const SheetView *view)
{
    return body_of(view->edit.sheet, &chosen_clip(view)->poses[view->part.pose]);
}

/* Past either end, clips and poses start again at the other. */
static void choose(SheetView *view, int clip, int pose)
{
    clip = remainder_up(clip, view->edit.sheet->clip_count);
    if (clip != view->part.clip)
        view->clip_reach = (Rect){};
    view->part.clip = clip;
    view->part.pose = remainder_up(pose, chosen_clip(view)->pose_count);
}

SheetView *sheet_view_open(const Session *session, Error *error)
{
    if (!session->sheet) {
        error_set(error,
                  "The character is a plain rectangle: drop a sheet on the window to see it here");
        return nullptr;
    }
    SheetView *view = calloc(1, sizeof *view);
    char *path = character_path(session->sheet_name, session->assets);
    SheetOptions options = session_sheet_options(session, session->sheet_name);
    bool done = view && path ? sheet_edit_open(&view->edit, session->sheet, path, &options, error)
                             : FAIL_NO_MEMORY(error);
    free(path);
    if (!done) {
        sheet_view_close(view);
        return nullptr;
    }
    view->is_built_in = character_is_built_in(session->sheet_name);
    view->part.layer = HEAD;
    choose(view, session->state.actors[PLAYER].animation.shown.clip, 0);
    sheet_view_settle(view);
    return view;
}

static void drop_sprites(SheetView *view)
{
    sprite_painter_free(view->sprites);
    view->sprites = nullptr;
}

void sheet_view_drop_textures(SheetView *view)
{
    pane_forget(&view->picture);
    pane_forget(&view->pose);
    drop_sprites(view);
}

void sheet_view_close(SheetView *view)
{
    if (!view)
        return;
    prompt_close(&view->prompt);
    sheet_view_drop_textures(view);
    sheet_edit_close(&view->edit);
    free(view);
}

SheetEdit *sheet_view_edit(SheetView *view)
{
    sheet_view_settle(view);
    return &view->edit;
}

bool sheet_view_may_change(SheetView *view)
{
    return !view->is_built_in ||
           FAIL(&view->message,
                "A built-in character cannot be changed: drop your own art on the window");
}

static PosePart part_in_hand(const SheetView *view)
{
    return (PosePart){view->part.clip, view->part.pose, sheet_view_layer(view)->name};
}

static void apply_pending_nudge(SheetView *view)
{
    Point by = view->pending;
    view->pending = (Point){0, 0};
    if ((by.x == 0 && by.y == 0) || !sheet_view_may_change(view))
        return;
    bool amends = view->dragging && view->drag_moved;
    view->drag_moved |=
        sheet_edit_nudge(&view->edit, part_in_hand(view), by, amends, &view->message);
}

/* Whatever else changed the sheet may have changed the figure's size too. */
static void take_up_edition(SheetView *view, bool only_nudged)
{
    view->edition = view->edit.edition;
    drop_sprites(view);
    choose(view, view->part.clip, view->part.pose);
    if (!only_nudged) {
        view->clip_reach = view->sheet_reach = (Rect){};
        pane_forget(&view->picture);
    }
    fields_read(view);
    view->painted.clip = NO_CLIP;
}

void sheet_view_settle(SheetView *view)
{
    if (view->edition != view->edit.edition)
        take_up_edition(view, false);
    apply_pending_nudge(view);
    if (view->edition != view->edit.edition)
        take_up_edition(view, true);
    PosePart part = part_in_hand(view), painted = view->painted;
    if (part.clip == painted.clip && part.pose == painted.pose && part.layer == painted.layer)
        return;
    view->painted = part;
    view->nudge = sheet_edit_nudge_of(&view->edit, part);
    pane_forget(&view->pose);
}

static void choose_next_layer(SheetView *view)
{
    const Pose *pose = &chosen_clip(view)->poses[view->part.pose];
    view->part.layer =
        pose->layers[(sheet_view_layer(view) - pose->layers + 1) % pose->layer_count].name;
}

/* Finds a pose that shows the frame there, looking in the chosen clip first. */
static void choose_frame_at(SheetView *view, Point pixel)
{
    const Sheet *sheet = view->edit.sheet;
    const Pane *pane = &view->picture;
    Rect point = {(int)floor((pixel.x - pane->origin.x) / pane->zoom),
                  (int)floor((pixel.y - pane->origin.y) / pane->zoom), 1, 1};
    int picture = sheet_view_body(view)->picture;
    for (int i = 0; i < sheet->clip_count; i++) {
        const Clip *clip = &sheet->clips[(view->part.clip + i) % sheet->clip_count];
        for (int pose = 0; pose < clip->pose_count; pose++) {
            const SheetFrame *frame = body_of(sheet, &clip->poses[pose]);
            if (frame->picture == picture && rect_shared(frame->source, point).w > 0) {
                choose(view, view->part.clip + i, pose);
                return;
            }
        }
    }
    error_set(&view->message, "No clip shows that frame; another layout may");
}

static UiAnswer take_spot(SheetView *view, int spot, Point pixel)
{
    if (spot == SPOT_SAVE)
        return sheet_view_may_change(view) ? UI_SAVE : UI_TAKEN;
    if (spot == SPOT_BACK)
        return UI_BACK;
    if (spot < FIELD_COUNT) {
        field_choose(view, (Field)spot);
    } else if (spot == SPOT_LAYER) {
        choose_next_layer(view);
    } else if (spot == SPOT_UNDO || spot == SPOT_REDO) {
        sheet_edit_travel(&view->edit, spot == SPOT_UNDO ? -1 : 1, &view->message);
    } else if (spot == SPOT_PICTURE) {
        choose_frame_at(view, pixel);
    } else if (spot == SPOT_POSE) {
        view->dragging = true;
        view->drag_moved = false;
        view->drag_from = pixel;
    } else {
        choose(view, spot - SPOT_FIRST_CLIP, 0);
    }
    return UI_TAKEN;
}

static int spot_for_key(const SDL_Event *event)
{
    if (ui_is_shortcut(event, SDLK_z))
        return event->key.keysym.mod & KMOD_SHIFT ? SPOT_REDO : SPOT_UNDO;
    if (ui_is_shortcut(event, SDLK_y))
        return SPOT_REDO;
    if (ui_is_shortcut(event, SDLK_s) && !event->key.repeat)
        return SPOT_SAVE;
    if (ui_is_press(event, SDLK_ESCAPE))
        return SPOT_BACK;
    for (int field = 0; field < FIELD_COUNT; field++)
        if (ui_is_press(event, field_names[field].key))
            return field;
    return ui_is_press(event, SDLK_h) ? SPOT_LAYER : UI_NO_SPOT;
}

static bool take_arrow(SheetView *view, SDL_Keysym key)
{
    Point by = {(key.sym == SDLK_RIGHT) - (key.sym == SDLK_LEFT),
                (key.sym == SDLK_DOWN) - (key.sym == SDLK_UP)};
    int length = key.mod & KMOD_SHIFT ? LONG_NUDGE : 1;
    view->pending.x += by.x * length;
    view->pending.y += by.y * length;
    return by.x != 0 || by.y != 0;
}

static bool take_stepping_key(SheetView *view, SDL_Keycode key)
{
    /* On AZERTY, the full stop's key gives a semicolon. */
    int poses = (key == SDLK_PERIOD || key == SDLK_SEMICOLON) - (key == SDLK_COMMA);
    int clips = (key == SDLK_PAGEDOWN || key == SDLK_RIGHTBRACKET) -
                (key == SDLK_PAGEUP || key == SDLK_LEFTBRACKET);
    choose(view, view->part.clip + clips, clips ? 0 : view->part.pose + poses);
    return poses != 0 || clips != 0;
}

static bool drag_to(SheetView *view, Point pixel)
{
    double zoom = view->pose.zoom;
    Point by = {(int)((pixel.x - view->drag_from.x) / zoom),
                (int)((pixel.y - view->drag_from.y) / zoom)};
    view->drag_from.x += (int)lround(by.x * zoom);
    view->drag_from.y += (int)lround(by.y * zoom);
    view->pending.x += by.x;
    view->pending.y += by.y;
    return by.x != 0 || by.y != 0;
}

UiAnswer sheet_view_take_event(SheetView *view, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION)
        return view->dragging && ui_is_drag(event) &&
                       drag_to(view, (Point){event->motion.x, event->motion.y})
                   ? UI_TAKEN
                   : UI_IGNORED;
    bool is_key = event->type == SDL_KEYDOWN;
    if (is_key || event->type == SDL_MOUSEBUTTONDOWN)
        view->message.message[0] = '\0';
    bool is_typing = view->prompt.open;
    if (is_key && !is_typing && event->key.repeat && take_arrow(view, event->key.keysym))
        return UI_TAKEN;
    sheet_view_settle(view);
    view->dragging &= event->type != SDL_MOUSEBUTTONUP;
    if (is_typing && (is_key || event->type == SDL_TEXTINPUT)) {
        prompt_take_event(view, event);
        return UI_TAKEN;
    }
    int spot = is_key ? spot_for_key(event) : ui_clicked_spot(&view->spots, event);
    if (spot != UI_NO_SPOT) {
        prompt_close(&view->prompt);
        return take_spot(view, spot, (Point){event->button.x, event->button.y});
    }
    if (event->type == SDL_MOUSEWHEEL) {
        choose(view, view->part.clip, view->part.pose - event->wheel.y);
        return UI_TAKEN;
    }
    return is_key && (take_arrow(view, event->key.keysym) ||
                      take_stepping_key(view, ui_key(event->key.keysym)))
               ? UI_TAKEN
               : UI_IGNORED;
}
