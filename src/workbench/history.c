#include "gambol/history.h"

#include <stdlib.h>
#include <string.h>

enum {
    KEYFRAME_TICKS = HISTORY_TICKS / 2,
    KEPT_INPUTS = HISTORY_TICKS + KEYFRAME_TICKS,
    STEADY_KEYFRAMES = HISTORY_TICKS / KEYFRAME_TICKS + 2,
    MOST_KEYFRAMES = HISTORY_TICKS + 2,
    MOST_RELICS = 32,
};

/* Taken now and then, and whenever something other than input has had a say. */
typedef struct {
    Scene scene;
    Stage stage;
    State state;
} Keyframe;

/* A map or a sheet that was replaced after this tick, and that earlier keyframes speak of. */
typedef struct {
    int tick;
    Venue venue;
    Sheet *sheet;
} Relic;

struct History {
    Trail trail;
    unsigned interventions;
    Input inputs[KEPT_INPUTS]; /* a ring, by the tick that each follows */
    int keyframe_count, relic_count;
    Keyframe *keyframes[MOST_KEYFRAMES]; /* the oldest first, then spare ones, then nulls */
    Relic relics[MOST_RELICS];           /* the oldest first */
};

History *history_create(void)
{
    History *history = calloc(1, sizeof *history);
    for (int i = 0; history && i < STEADY_KEYFRAMES; i++)
        history->keyframes[i] = malloc(sizeof(Keyframe));
    return history;
}

static void drop_oldest_keyframe(History *history)
{
    Keyframe **keyframes = history->keyframes, *spare = keyframes[0];
    int count = --history->keyframe_count, needless = 0;
    for (int i = 0; i < count; i++)
        keyframes[i] = keyframes[i + 1];
    keyframes[count] = spare;
    Relic *relics = history->relics;
    for (; needless < history->relic_count &&
           (count == 0 || relics[needless].tick <= keyframes[0]->state.tick);
         needless++) {
        venue_free(&relics[needless].venue);
        sheet_free(relics[needless].sheet);
    }
    history->relic_count -= needless;
    memmove(relics, relics + needless, (size_t)history->relic_count * sizeof *relics);
}

static void forget_all(History *history)
{
    while (history->keyframe_count > 0)
        drop_oldest_keyframe(history);
}

void history_free(History *history)
{
    if (!history)
        return;
    forget_all(history);
    for (int i = 0; i < MOST_KEYFRAMES; i++)
        free(history->keyframes[i]);
    free(history);
}

static const Keyframe *last_keyframe(const History *history)
{
    return history->keyframe_count > 0 ? history->keyframes[history->keyframe_count - 1] : nullptr;
}

static bool needs_keyframe(const History *history, const Session *session)
{
    const Keyframe *last = last_keyframe(history);
    return !last || history->interventions != session->interventions ||
           session->state.tick - last->state.tick >= KEYFRAME_TICKS ||
           !vec_is_zero(vec_sub(last->stage.lens.view, session->stage.lens.view));
}

static void add_keyframe(History *history, const Session *session)
{
    Keyframe **slot = &history->keyframes[history->keyframe_count];
    if (history->keyframe_count == MOST_KEYFRAMES || (!*slot && !(*slot = malloc(sizeof **slot)))) {
        forget_all(history);
        return;
    }
    Keyframe *keyframe = *slot;
    keyframe->scene = session_scene(session, 1);
    keyframe->stage = session->stage;
    sim_copy(&keyframe->state, &session->state, &session->stage);
    history->keyframe_count++;
    history->interventions = session->interventions;
}

static void inherit(void *context, const Session *session, Venue *venue, Sheet **sheet)
{
    History *history = context;
    const Keyframe *last = last_keyframe(history);
    bool needs_venue = last && venue->map == last->scene.map;
    bool needs_sheet = last && *sheet && *sheet == last->stage.sheet;
    if (!needs_venue && !needs_sheet)
        return;
    while (history->relic_count == MOST_RELICS)
        drop_oldest_keyframe(history);
    history->relics[history->relic_count++] = (Relic){session->state.tick, *venue, *sheet};
    *venue = (Venue){};
    *sheet = nullptr;
}

static void extend_trail(Trail *trail, const Actor *player)
{
    if (vec_is_zero(player->moved))
        return;
    trail->points[trail->next] = box_feet(player->box);
    trail->next = (trail->next + 1) % TRAIL_LENGTH;
    trail->count += trail->count < TRAIL_LENGTH;
}

static void note_tick(void *context, const Session *session)
{
    History *history = context;
    while (history->keyframe_count > 1 &&
           history->keyframes[1]->state.tick <= session->state.tick - HISTORY_TICKS)
        drop_oldest_keyframe(history);
    if (needs_keyframe(history, session))
        add_keyframe(history, session);
    history->inputs[session->state.tick % KEPT_INPUTS] = session->input;
    extend_trail(&history->trail, &session->state.actors[PLAYER]);
}

void history_follow(History *history, Session *session)
{
    forget_all(history);
    history->trail = (Trail){};
    session->onlooker = (Onlooker){history, note_tick, inherit};
}

const Trail *history_trail(const History *history)
{
    return &history->trail;
}

int history_length(const History *history, const Session *session)
{
    if (history->keyframe_count == 0)
        return 0;
    return (int)lesser(session->state.tick - history->keyframes[0]->state.tick, HISTORY_TICKS);
}

bool history_revisit(const History *history, const Session *session, HistoryVisitor *visit,
                     void *context, Error *error)
{
    int now = session->state.tick, first = now - history_length(history, session);
    State state;
    for (int i = 0; first < now && i < history->keyframe_count; i++) {
        const Keyframe *keyframe = history->keyframes[i];
        int end = i + 1 < history->keyframe_count ? history->keyframes[i + 1]->state.tick : now;
        Scene scene = keyframe->scene;
        scene.stage = &keyframe->stage;
        scene.state = &state;
        sim_copy(&state, &keyframe->state, &keyframe->stage);
        while (end > first && state.tick < end) {
            sim_step(&state, &keyframe->stage, &history->inputs[state.tick % KEPT_INPUTS]);
            if (state.tick > first && !visit(context, &scene, error))
                return false;
        }
    }
    return true;
}
