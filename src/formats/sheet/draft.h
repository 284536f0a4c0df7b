/* A sheet while it is being loaded. Each reader turns one file or folder into an Art: frames, which
 * go straight into the sheet, and reels, the named rows of frames that the file holds. A sheet file
 * adds staging to reels. Assembly then casts the reels, finds the feet and stacks the layers.
 *
 * Pixels are slow to make, so they wait until all the files have passed their limits. Only those
 * that frames or reels are guessed from cannot, and they have a lower limit of their own. */
#pragma once

#include "../allowance.h"
#include "../file_finder.h"
#include "../name_index.h"
#include "../picture/decoders.h"
#include "names.h"

#include "gambol/sheet_loader.h"

enum {
    MOST_FRAMES = 16384,
    MOST_REELS = 2048,
    MOST_STEPS = 8 * MOST_FRAMES,
    MOST_SLICED_FRAMES = 64 * MOST_FRAMES,
    MOST_ARTS = 64,
    MOST_LAYERS = 32,
    MOST_SHEET_PIXELS = 2 * PICTURE_MOST_PIXELS,
    BOTH_VIEWS = 1 << VIEW_SIDE | 1 << VIEW_TOP,
};

constexpr double TICKS_PER_MILLISECOND = 0.06;

typedef struct {
    bool known;
    Point at;
} Mark;

/* What a frame's opaque pixels say, measured in the untrimmed frame. */
typedef struct {
    bool measured;
    Rect bounds;    /* the whole frame, if it is empty */
    double centre;  /* of mass, across */
    int core_width; /* without whatever sticks out thinly: a sword, a tail */
    Vec neck;       /* the top of the core */
} Ink;

/* What is known of a frame besides its pixels. */
typedef struct {
    const char *name;
    double ticks; /* 0 if the file does not say */
    Mark pivot, feet, head;
    Size box;
    Ink ink;
    bool has_ground;
    int ground; /* the bottom of the ink, which is far quicker to find than the rest */
} FrameNotes;

typedef struct {
    int frame;
    double ticks; /* 0 if nothing says */
} Step;

typedef struct {
    Step *items;
    int count;
} Steps;

/* None, one for every pose, or one for each. A lone number or a switch is held in x. */
typedef struct {
    Vec *items;
    int count;
} Values;

/* What a sheet file says of one layer in one clip. */
typedef struct {
    bool hidden;
    Steps steps;
    Values at, nudge, flip;
} Track;

/* Layers, by their place in Outline.layers, back to front. */
typedef struct {
    int items[MOST_LAYERS];
    int count;
} LayerOrder;

/* What a sheet file says of one clip. */
typedef struct {
    Track tracks[MOST_LAYERS];
    LayerOrder order;
    Values ticks, feet;
    bool mirrored, has_loop, loops;
} Staging;

typedef struct {
    const char *name;
    Meaning meaning;
    Steps steps;
    unsigned views;            /* a bit for each; none if it belongs to another character */
    const Staging *staging;    /* or null */
    const Values *corrections; /* more nudges, for each layer; or null */
    int own_length;            /* in steps, before a tag repeats it */
    int next_namesake;         /* the place of another of the art's reels with this name; or 0 */
    int first_of_title;        /* the place of the art's first reel with this one's title */
    bool has_ground;
    int ground; /* the lowest of its frames', from their pivots */
} Reel;

/* Views of a walk, from which to tell the way that the first faces. The others may be missing. */
typedef struct {
    Steps side, front, back;
} FacingClues;

typedef struct Draft Draft;
typedef struct Art Art;

struct Art {
    const char *name; /* "body", "head", or what a sheet file calls it */
    const char *path;
    SheetOptions options;
    const char *format;
    const char *named_at; /* the sheet file and line, for errors; or null */
    int first_frame, frame_count, first_picture, picture_count;
    bool (*make_pixels)(Draft *draft, Art *art, Error *error); /* null if it has them all */
    void *unmade;                                              /* what that needs */
    int columns; /* 0 unless it is one picture, cut into rows */
    Reel *reels;
    int reel_count, tag_count;
    NameIndex reel_names, titles, frame_names; /* each gives the first that has one */
    int indexed_frame_count;
    bool reels_guessed;
    bool only_frames;    /* a sheet file lists them itself, so guessing clips would be wasted */
    Direction facing;    /* of reels whose names do not say */
    const Art *faces_as; /* or null */
    FacingClues clues;   /* none, unless its facing is to be guessed */
    TextList guesses;    /* about its frames */
    TextList reel_guesses;
};

