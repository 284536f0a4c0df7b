/* The tags in Aseprite's JSON count the sprite's frames, whatever was exported. Where the export
 * left out empty frames, or was split by tags or layers, only the frames' names tell, and only in
 * the form that Aseprite gives them unless it is told otherwise: "hero (arm) #walk 3.aseprite". */
#pragma once

#include "readers.h"

/* Zeroed, each frame of the sprite is at its own place in the atlas. */
typedef struct {
    int *numbers; /* in the sprite, of the atlas's first so many frames */
    int count;
    const char **marks; /* in an export split by tags, what follows the # in each frame's name */
    NameIndex first_marked; /* frames by the tags that their marks may be; for the caller to free */
} Numbering;

bool atlas_find_numbering(Draft *draft, const Art *art, Numbering *numbering, Error *error);
/* The place in the atlas of the sprite's frame, or else of the next that is there. */
int numbering_place(Numbering numbering, int frame);
bool atlas_add_tag(Draft *draft, Art *art, Numbering numbering, Tag tag, Error *error);
