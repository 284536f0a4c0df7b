/* A slow chore, done beside the loop by a forked process, which has the game as it stands however
 * the map and the sheet change meanwhile. Where the system does not allow that, the loop waits for
 * it. An SDL event of the type that is given says when it is done. */
#pragma once

#include "gambol/error.h"

#include <SDL.h>

typedef struct Errand Errand;
/* It must not push events or destroy a renderer: another thread may hold the lock that those take.
 */
typedef bool Chore(const void *context, const char *path, Error *error);

/* The chore sees memory as it is at this call, and what it changes there is lost. Null if memory is
 * short. */
Errand *errand_start(Chore *chore, const void *context, const char *path, Uint32 event_type);
bool errand_is_done(Errand *errand);
/* Waits for it, frees it, and returns what the chore did. */
bool errand_finish(Errand *errand, Error *error);
