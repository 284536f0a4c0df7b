/* A command is anything from outside that changes the simulation between two ticks. Keys, pads
 * and replays all speak in commands, and a recording is just the commands written down. */
#pragma once

#include "gambol/input.h"

typedef enum {
    COMMAND_PRESS,
    COMMAND_RELEASE,
    COMMAND_STICK,
    COMMAND_CLIP,
    COMMAND_MODE,
    COMMAND_SET,
    COMMAND_SHEET,
    COMMAND_MAP,
    COMMAND_RESIZE,
    COMMAND_PLACE,
    COMMAND_RESTART,
    COMMAND_UNDO,
} CommandKind;

typedef struct {
    CommandKind kind;
    union {
        Action action; /* press, release */
        Point stick;
        int clip;
        Mode mode;
        struct {
            int param;
            double value;
        } set;
        const char *name; /* sheet, map; not owned */
        Size size;        /* resize: of the window, which some playgrounds fill */
        Vec feet;         /* place */
    };
} Command;
