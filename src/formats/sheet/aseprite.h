/* An Aseprite file as it is parsed, before its frames are painted. The cels' pixels stay packed in
 * the file's bytes until a visible layer needs them. */
#pragma once

#include "../byte_cursor.h"
#include "draft.h"

enum { ASEPRITE_MOST_LAYERS = 4096, ASEPRITE_MOST_DEPTH = 32, PALETTE_SIZE = 256 };

enum {
    CHUNK_OLD_PALETTE = 0x0004,
    CHUNK_OLD_DIM_PALETTE = 0x0011,
    CHUNK_LAYER = 0x2004,
    CHUNK_CEL = 0x2005,
    CHUNK_PROFILE = 0x2007,
    CHUNK_TAGS = 0x2018,
    CHUNK_PALETTE = 0x2019,
    CHUNK_SLICE = 0x2022,
    CHUNK_LAST_KNOWN = 0x2023,
};

typedef struct {
    unsigned type;
    Cursor data;
} Chunk;

/* A pixel as the file holds it. */
typedef struct {
    uint8_t red, green, blue, alpha;
} Rgba;

typedef struct AsepriteLayer AsepriteLayer;
struct AsepriteLayer {
    const char *name;
    /* The group within which it is blended and ordered. Null at the top, and throughout a file
     * whose groups only show and hide their layers. */
    const AsepriteLayer *group;
    int rank;        /* its place among the layers with that same group */
    int level;       /* of nesting */
    int child_count; /* so far */
    bool is_group, is_background;
    bool shown;    /* it, and every group around it */
    bool is_apart; /* a group that must be painted by itself, and then laid on as one layer */
    int blend, opacity;
};

typedef struct {
    const AsepriteLayer *layer;
    int z_index; /* moves it this many layers forward */
    int opacity;
    Rect place;
    bool compressed;
    Cursor data;
} AsepriteCel;

typedef struct {
    double ticks;
    int first_cel, cel_count;
    const Rgba *palette;
} AsepriteFrame;

typedef struct {
    Draft *draft;
    Art *art;
    Size size;
    int pixel_bytes; /* 4 for RGBA, 2 for grey and alpha, 1 for an index */
    int clear_index;
    bool has_opacity, blends_groups;

    AsepriteLayer *layers; /* with room for the most that there can be */
    int layer_count, top_layer_count;
    AsepriteLayer *last_at_level[ASEPRITE_MOST_DEPTH];
    AsepriteCel *cels;
    int cel_count;
    AsepriteFrame *frames;
    int frame_count;

    Rgba *palette;
    int palette_frame_count; /* how many frames there were when it was last copied */
    bool has_full_palette;
    Chunk *notes; /* tags and slices, which wait for the frames */
    int note_count, slice_count;
    bool has_odd_profile, has_later_parts;
} Aseprite;

/* Each reads one chunk of the last frame. The caller checks whether it was cut off. */
bool aseprite_read_layer(Aseprite *file, Chunk *chunk, Error *error);
bool aseprite_read_cel(Aseprite *file, Chunk *chunk, Error *error);
bool aseprite_read_palette(Aseprite *file, Chunk *chunk, Error *error);
void aseprite_read_profile(Aseprite *file, Chunk *chunk);
bool aseprite_keep_note(Aseprite *file, Chunk *chunk, Error *error);
/* Sorts the last frame's cels by their layers, for later frames to link to. */
void aseprite_end_frame(Aseprite *file);
/* A string that lasts as long as the draft. */
const char *aseprite_take_text(Aseprite *file, Cursor *cursor, Error *error);

/* Adds each frame to the art, with a picture of its own that is trimmed to its cels. */
bool aseprite_add_frames(Aseprite *file, Error *error);
bool aseprite_read_notes(Aseprite *file, Error *error);
/* Gives those pictures their pixels. */
bool aseprite_paint(Aseprite *file, Error *error);

enum { BLEND_NORMAL };

/* Null for a mode that is drawn; otherwise its name. */
const char *blend_undrawn_name(int mode);
/* `opacity` is from 0 to 255. */
uint32_t blend_pixel(uint32_t under, uint32_t over, int mode, int opacity);
void blend_row(uint32_t *restrict under, const Rgba *restrict over, int width, int mode,
               int opacity);
