/* A character, whatever file it came from. Frames are pieces of pictures. A pose stacks frames as
 * layers (body, head, hat) for some time, a clip is a row of poses, and the cast says which clip
 * plays each motion, in each view and direction. Loading settles every guess and fallback, so the
 * simulation and the drawing only look things up. */
#pragma once

#include "gambol/geometry.h"

#include "gambol/text.h"

typedef enum { MOTION_IDLE, MOTION_WALK, MOTION_JUMP, MOTION_FALL, MOTION_CLIMB } Motion;
enum { MOTION_COUNT = 5, NO_CLIP = -1, SHEET_MOST_EXTRAS = 9 };

/* Ends with null. */
extern const char *const motion_names[];

typedef struct {
    int picture;
    Rect source;       /* as it lies in the picture */
    int quarter_turns; /* clockwise, to set it upright */
    Point trim;        /* where the upright source goes in the untrimmed frame */
    Size size;         /* untrimmed and upright */
    bool blank;        /* an empty cell of a picture, which is not counted or exported */
    uint32_t backdrop; /* a background that was cleared for play, which an export puts back */
} SheetFrame;

typedef struct {
    int frame;
    Point offset; /* of the untrimmed frame's top-left corner from the character's feet */
    bool flip;    /* mirrored within its own untrimmed frame */
    int name;     /* its place in Sheet.layers */
} PoseLayer;

typedef struct {
    double ticks;      /* how long it shows; 1/60 s each, and not always whole */
    PoseLayer *layers; /* back to front */
    int layer_count;
} Pose;

/* How a sheet file would speak of a clip, which may be only one pose of the art's. */
typedef struct {
    char *name;
    unsigned views; /* a bit for each */
    int first_pose, pose_count;
    bool mirrored; /* by the sheet file, after its layers were placed */
} ClipSource;

typedef struct {
    char *name;
    Pose *poses; /* at least one */
    int pose_count;
    ClipSource source;
} Clip;

typedef struct {
    int clip;
    bool mirrored; /* the whole pose, about the feet */
    bool loops;    /* otherwise it holds its last pose */
} Role;

/* How the character measures in one view, in its own pixels. The feet are the middle of the
 * collision box's bottom edge. */
typedef struct {
    Size box;   /* from the side, the body; from above, the footprint */
    int height; /* of the standing figure, with all its layers */
} Figure;

typedef struct {
    struct Picture *pictures; /* which the simulation never looks at */
    int picture_count;
    SheetFrame *frames;
    int frame_count;
    int own_frame_count; /* the first so many; the rest came with --head */
    Clip *clips;
    int clip_count;

    /* Left and right always have a clip. Up and down have NO_CLIP where the art has no such
     * direction; the character then keeps to the side that it last faced. */
    Role cast[VIEW_COUNT][MOTION_COUNT][DIRECTION_COUNT];
    /* The other clips, for the number keys, with the same rule for up and down. */
    Role extras[VIEW_COUNT][SHEET_MOST_EXTRAS][DIRECTION_COUNT];
    int extra_count[VIEW_COUNT];
    Figure figure[VIEW_COUNT];
    View likely_view;
    Rect reach;     /* what all the poses cover from the feet, either way round */
    int most_scale; /* at which that is still within the limits of a picture */

    const char *format; /* of the body's art, for people */
    char **tags;        /* animation names, as the file spells them */
    int tag_count;
    TextList characters; /* where the file holds several */
    TextList guesses;    /* short sentences for the player, each with the option that corrects it */
    TextList warnings;   /* what the file holds that is not drawn */
    TextList files;      /* every file and folder that was read */
    TextList awaited;    /* those that are read if they are there */
    TextList layers;     /* their names; the body is the first, and the head the second */
    char *sheet_file, *corrections_file; /* the body's, whether or not they are there */
} Sheet;

/* A pose as it is shown. */
typedef struct {
    int clip; /* NO_CLIP with no sheet */
    int pose;
    bool mirrored;
} Shown;

/* One layer of a shown pose, with trimming and mirroring worked out. */
typedef struct {
    int frame;
    Rect place; /* of the upright source, from the feet */
    bool flip;
} PlacedLayer;

/* The size of the frame's source once it is turned upright. */
Size sheet_frame_upright(const SheetFrame *frame);
int sheet_layer_count(const Sheet *sheet, Shown shown);
PlacedLayer sheet_place_layer(const Sheet *sheet, Shown shown, int layer);

/* In ticks. */
double clip_length(const Clip *clip);
/* The pose at this tick of a clip that loops, and for how many more ticks it shows. */
int clip_pose_at(const Clip *clip, double tick, int *ticks_left);
