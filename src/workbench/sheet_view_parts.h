/* What the files of the sheet view share. */
#pragma once

#include "gambol/sheet_view.h"
#include "gambol/sprite_painter.h"

typedef enum { FIELD_FRAME, FIELD_MARGIN, FIELD_SPACING, FIELD_LAYOUT, FIELD_FACING } Field;
enum { FIELD_COUNT = FIELD_FACING + 1, FIELD_TEXT_SIZE = 256 };

/* Below these, a spot is a field. */
enum {
    SPOT_LAYER = FIELD_COUNT,
    SPOT_UNDO,
    SPOT_REDO,
    SPOT_SAVE,
    SPOT_BACK,
    SPOT_PICTURE,
    SPOT_POSE,
    SPOT_FIRST_CLIP,
};

/* A picture shown enlarged or reduced over a chequerboard. */
typedef struct {
    Rect place;
    double zoom;
    Point origin;         /* where the picture's (0, 0) is in the output; for a pose, the feet */
    SDL_Texture *texture; /* null when it must be painted again */
} Pane;

/* A field's value while it is being typed. */
typedef struct {
    bool open;
    Field field;
    char text[FIELD_TEXT_SIZE];
    bool untouched; /* typing replaces the text */
    bool applied;   /* a suggestion has been, and is undone before the next */
    int suggestion;
} Prompt;

struct SheetView {
    SheetEdit edit;
    bool is_built_in;
    PosePart part;
    Prompt prompt;
    Error message; /* empty, or why the last thing asked for was not done */

    Point pending; /* nudges gather here until the next frame */
    bool dragging, drag_moved;
    Point drag_from; /* in the output, less what has been nudged since */

    /* Made from the sheet and the part, and made again when those change. */
    unsigned edition;
    PosePart painted;
    int painted_picture;
    char values[FIELD_COUNT][FIELD_TEXT_SIZE];
    Point nudge;
    Rect clip_reach, sheet_reach; /* of the opaque pixels, from the feet; kept while nudging */
    Pane picture, pose;
    SpritePainter *sprites;
    double sprite_scale;
    UiSpots spots;
};

extern const struct FieldNames {
    const char *name, *key_label, *advice;
    SDL_Keycode key;
} field_names[FIELD_COUNT];

/* Applies pending nudges, and brings all that is made from the sheet up to date. */
void sheet_view_settle(SheetView *view);
/* Says why not, if the character cannot be changed. */
bool sheet_view_may_change(SheetView *view);
/* The chosen layer of the chosen pose. */
const PoseLayer *sheet_view_layer(const SheetView *view);
const SheetFrame *sheet_view_body(const SheetView *view);
/* Null if the pose lacks that layer. */
const PoseLayer *pose_find_layer(const Pose *pose, int name);

void fields_read(SheetView *view);
void field_choose(SheetView *view, Field field);
void prompt_take_event(SheetView *view, const SDL_Event *event);
void prompt_close(Prompt *prompt);

/* Whole, so that pixels stay square, unless it must be below 1. */
double zoom_to_fit(Size content, Size room);
/* Around the feet and the opaque pixels of so many of the clip's poses. */
Rect clip_reach(const Sheet *sheet, int clip, int most_poses);

void pane_forget(Pane *pane);
void pane_draw_picture(SheetView *view, const Ui *ui, Rect place);
void pane_draw_pose(SheetView *view, const Ui *ui, Rect place);
