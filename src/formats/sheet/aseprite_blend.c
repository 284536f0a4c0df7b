/* Aseprite's blend modes that work on each channel alone, by the usual formulas of image editors.
 * The four that mix hue, saturation and lightness are drawn as normal. */
#include "aseprite.h"

#include "gambol/sheet_picture.h"

#include <SDL_endian.h>
#include <string.h>

enum {
    MULTIPLY = 1,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    DODGE,
    BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOUR,
    LUMINOSITY,
    ADDITION,
    SUBTRACT,
    DIVIDE,
};

const char *blend_undrawn_name(int mode)
{
    static const char *const names[] = {"hue", "saturation", "color", "luminosity"};
    if (mode > DIVIDE)
        return "of a later Aseprite";
    return mode >= HUE && mode <= LUMINOSITY ? names[mode - HUE] : nullptr;
}

static double hard_light(double under, double over)
{
    return over < 0.5 ? 2 * under * over : 1 - 2 * (1 - under) * (1 - over);
}

static double soft_light(double under, double over)
{
    double lifted = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : sqrt(under);
    return under + (2 * over - 1) * (over <= 0.5 ? under * (1 - under) : lifted - under);
}

static double ratio(double part, double whole)
{
    return part < whole ? part / whole : part > 0;
}

/* All from 0 to 1. */
static double blend_channel(double under, double over, int mode)
{
    switch (mode) {
    case MULTIPLY:
        return under * over;
    case SCREEN:
        return under + over - under * over;
    case OVERLAY:
        return hard_light(over, under);
    case DARKEN:
        return lesser(under, over);
    case LIGHTEN:
        return greater(under, over);
    case DODGE:
        return ratio(under, 1 - over);
    case BURN:
        return 1 - ratio(1 - under, over);
    case HARD_LIGHT:
        return hard_light(under, over);
    case SOFT_LIGHT:
        return soft_light(under, over);
    case DIFFERENCE:
        return fabs(under - over);
    case EXCLUSION:
        return under + over - 2 * under * over;
    case ADDITION:
        return lesser(under + over, 1);
    case SUBTRACT:
        return greater(under - over, 0);
    case DIVIDE:
        return ratio(under, over);
    default:
        return over;
    }
}

uint32_t blend_pixel(uint32_t under, uint32_t over, int mode, int opacity)
{
    uint32_t alpha = (pixel_alpha(over) * (unsigned)opacity + 127) / 255;
    uint32_t pixel = alpha << 24;
    if (mode == BLEND_NORMAL)
        return pixel_over(under, pixel | (over & 0xffffff));
    /* A mode acts as far as there is something beneath; over nothing, the colour is its own. */
    double beneath = pixel_alpha(under) / 255.0;
    double share = beneath * (1 + (1 - beneath) * alpha / 255.0);
    for (int shift = 0; shift < 24; shift += 8) {
        double own = (over >> shift & 0xff) / 255.0;
        double blended = blend_channel((under >> shift & 0xff) / 255.0, own, mode);
        pixel |= (uint32_t)lround(255 * (own + share * (blended - own))) << shift;
    }
    return pixel_over(under, pixel);
}

/* A whole word lets the compiler take several pixels at once. */
static uint32_t pixel_of(const Rgba *colour)
{
    uint32_t word;
    memcpy(&word, colour, sizeof word);
    word = SDL_SwapLE32(word);
    /* Red and blue change places. GCC would make the usual masks a byte swap, and not vectorise. */
    uint32_t differing = (word ^ word >> 16) & 0xff;
    return word ^ differing ^ differing << 16;
}

/* Returns whether any pixel was neither opaque nor clear. */
static bool copy_opaque(uint32_t *restrict under, const Rgba *restrict over, int width)
{
    uint32_t partial = 0;
    for (int x = 0; x < width; x++) {
        uint32_t pixel = pixel_of(&over[x]), alpha = pixel_alpha(pixel);
        uint32_t opaque = alpha == 0xff ? UINT32_MAX : 0;
        under[x] = (pixel & opaque) | (under[x] & ~opaque);
        partial |= alpha & ~opaque;
    }
    return partial != 0;
}

void blend_row(uint32_t *restrict under, const Rgba *restrict over, int width, int mode,
               int opacity)
{
    if (mode == BLEND_NORMAL && opacity == 0xff && !copy_opaque(under, over, width))
        return;
    for (int x = 0; x < width; x++)
        if (over[x].alpha)
            under[x] = blend_pixel(under[x], pixel_of(&over[x]), mode, opacity);
}
