/* One tick's input, as a plain struct. Keys, pads and replays all reach the simulation through
 * the functions here, so that live play and its replay cannot differ. A press counts for its tick
 * even if its release comes first. */
#pragma once

#include "gambol/params.h"

#include <stdint.h>

/* The first four are the directions, with the same values. */
typedef enum { ACTION_UP, ACTION_DOWN, ACTION_LEFT, ACTION_RIGHT, ACTION_JUMP } Action;
enum { ACTION_COUNT = 5, INPUT_MOST_PRESSES = 32, STICK_FULL = 100 };

extern const char *const action_names[];

/* Zeroed, nothing is pressed. */
typedef struct {
    unsigned keys, leaning; /* a bit for each action held by a button, and by the stick */
    unsigned struck;        /* a bit for each action whose button went down since the last tick */
    uint8_t presses[INPUT_MOST_PRESSES]; /* directions, by button or stick, since the last tick */
    int press_count;
    uint64_t pressed_at[DIRECTION_COUNT]; /* greater is later */
    uint64_t press_total;
    Point stick; /* up to STICK_FULL on each axis */
    int clip;    /* which of the sheet's other clips to play, from 1; or 0 */
} Input;

void input_press(Input *input, Action action);
void input_release(Input *input, Action action);
void input_set_stick(Input *input, Point stick);
/* Forgets what only counts for one tick. */
void input_end_tick(Input *input);

/* Held now, or pressed since the last tick; by a button or the stick. */
bool input_held(const Input *input, Action action);
/* The same, for buttons alone. */
bool input_button_held(const Input *input, Action action);
bool input_struck(const Input *input, Action action);

/* The held directions, the one that wins first. Returns how many. */
int input_directions(const Input *input, KeyOrder order, Direction held[DIRECTION_COUNT]);
/* The winning direction on each axis, as -1, 0 or 1. */
Vec input_axes(const Input *input, KeyOrder order);
/* The stick beyond its dead zone, up to 1 long; zero while a direction's button is held. */
Vec input_analogue(const Input *input);
