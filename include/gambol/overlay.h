/* What the simulation feels, drawn over the scene: collision shapes by kind, the character's box,
 * anchors, clip and frame, where it has been, and where a full jump would take it. */
#pragma once

#include "gambol/history.h"
#include "gambol/scene.h"
#include "gambol/ui.h"

/* The trail may be null. */
void overlay_draw(const Ui *ui, const Scene *scene, const Trail *trail);
/* The place in the map that is shown at this pixel of the output. */
Vec overlay_point_at(const Scene *scene, Point pixel);
