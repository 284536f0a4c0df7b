/* The state of turning a document into a map. Beside each of the map's tiles, layers and objects
 * it keeps what the file said of it, for the conventions to read. A step that fails sets the error
 * and leaves the cleaning up to tiled_read. */
#pragma once

#include "../file_finder.h"
#include "conventions.h"
#include "document.h"
#include "gambol/map.h"
#include "outline.h"

enum { NO_INDEX = -1 };

typedef struct {
    uint32_t first_id; /* 0 if only a template uses it */
    char *path;        /* of the file that holds it */
    char *fault;       /* why that file was not found; it matters only if a tile is used */
    json_t *node;
    json_t *tiles; /* the nodes of its tiles, by their id as text */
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
    const json_t *node; /* null where the set says nothing of it */
    Verdict verdict;
    bool has_shapes;
} SourceTile;

typedef struct {
    const json_t *node;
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
} SourceLayer;

typedef struct {
    int layer; /* among the source layers */
    int tile;  /* 0 for none */
    Slab place;
    Verdict verdict;
    int start_rank; /* how surely it marks the start; 0 if it does not */
    bool has_role;  /* in some view it is drawn, felt or started at */
} SourceObject;

typedef struct {
    Map *map;
    const char *path;
    const MapOptions *options;
    Error *error;
    json_t *root;
    CellStore store;
    Size cell;
    Box bounds;
    bool is_infinite;

    TileSet *sets;
    int set_count;
    SourceTile *tiles; /* one for each of the map's */
    int tile_count;
    SourceLayer *layers;
    int layer_count;
    SourceObject *objects; /* one for each of the map's */
    int object_count;
    int start; /* among the objects, or NO_INDEX */

    json_t *pictures, *templates, *object_tiles; /* what has been made, so it is made once */
    FileFinder finder;
    size_t picture_bytes, named_bytes, copied_items;
    double overlap; /* the most tiles that the layers so far can put over one pixel */
    int pictures_sought;

    json_t *findings[VIEW_COUNT], *over, *ignored; /* for --inspect */
    bool has_side_shapes;                          /* one-way platforms or ladders */
    bool lacks_tiles;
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
void note_ignored(Builder *builder, const char *format, ...) PRINTF_LIKE(2, 3);
/* 0xAARRGGBB. Text that is no colour is noted, and gives the fallback as in Tiled. */
uint32_t read_colour(Builder *builder, const json_t *node, const char *key, uint32_t fallback);
/* Notes the properties of a tile or layer that no convention knows. */
void note_unknown_properties(Builder *builder, const json_t *node, const char *owner);

/* copies.c. These count what is taken from other files, templates and tiles, and points, properties
 * and frames, each time that they are used. They fail past the limit. */
bool count_copies(Builder *builder, size_t count);
bool count_node(Builder *builder, const json_t *node);
bool copy_properties(Builder *builder, json_t *properties, MapSetting **settings, int *count);

/* references.c. The caller frees the path. */
char *find_file(Builder *builder, const char *holder, const char *reference, Error *error);
bool record_file(Builder *builder, const char *path);
/* The tile set or template in a file. */
json_t *load_document(Builder *builder, const char *path, const char *kind);
/* The picture that a node in the file `holder` names, among the map's. NO_INDEX on failure. */
int load_picture(Builder *builder, const char *holder, const json_t *node);

/* tile_sets.c */
bool build_tile_sets(Builder *builder);
/* The tile for an object's global id, which is the map's own unless it comes from a template. */
int object_tile(Builder *builder, uint32_t id, const json_t *template);
/* Puts the set and its file before the error. Returns false. */
bool fail_in_tile_set(const Builder *builder, const TileSet *set);
/* Once all that is placed has been loaded. */
void note_missing_pictures(Builder *builder);
void free_tile_sets(Builder *builder);

/* layers.c */
bool build_layers(Builder *builder);
/* Whether the layer has a tile in this share of the map's cells. */
bool fills_map(const Builder *builder, const SourceLayer *layer, double share);

/* objects.c */
bool build_objects(Builder *builder, int layer);

/* solids.c, start.c, safe_start.c, view_guess.c */
bool build_terrain(Builder *builder, View view);
bool find_marked_start(Builder *builder);
void choose_layers_over(Builder *builder);
bool find_safe_start(Builder *builder, View view);
bool guess_view(Builder *builder);
