#include "gambol/history.h"

#include <stdlib.h>
#include <string.h>

enum {
    KEYFRAME_TICKS = HISTORY_TICKS / 2,
    KEPT_INPUTS = HISTORY_TICKS + KEYFRAME_TICKS,
    MOST_KEYFRAMES = 64
};

/* Taken now and then, and whenever something other than input has had a say. */
typedef struct {
    Stage stage;
    State state;
} Keyframe;

struct History {
    Trail trail;
    unsigned map_edition, sheet_edition, interventions;
    Input inputs[KEPT_INPUTS]; /* a ring, by the tick that each follows */
    int keyframe_count;
    Keyframe *keyframes[MOST_KEYFRAMES]; /* the oldest first */
    Keyframe store[MOST_KEYFRAMES];      /* reused from the front, so most is never touched */
};

History *history_create(void)
{
    History *history = calloc(1, sizeof *history);
    for (int i = 0; history && i < MOST_KEYFRAMES; i++)
        history->keyframes[i] = &history->store[i];
    return history;
}

void history_free(History *history)
{
    free(history);
}

static bool is_current(const History *history, const Session *session)
{
    return history->keyframe_count > 0 && history->map_edition == session->map_edition &&
           history->sheet_edition == session->sheet_edition;
}

static bool needs_keyframe(const History *history, const Session *session)
{
    if (history->keyframe_count == 0 || history->interventions != session->interventions)
        return true;
    const Keyframe *last = history->keyframes[history->keyframe_count - 1];
    return session->state.tick - last->state.tick >= KEYFRAME_TICKS ||
           !vec_is_zero(vec_sub(last->stage.lens.view, session->stage.lens.view));
}

static void add_keyframe(History *history, const Session *session)
{
    Keyframe **keyframes = history->keyframes;
    int count = history->keyframe_count;
    if (count == MOST_KEYFRAMES ||
        (count > 1 && keyframes[1]->state.tick <= session->state.tick - HISTORY_TICKS)) {
        Keyframe *oldest = keyframes[0];
        count--;
        for (int i = 0; i < count; i++)
            keyframes[i] = keyframes[i + 1];
        keyframes[count] = oldest;
    }
    keyframes[count]->stage = session->stage;
    sim_copy(&keyframes[count]->state, &session->state, &session->stage);
    history->keyframe_count = count + 1;
    history->map_edition = session->map_edition;
    history->sheet_edition = session->sheet_edition;
    history->interventions = session->interventions;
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
    if (!is_current(history, session))
        history->keyframe_count = 0;
    if (needs_keyframe(history, session))
        add_keyframe(history, session);
    history->inputs[session->state.tick % KEPT_INPUTS] = session->input;
    extend_trail(&history->trail, &session->state.actors[PLAYER]);
}

void history_follow(History *history, Session *session)
{
    history->keyframe_count = 0;
    history->trail = (Trail){0};
    session->onlooker = note_tick;
    session->onlooker_context = history;
}

const Trail *history_trail(const History *history)
{
    return &history->trail;
}

int history_length(const History *history, const Session *session)
{
    if (!is_current(history, session))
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
        sim_copy(&state, &keyframe->state, &keyframe->stage);
        while (end > first && state.tick < end) {
            sim_step(&state, &keyframe->stage, &history->inputs[state.tick % KEPT_INPUTS]);
            if (state.tick > first && !visit(context, &keyframe->stage, &state, error))
                return false;
        }
    }
    return true;
}
