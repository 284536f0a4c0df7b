/* What the shell's files share. */
#pragma once

#include "gambol/levels.h"
#include "gambol/progress.h"
#include "gambol/shell.h"

typedef enum {
    PAGE_TITLE,
    PAGE_LEVELS,
    PAGE_PAUSE,
    PAGE_SETTINGS,
    PAGE_KEYS,
    PAGE_CAPTURE,
    PAGE_CLASH,
    PAGE_WON,
    PAGE_ENDING,
} Page;

enum { MOST_OPEN_PAGES = 4, NO_LEVEL = -1 };

/* An open page, and where its cursor is. */
typedef struct {
    Page page;
    int row, column;
    int first_level; /* of those that the level choice lists */
} Place;

/* The play of the present session, since it last started or restarted. */
typedef struct {
    int level;    /* or NO_LEVEL */
    bool watched; /* a replay has played some of the session */
    bool altered; /* the command line has changed the rules */
    bool assisted;
    int ticks, gems, gem_count, deaths, sign; /* as in the Play, at the last tick */
    bool won;
    int won_at; /* the session's tick */
    int best;   /* the time that there was to beat; or 0 */
    bool unsaved;
} Attempt;

/* A key or a button that is being given to a control. */
typedef struct {
    Control control;
    bool pad;
    int trigger;
    int displaced; /* what it takes the place of; or -1 */
} Rebinding;

struct Shell {
    ShellFiles files;
    Settings settings, stored; /* as they are, and as they were when last read or saved */
    Bindings given;
    KeyMap keys;
    TextList troubles;

    bool has_game;
    LevelList levels;
    Progress progress;
    Attempt attempt;

    Place places[MOST_OPEN_PAGES]; /* the last one shows */
    int place_count;
    Rebinding rebinding;
    bool by_pad; /* the last press was a pad's, so hints name its buttons */
    Point lean;  /* the stick, as -1, 0 or 1 on each axis */
    SDL_JoystickID leaning_pad;
    bool may_repeat; /* a key that was already held when the page opened must not move its cursor */
    Request request;
};

/* shell.c */
void shell_open_page(Shell *shell, Page page);
void shell_close_page(Shell *shell);
/* Saves them, and tells the owner. */
void shell_settings_changed(Shell *shell);
void shell_find_keys(Shell *shell);

static inline Place shell_place(const Shell *shell)
{
    return shell->places[shell->place_count - 1];
}

static inline Place *shell_cursor(Shell *shell)
{
    return &shell->places[shell->place_count - 1];
}
