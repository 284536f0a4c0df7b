/* Pieces make a map into a level: gates, a goal, things to collect, hazards, crates, creatures.
 * What each one is stays the same, and belongs to the stage. What has become of them belongs to
 * the state, in a Play. docs/pieces.md gives their rules. */
#pragma once

#include "gambol/actor.h"

enum { MOST_PIECES = 1024, MOST_CREATURES = 255, MOST_UNDOS = 1024, SYMBOL_COUNT = 3 };
enum { DYING_TICKS = 22, FLASH_TICKS = 6, NO_PIECE = -1 };

typedef enum {
    PIECE_GATE,
    PIECE_GOAL,
    PIECE_CHECKPOINT,
    PIECE_GEM,
    PIECE_HAZARD,
    PIECE_PIT,
    PIECE_SPRING,
    PIECE_KEY,
    PIECE_DOOR,
    PIECE_CRATE,
    PIECE_PLATE,
    PIECE_SHUTTER,
    PIECE_BLOCK,
    PIECE_MOVER,
    PIECE_CREATURE,
    PIECE_SIGN,
} PieceKind;
enum { PIECE_KIND_COUNT = PIECE_SIGN + 1 };

/* The object classes, by kind, ending with null. */
extern const char *const piece_names[];

typedef struct {
    PieceKind kind;
    Mode mode;           /* that a gate gives, or that a creature moves by */
    View view;           /* in which a block is solid */
    int symbol;          /* from 0: pairs keys with doors, and plates with shutters */
    Direction direction; /* that spikes point, or that a creature sets off in */
    int index;           /* a mover's among the terrain's; a creature's among the actors */
    Box box;
    double strength;    /* a spring's height in cells; a creature's speed in cells a second */
    double range;       /* how many cells a creature goes before it turns; 0 for no limit */
    const Sheet *sheet; /* a creature's */
    const char *text;   /* a sign's */
    Cell tile;          /* the map's own picture of it; 0 for the built-in one */
    bool drawn_by_map;  /* it has its own picture, and never moves or goes */
    bool has_direction;
} Piece;

typedef struct {
    Vec corner; /* only crates leave theirs */
    int since;  /* the tick at which `on` last changed, or a spring last sprang; or 0 */
    bool on;    /* taken, open, pressed or lit */
} PieceState;

/* Enough to take back one step on the grid. */
typedef struct {
    Vec from, crate_from;
    int16_t crate; /* that the step pushed, or NO_PIECE */
    uint8_t facing, keys;
} Undo;

/* What happened in the last tick, for sound. */
enum {
    NEWS_JUMP = 1 << 0,
    NEWS_LAND = 1 << 1,
    NEWS_GEM = 1 << 2,
    NEWS_KEY = 1 << 3,
    NEWS_GATE = 1 << 4,
    NEWS_SPRING = 1 << 5,
    NEWS_PUSH = 1 << 6,
    NEWS_SHUTTER = 1 << 7,
    NEWS_CHECKPOINT = 1 << 8,
    NEWS_DEATH = 1 << 9,
    NEWS_UNDO = 1 << 10,
    NEWS_WIN = 1 << 11,
};

typedef struct {
    bool won;
    int ticks; /* since the level began; it stops on winning */
    int gems, deaths;
    unsigned keys;   /* a bit for each symbol held */
    int dying_ticks; /* left until the player is back */
    bool misstep;  /* that death was no creature's doing, so on the grid undoing a step mends it */
    int gate_tick; /* when a gate last changed the mode; or 0 */
    int sign;      /* that the player is near, or NO_PIECE */
    int pushed;    /* the crate that the present step is pushing, or NO_PIECE */

    Mode first_mode;
    /* Where dying leads, and how things were there. With NO_PIECE, that is the start. */
    int checkpoint;
    Mode saved_mode;
    unsigned saved_keys;
    int undo_count, undo_end; /* a ring */

    /* Only as many of these as the stage has pieces are in use. */
    PieceState pieces[MOST_PIECES];
    Vec saved_corners[MOST_PIECES];
    Undo undos[MOST_UNDOS];
} Play;