/* What a sheet file says of the character as a whole. */
typedef struct {
    const char *layers[MOST_LAYERS]; /* the body is the first, and the head the second */
    int layer_count;
    LayerOrder order;
    Mark feet[VIEW_COUNT];
    Size box[VIEW_COUNT];
    bool has_view;
    View view;
} Outline;

typedef struct {
    const char *path;
    Bytes bytes; /* until it is decoded */
    bool is_animation;
} PictureFile;

struct Draft {
    Sheet *sheet;
    FrameNotes *notes; /* one for each of the sheet's frames */
    int note_count;
    Art arts[MOST_ARTS];
    int art_count;
    Art *body;       /* its reels are the character's */
    Art *given_head; /* with --head; the arts after it are those of its own sheet file */
    bool wants_head; /* one will be given */
    Outline outline;

    PictureFile *picture_files; /* one for each of the sheet's pictures; zeroed if it is painted */
    int picture_file_count;
    int reserved_frames; /* that pictures are sure to be cut into */

    /* Toward the limits, for all its art. */
    Allowance allowance;
    int64_t picture_pixels, frame_pixels, cel_pixels;
    int64_t step_count, pose_count;
    int sliced_frames, cel_count, folder_entries;

    FileFinder finder;
    void **blocks;
    int block_count;
    bool short_of_memory; /* set where a sentence could not be stored, and checked at the end */
};

enum { LAYER_BODY, LAYER_HEAD };

bool draft_start(Draft *draft, Error *error);
/* Frees all but the sheet. */
void draft_free(Draft *draft);

/* Zeroed memory, and text, that last as long as the draft. */
void *draft_allocate(Draft *draft, int count, size_t size, Error *error);
char *draft_keep(Draft *draft, char *allocated, Error *error);
bool draft_allocate_steps(Draft *draft, Steps *steps, int count, Error *error);
/* Adds a sentence to a list of guesses, warnings or files. */
[[gnu::format(printf, 3, 4)]]
void draft_say(Draft *draft, TextList *list, const char *format, ...);
/* Lists a file as read, without the search for its like that would slow a long list. */
void draft_add_file(Draft *draft, const char *path);
/* Before its meaning is read. */
bool draft_count_name(Draft *draft, const char *name, Error *error);
bool draft_add_tag(Draft *draft, Art *art, const char *name, Error *error);

/* Adds it with its size and no pixels. This and the next two name the file in their errors. */
bool draft_add_picture(Draft *draft, const char *path, PictureMeasure *measure, Error *error);
bool draft_decode_picture(Draft *draft, int picture, Error *error);
/* Reads a file that holds pixels. The caller frees the bytes. */
bool draft_read_file(Draft *draft, const char *path, Bytes *bytes, Error *error);
/* Adds a picture whose pixels the reader will make itself. */
bool draft_plan_picture(Draft *draft, Size size, Error *error);
/* Fails, naming `what`, once the total is past `most`. */
bool add_up_pixels(int64_t *total, Size size, int64_t most, const char *what, Error *error);

bool draft_has_room(const Draft *draft, int frames, Error *error);
/* Checks the frame against its picture and the limits. */
FrameNotes *draft_add_frame(Draft *draft, Art *art, SheetFrame frame, Error *error);

Art *draft_add_art(Draft *draft, const char *name, Error *error);
/* Among those of the sheet file that `draft->body` belongs to. */
Art *draft_find_art(Draft *draft, const char *name);
/* Copies the name. The steps must last as long as the draft. */
Reel *art_add_reel(Draft *draft, Art *art, const char *name, Steps steps, Error *error);
Reel *art_find_reel(const Art *art, const char *name);
/* Leads from the reel that was found through all others of its name, and then gives null. */
Reel *art_next_namesake(const Art *art, const Reel *reel);
void art_drop_reels(Art *art);
/* Among the sheet's frames; or NOT_INDEXED. */
int art_find_frame(Draft *draft, Art *art, const char *name);

static inline Step draft_step(const Draft *draft, int frame)
{
    return (Step){frame, draft->notes[frame].ticks};
}

static inline Vec value_for_pose(Values values, int pose)
{
    return values.count ? values.items[pose % values.count] : (Vec){};
}

static inline bool size_equal(Size a, Size b)
{
    return a.w == b.w && a.h == b.h;
}
