/* The last seconds of play. Since the step is pure, a few states and every tick's input are enough
 * to see them again. The states speak of a map and a sheet, so those are kept that long too
 * after they have been replaced. */
#pragma once

#include "gambol/session.h"
#include "gambol/texture.h"

enum { HISTORY_TICKS = 10 * TICKS_PER_SECOND, TRAIL_LENGTH = 4 * TICKS_PER_SECOND };

/* Where the feet were on the last ticks in which they moved. */
typedef struct {
    Vec points[TRAIL_LENGTH]; /* a ring */
    int count, next;
} Trail;

typedef struct History History;

/* Null if memory is short. */
History *history_create(void);
void history_free(History *history);
/* Forgets all, and becomes the session's onlooker. */
void history_follow(History *history, Session *session);

const Trail *history_trail(const History *history);
/* How many ticks can be seen again, up to HISTORY_TICKS. */
int history_length(const History *history, const Session *session);

typedef bool HistoryVisitor(void *context, const Scene *scene, Error *error);
/* Shows the scene after each of those ticks, the oldest first, until the visitor fails. */
bool history_revisit(const History *history, const Session *session, HistoryVisitor *visit,
                     void *context, Error *error);
/* A size that suits sharing. */
Size history_gif_size(const Session *session);
/* Saves them as a GIF, drawn on a canvas of that size. */
bool history_save_gif(const History *history, const Session *session, Canvas *canvas,
                      const char *path, Error *error);
