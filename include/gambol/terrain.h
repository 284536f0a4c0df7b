/* The part of a map that the simulation feels, in one view: its bounds, its shapes, the routes of
 * its moving platforms and the start. Shapes come from layers, in which each cell value stands for
 * a few of them, and from a list of free ones. A map's reader builds it: zero it, fill it in, and
 * call terrain_finish. It never changes afterwards. */
#pragma once

#include "gambol/cells.h"
#include "gambol/shape.h"

enum { TERRAIN_MOST_MOVERS = 256 };

typedef struct {
    const CellGrid *cells; /* not owned */
    Vec offset;            /* of cell (0, 0), in map pixels */
    ShapeList *by_value;   /* measured from the cell's top-left corner, and free to stick out */
    int value_count;
    Box reach; /* around all the shapes in by_value; set by terrain_finish */
} ShapeLayer;

/* A platform that goes to and fro for ever. */
typedef struct {
    Box box;        /* at tick 0 */
    Vec travel;     /* from there to the far end */
    double seconds; /* for one way */
    ShapeKind kind;
} Mover;

typedef struct {
    Box bounds; /* where the edges are */
    Vec cell;   /* the size of a cell; cell (0, 0) has its corner at (0, 0) */

    /* The character starts centred in this box or, seen from the side, on its bottom edge.
     * Without one it starts in the first cell that it fits. */
    bool has_start;
    Box start;

    ShapeLayer *layers;
    int layer_count;
    ShapeList shapes; /* the free ones; terrain_finish reorders them */
    Box *tree;        /* bounds of halves, quarters and so on of the free shapes */
    Mover *movers;    /* grown with ARRAY_APPEND */
    int mover_count;
} Terrain;

/* Adds a layer with empty shape lists for cell values below `value_count`; higher values have no
 * shapes. The pointer lasts until the next call. Null if memory is short. */
ShapeLayer *terrain_add_layer(Terrain *terrain, const CellGrid *cells, Vec offset, int value_count);
/* Returns false if memory is short. */
bool terrain_finish(Terrain *terrain);
/* Finishes both, sooner if they have the same free shapes, as a map's two views often do. */
bool terrain_finish_pair(Terrain *first, Terrain *second);
void terrain_free(Terrain *terrain);

typedef void ShapeVisitor(void *context, const Shape *shape);
/* Calls `visit` for each unmoving shape whose bounds meet the area, in map pixels, and may stop
 * once `*enough` is true. Returns the effort that it took, in shapes looked at. */
int64_t terrain_visit(const Terrain *terrain, Box area, ShapeVisitor *visit, void *context,
                      const bool *enough);

/* Where the platform is after this many ticks. */
Box mover_at(const Mover *mover, double tick);
/* The same for each of the terrain's. */
void terrain_movers_at(const Terrain *terrain, int tick, Box *places);
