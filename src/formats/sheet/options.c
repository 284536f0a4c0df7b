#include "layout.h"
#include "readers.h"

static bool set_facing(SheetOptions *options, const char *value, Error *error)
{
    static const char *const sides[] = {"left", "right", nullptr};
    int side;
    if (!text_to_choice(value, sides, &side, error))
        return false;
    options->facing = side ? DIRECTION_RIGHT : DIRECTION_LEFT;
    options->has_facing = true;
    return true;
}

static bool set_transparent(SheetOptions *options, const char *value, Error *error)
{
    bool none = text_equal(value, "none");
    if (!none && !text_to_colour(value, &options->transparent_rgb, error))
        return FAIL(error, "'%.60s' is neither a colour (RRGGBB) nor none", value);
    options->transparent = none ? TRANSPARENT_NONE : TRANSPARENT_COLOUR;
    return true;
}

static bool set_distance(bool *has, int *distance, const char *value, Error *error)
{
    *has = text_to_int(value, 0, PICTURE_MOST_SIDE, distance, error);
    return *has;
}

bool sheet_option_set(SheetOptions *options, const char *name, const char *value, Error *error)
{
    enum { FRAME, MARGIN, SPACING, LAYOUT, FACING, TRANSPARENT, CHARACTER, HEAD };
    static const char *const names[] = {"frame",       "margin",    "spacing", "layout", "facing",
                                        "transparent", "character", "head",    nullptr};
    int option;
    Layout layout;
    if (!text_to_choice(name, names, &option, error))
        return false;
    switch (option) {
    case FRAME:
        return text_to_size(value, PICTURE_MOST_SIDE, &options->frame, error);
    case MARGIN:
        return set_distance(&options->has_margin, &options->margin, value, error);
    case SPACING:
        return set_distance(&options->has_spacing, &options->spacing, value, error);
    case LAYOUT:
        if (!layout_parse(value, &layout, error))
            return false;
        options->layout = value;
        return true;
    case FACING:
        return set_facing(options, value, error);
    case TRANSPARENT:
        return set_transparent(options, value, error);
    case CHARACTER:
        options->character = value;
        return true;
    default:
        options->head = value;
        return true;
    }
}

void sheet_options_overrule(SheetOptions *options, const SheetOptions *over)
{
    options->head = over->head ? over->head : options->head;
    options->character = over->character ? over->character : options->character;
    options->layout = over->layout ? over->layout : options->layout;
    options->frame = over->frame.w ? over->frame : options->frame;
    options->margin = over->has_margin ? over->margin : options->margin;
    options->has_margin |= over->has_margin;
    options->spacing = over->has_spacing ? over->spacing : options->spacing;
    options->has_spacing |= over->has_spacing;
    options->facing = over->has_facing ? over->facing : options->facing;
    options->has_facing |= over->has_facing;
    if (over->transparent != TRANSPARENT_GUESS) {
        options->transparent = over->transparent;
        options->transparent_rgb = over->transparent_rgb;
    }
}
