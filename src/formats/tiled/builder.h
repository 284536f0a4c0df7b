/* The state of turning a document into a map. Beside each of the map's tiles, layers and objects
 * it keeps what the file said of it, for the conventions to read. A step that fails sets the error
 * and leaves the cleaning up to tiled_read. */
#pragma once

#include "../file_finder.h"
#include "conventions.h"
#include "document.h"
#include "gambol/map.h"
#include "outline.h"

#include <jansson.h>

enum { NO_INDEX = -1 };

/* A tile of which its set says something. */
typedef struct {
    int id;
    int picture; /* its own; NO_INDEX until it is needed */
    const Node *node;
} ListedTile;

typedef struct {
    uint32_t first_id; /* 0 if only a template uses it */
    const char *path;  /* of the file that holds it */
    const char *fault; /* why that file was not found; it matters only if a tile is used */
    const Node *node;
    bool has_own_file;
    ListedTile *tiles; /* in the order of their ids */
    int tile_count;
    Size tile;
    int margin, spacing;
    Point offset;
    Vec anchor; /* the part of an object's size that lies left of and above its position */
    bool fills_cell, keeps_shape;
    Verdict verdict; /* for its tiles that have none of their own */
    int picture;     /* NO_INDEX until it is needed */
} TileSet;

typedef struct {
    int set;            /* NO_INDEX for an empty cell with flags */
    const Node *node;   /* null where the set says nothing of it */
    const Node *shapes; /* the first of its collision shapes, or null */
    Verdict verdict;
} SourceTile;

typedef struct {
    const Node *node;
    const char *name;
    int group; /* among the source layers, or NO_INDEX */
    int drawn; /* among the map's layers, or NO_INDEX */
    Meanings meanings;
    Verdict verdict;
    MapLayer look;             /* with the effects of its groups; it owns nothing */
    const StoredLayer *stored; /* null but for a tile layer */
    double *counts;            /* roughly how many cells hold each of its used values */
    double filled;             /* their sum */
    int first_object, object_count;
    /* How many cells its tiles or objects cover, by their stance and whether they have shapes. */
    double covered[STANCE_COUNT][2];
} SourceLayer;

typedef struct {
    int layer; /* among the source layers */
    int tile;  /* 0 for none */
    Slab place;
    Verdict verdict;
    int start_rank; /* how surely it marks the start; 0 if it does not */
    bool has_role;  /* in some view it is drawn, felt or started at */
    bool is_piece, may_collide;
    uint8_t opacity;
} SourceObject;

typedef struct Template {
    const char *path;
    const Node *object; /* with what it inherits in turn */
    const Node *tile_set;
    struct Template *tile_source; /* itself, or the one whose tile it shows */
    int tile;                     /* among the map's; 0 until it is needed */
} Template;

/* An object's node, with its template's fields filled in. It cannot be moved. */
typedef struct {
    const Node *node;
    Template *tile_source; /* whose tile it shows; null if any that it has is the map's */
    NodeDraft draft;
} Resolved;

typedef struct SourcePicture SourcePicture;

typedef struct {
    Map *map;
    const char *path;
    const MapOptions *options;
    Error *error;
    Documents documents;
    const Node *root;
    Lexicon lexicon;
    CellStore store;
    Size cell;
    Box bounds;

    TileSet *sets;
    SourceLayer *layers;
    Template **templates;
    int set_count, layer_count, template_count;
    int start; /* among the objects, or NO_INDEX */
    /* One for each of the map's. */
    SourceTile *tiles;
    SourceObject *objects;
    SourcePicture *pictures;
    int tile_count, object_count, picture_count;

    json_t *picture_memo, *template_memo, *tile_memo; /* what has been made, so it is made once */
    FileFinder finder;
    size_t picture_bytes;
    double overlap; /* the most tiles that the layers so far can put over one pixel */

    json_t *findings[VIEW_COUNT], *over, *ignored; /* for --inspect */
    bool has_side_shapes;                          /* one-way platforms or ladders */
    bool is_infinite, lacks_tiles, has_blending, has_text;
    const char *guessed_ground; /* the name of a layer that is solid for want of any other */
} Builder;

static inline bool has_shapes(const Terrain *terrain)
{
    return terrain->layer_count > 0 || terrain->shapes.count > 0;
}

/* notes.c */
bool start_notes(Builder *builder);
bool finish_notes(Builder *builder);
void free_notes(Builder *builder);
void add_sentence(json_t *list, const char *sentence);
void set_sentence(json_t *findings, const char *key, const char *sentence);
[[gnu::format(printf, 2, 3)]]
void note_ignored(Builder *builder, const char *format, ...);
/* 0xAARRGGBB. Text that is no colour is noted, and gives the fallback as in Tiled. */
uint32_t read_colour(Builder *builder, const Node *node, Key key, uint32_t fallback);
/* The place of the field's text among names that end with null. Any other text is noted, and gives
 * the first as in Tiled. */
int read_choice(Builder *builder, const Node *node, Key key, const char *const *names);
/* Notes the properties of a tile or layer that no convention knows. Fails past the limit. */
bool note_unknown_properties(Builder *builder, const Node *node, const char *owner);

/* references.c. A memo holds indexes by two texts, and gives NO_INDEX for any others. */
int memo_find(const json_t *memo, const char *holder, const char *reference);
void memo_add(json_t *memo, const char *holder, const char *reference, int index);
/* The path lasts as long as the nodes. */
const char *find_file(Builder *builder, const char *holder, const char *reference);
bool record_file(Builder *builder, const char *path);
const Node *load_document(Builder *builder, const char *path, const char *kind);

/* pictures.c. The picture that a node in the file `holder` names, among the map's; NO_INDEX on
 * failure. Until the pictures are decoded it may have only its size. */
int find_picture(Builder *builder, const char *holder, const Node *node);
bool decode_pictures(Builder *builder);
void note_missing_pictures(Builder *builder);

/* templates.c */
bool resolve_object(Builder *builder, const char *holder, const Node *node, Resolved *resolved);

/* bounds.c */
bool find_bounds(Builder *builder);
/* Once the objects have their roles. */
void take_in_objects(Builder *builder);

/* tile_sets.c */
bool build_tile_sets(Builder *builder);
/* The set that a template numbers its tile by, which the map may or may not have; or NO_INDEX. */
int find_template_set(Builder *builder, const Template *template);
/* Null if the set says nothing of the tile. */
ListedTile *find_listed_tile(const TileSet *set, int id);
/* Puts the set and its file before the error. Returns false. */
bool fail_in_tile_set(const Builder *builder, const TileSet *set);

/* tiles.c */
bool build_layer_tiles(Builder *builder);
/* The tile for an object's global id, which is the map's own unless it comes from a template.
 * NO_INDEX on failure. */
int object_tile(Builder *builder, uint32_t id, Template *template);

/* layers.c */
bool build_layers(Builder *builder);
/* Whether the layer has a tile in this share of the map's cells. */
bool fills_map(const Builder *builder, const SourceLayer *layer, double share);

/* objects.c. Room is made for all the layers' at once. */
bool reserve_objects(Builder *builder);
bool build_objects(Builder *builder, int layer);

/* solids.c, start.c, safe_start.c, view_guess.c */
bool build_terrains(Builder *builder);
bool find_marked_start(Builder *builder);
void choose_layers_over(Builder *builder);
bool find_safe_start(Builder *builder, View view);
bool guess_view(Builder *builder);
