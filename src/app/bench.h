/* The workbench in the window: which of its views is open, and all that it asks of the session and
 * the pacer. bench.c answers keys, bench_arrivals.c takes in files, bench_work.c looks after
 * unsaved work, and bench_share.c saves screenshots and GIFs. */
#pragma once

#include "errand.h"
#include "reloader.h"

#include "gambol/bindings.h"
#include "gambol/history.h"
#include "gambol/sheet_view.h"
#include "gambol/tuning_panel.h"

typedef struct App App;

/* What the player has asked for that would lose unsaved work. */
typedef enum { INTENT_NONE, INTENT_LEAVE_VIEW, INTENT_OPEN_DROPPED, INTENT_QUIT } Intent;

enum { MOST_ERRANDS = 4 };

typedef struct {
    bool enabled; /* otherwise only the list of keys, screenshots and GIFs are to be had */
    Reloader reloader;
    History *history;
    bool paused;
    int slowness; /* how many times the speed has been halved */

    bool shows_keys, shows_tuning;
    SheetView *sheet_view; /* null unless it is open */
    double next_change;    /* of its clips */
    TuningPanel tuning;
    bool tuning_unsaved;
    char *feel_path; /* once one has been saved */

    Intent intent; /* while it waits for an answer */
    UiSpots answers;
    TextList dropped;

    struct {
        Errand *errand; /* null in an unused slot */
        char *path;
    } errands[MOST_ERRANDS];
} Bench;

/* For after the first frame. `launched` is by file_clock, from before any file was read. */
bool bench_begin(App *app, double launched, Error *error);
/* For when the app has another session. */
void bench_follow(App *app);
/* Waits for what is being saved, and keeps unsaved work in new files. */
void bench_end(App *app);

/* Sees each event first, and returns whether it is spent. */
bool bench_take_event(App *app, const SDL_Event *event, double now);
void bench_press(App *app, Control control, double now);
/* Whether a view has stopped the game, or the player has. */
bool bench_holds_play(const Bench *bench);
double bench_speed(const Bench *bench);
/* Fills in what the workbench shows on the screen, before that is drawn. */
void bench_fill_hud(App *app);
/* Its views, after that. */
void bench_draw(App *app, double now);

/* Does it at once, or asks first. */
void bench_pursue(App *app, Intent intent, double now);
void bench_take_answer(App *app, UiAnswer answer, double now);
void bench_draw_question(App *app, const Ui *ui);
bool bench_save_sheet(App *app, double now);
bool bench_save_feel(App *app);
void bench_keep_unsaved_work(App *app);

void bench_reload(App *app, double now);
void bench_open_dropped(App *app, double now);

void bench_save_screenshot(App *app, double now);
void bench_save_gif(App *app);
/* Reports those that are done; with `waits`, that is all of them. */
void bench_collect_errands(App *app, bool waits);
