/* Shows what the simulation feels, over the scene: collision shapes by kind, and the character's
 * box. */
#pragma once

#include "gambol/scene.h"

void overlay_draw(SDL_Renderer *renderer, const Scene *scene);
