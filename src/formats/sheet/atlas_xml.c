/* Sparrow and Starling atlases. A rotated frame's size is given as it lies in the picture. */
#include "../xml_file.h"
#include "readers.h"

#include <string.h>

/* Leaves the value as it is if the attribute is missing. */
static bool read_number(const XmlElement *element, const char *name, int *value, Error *error)
{
    const char *text = xml_attribute(element, name);
    double number = *value;
    if (text && !text_to_number(text, -PICTURE_MOST_SIDE, PICTURE_MOST_SIDE, &number, error))
        return FAIL_IN(error, "%s", name);
    *value = (int)lround(number);
    return true;
}

static bool read_placing(const XmlElement *element, SheetFrame *frame, Error *error)
{
    const char *rotated_text = xml_attribute(element, "rotated");
    bool rotated = false;
    if (!xml_attribute(element, "width") || !xml_attribute(element, "height"))
        return FAIL(error, "a SubTexture needs a width and a height");
    if (!read_number(element, "x", &frame->source.x, error) ||
        !read_number(element, "y", &frame->source.y, error) ||
        !read_number(element, "width", &frame->source.w, error) ||
        !read_number(element, "height", &frame->source.h, error) ||
        (rotated_text && !text_to_switch(rotated_text, &rotated, error)))
        return false;
    frame->quarter_turns = rotated ? 3 : 0;
    Rect whole = {};
    if (!read_number(element, "frameX", &whole.x, error) ||
        !read_number(element, "frameY", &whole.y, error) ||
        !read_number(element, "frameWidth", &whole.w, error) ||
        !read_number(element, "frameHeight", &whole.h, error))
        return false;
    Size upright = sheet_frame_upright(frame);
    frame->trim = (Point){-whole.x, -whole.y};
    frame->size = whole.w && whole.h
                      ? (Size){whole.w, whole.h}
                      : (Size){(int)greater(1, upright.w), (int)greater(1, upright.h)};
    return true;
}

static bool read_frame(Draft *draft, Art *art, const XmlElement *element, Error *error)
{
    SheetFrame frame = {.picture = draft->sheet->picture_count - 1};
    Point pivot = {};
    if (!read_placing(element, &frame, error) || !read_number(element, "pivotX", &pivot.x, error) ||
        !read_number(element, "pivotY", &pivot.y, error))
        return false;
    FrameNotes *notes = draft_add_frame(draft, art, frame, error);
    if (!notes)
        return false;
    const char *name = xml_attribute(element, "name");
    notes->name = draft_keep(draft, strdup(name ? name : ""), error);
    atlas_set_pivot(notes, frame.size, (Vec){pivot.x, pivot.y});
    /* Adobe Animate gives the pivot with an animation's first frame only. */
    if (notes->name && !notes->pivot.known && art->frame_count > 1 && notes[-1].pivot.known &&
        text_equal(name_take_apart(notes->name).stem, name_take_apart(notes[-1].name).stem))
        notes->pivot = notes[-1].pivot;
    return notes->name != nullptr;
}

typedef struct {
    Draft *draft;
    Art *art;
} Reader;

static bool read_element(void *context, XmlElement *element, Error *error)
{
    const Reader *reader = context;
    if (element->depth > 0)
        return element->depth > 1 || !text_equal(element->name, "SubTexture") ||
               read_frame(reader->draft, reader->art, element, error);
    if (!text_equal(element->name, "TextureAtlas"))
        return FAIL(error, "holds <%.60s>, where a sheet's XML holds <TextureAtlas>",
                    element->name);
    return atlas_add_picture(reader->draft, reader->art, xml_attribute(element, "imagePath"), true,
                             error);
}

bool xml_atlas_read(Draft *draft, Art *art, Error *error)
{
    art->format = "Sparrow XML";
    XmlVisitor visitor = {&(Reader){draft, art}, read_element, nullptr};
    if (!xml_file_read(art->path, &draft->allowance, visitor, error))
        return false;
    if (art->frame_count == 0)
        return FAIL(error,
                    "%s: lists no <SubTexture>; export the atlas as Sparrow, Starling or JSON",
                    art->path);
    return atlas_finish(draft, art, error) || FAIL_IN(error, "%s", art->path);
}
