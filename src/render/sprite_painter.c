/* A pose is stacked at the art's own size and then scaled as one picture, on a grid that passes
 * through the feet. So layers never part or shiver at any scale, and trimming changes nothing. */
#include "gambol/sprite_painter.h"

#include "gambol/sheet_picture.h"
#include "gambol/texture.h"

#include <stdlib.h>

typedef struct {
    bool made;
    SDL_Texture *texture; /* null if the pose is clear */
    Rect place;           /* in map pixels, from the feet */
} Sprite;

struct SpritePainter {
    SDL_Renderer *renderer;
    const Sheet *sheet;
    double scale;
    Rect reach;
    int *first_sprite; /* of each clip; a pose has two, the second mirrored */
    Sprite *sprites;
    int sprite_count;
};

/* The stretch of source pixels that one scaled pixel covers. */
typedef struct {
    double from, to;
} Span;

static Rect scaled_area(Rect area, double scale)
{
    const double slack = 1e-6;
    double left = floor(area.x * scale + slack), top = floor(area.y * scale + slack);
    double right = ceil((area.x + area.w) * scale - slack);
    double bottom = ceil((area.y + area.h) * scale - slack);
    return (Rect){(int)left, (int)top, (int)greater(1, right - left),
                  (int)greater(1, bottom - top)};
}

static Span source_span(int scaled, double scale, int origin, int length)
{
    return (Span){clamp(scaled / scale - origin, 0, length),
                  clamp((scaled + 1) / scale - origin, 0, length)};
}

static double coverage(Span span, int pixel)
{
    return lesser(span.to, pixel + 1) - greater(span.from, pixel);
}

/* The mean of an area, weighted by alpha so that clear pixels lend no colour. At a whole-number
 * enlargement the area lies within one pixel, which makes this nearest-neighbour. */
static uint32_t average(const Picture *picture, Span across, Span down, double scale)
{
    double alpha = 0, sums[3] = {};
    for (int y = (int)down.from; y < down.to; y++) {
        for (int x = (int)across.from; x < across.to; x++) {
            uint32_t pixel = picture_row(picture, y)[x];
            double weight = coverage(across, x) * coverage(down, y) * pixel_alpha(pixel);
            alpha += weight;
            for (int channel = 0; channel < 3; channel++)
                sums[channel] += weight * (pixel >> 8 * channel & 0xff);
        }
    }
    uint32_t pixel = (uint32_t)lesser(alpha * scale * scale + 0.5, 0xff) << 24;
    for (int channel = 0; pixel_alpha(pixel) && channel < 3; channel++)
        pixel |= (uint32_t)(sums[channel] / alpha + 0.5) << 8 * channel;
    return pixel;
}

/* Replaces the picture, which covers `area`, with its scaled copy. */
static bool rescale(Picture *picture, Rect *area, double scale, Error *error)
{
    Rect place = scaled_area(*area, scale);
    Picture scaled;
    if (!picture_create(&scaled, place.w, place.h, error))
        return false;
    for (int y = 0; y < place.h; y++) {
        Span down = source_span(place.y + y, scale, area->y, area->h);
        for (int x = 0; x < place.w; x++)
            picture_row(&scaled, y)[x] =
                average(picture, source_span(place.x + x, scale, area->x, area->w), down, scale);
    }
    picture_free(picture);
    *picture = scaled;
    *area = place;
    return true;
}

/* Sizes were checked when the painter was made, so only a lack of memory leaves a pose undrawn. */
static Sprite make_sprite(const SpritePainter *painter, Shown shown)
{
    Sprite sprite = {.made = true};
    Rect area = sheet_pose_area(painter->sheet, shown);
    Picture picture;
    Error error;
    if (sheet_pose_picture(painter->sheet, shown, &picture, &error) &&
        (painter->scale == 1 || rescale(&picture, &area, painter->scale, &error))) {
        Rect part = picture_visible_part(&picture);
        sprite.place = (Rect){area.x + part.x, area.y + part.y, part.w, part.h};
        if (part.w > 0)
            sprite.texture = texture_from_picture(painter->renderer, &picture, part);
    }
    picture_free(&picture);
    return sprite;
}

static bool survey(SpritePainter *painter, Error *error)
{
    const Sheet *sheet = painter->sheet;
    int count = 0;
    for (int clip = 0; clip < sheet->clip_count; clip++) {
        painter->first_sprite[clip] = count;
        count += 2 * sheet->clips[clip].pose_count;
    }
    painter->reach = scaled_area(sheet->reach, painter->scale);
    SDL_RendererInfo info = {};
    SDL_GetRendererInfo(painter->renderer, &info);
    int most_side = SDL_min(info.max_texture_width, info.max_texture_height);
    if (most_side > 0 && SDL_max(painter->reach.w, painter->reach.h) > most_side)
        return FAIL(error,
                    "a character of %dx%d is past this GPU's limit of %d pixels a side; "
                    "--renderer software draws it",
                    painter->reach.w, painter->reach.h, most_side);
    painter->sprites = calloc((size_t)count + 1, sizeof *painter->sprites);
    if (!painter->sprites)
        return FAIL_NO_MEMORY(error);
    painter->sprite_count = count;
    return true;
}

SpritePainter *sprite_painter_create(SDL_Renderer *renderer, const Sheet *sheet, double scale,
                                     Error *error)
{
    SpritePainter *painter = malloc(sizeof *painter);
    if (painter)
        *painter = (SpritePainter){.renderer = renderer,
                                   .sheet = sheet,
                                   .scale = lesser(scale, sheet->most_scale),
                                   .first_sprite = calloc((size_t)sheet->clip_count, sizeof(int))};
    if (painter && painter->first_sprite ? survey(painter, error) : FAIL_NO_MEMORY(error))
        return painter;
    sprite_painter_free(painter);
    return nullptr;
}

void sprite_painter_free(SpritePainter *painter)
{
    if (!painter)
        return;
    for (int i = 0; i < painter->sprite_count; i++)
        if (painter->sprites[i].texture)
            SDL_DestroyTexture(painter->sprites[i].texture);
    free(painter->sprites);
    free(painter->first_sprite);
    free(painter);
}

void sprite_painter_draw(SpritePainter *painter, Shown shown, Point feet, Vec stretch)
{
    if (shown.clip == NO_CLIP)
        return;
    Sprite *sprite =
        &painter->sprites[painter->first_sprite[shown.clip] + 2 * shown.pose + shown.mirrored];
    if (!sprite->made)
        *sprite = make_sprite(painter, shown);
    Rect place = sprite->place;
    int left = (int)lround(place.x * stretch.x), top = (int)lround(place.y * stretch.y);
    SDL_Rect target = {feet.x + left, feet.y + top,
                       (int)lround((place.x + place.w) * stretch.x) - left,
                       (int)lround((place.y + place.h) * stretch.y) - top};
    if (sprite->texture)
        SDL_RenderCopy(painter->renderer, sprite->texture, nullptr, &target);
}

Rect sprite_painter_reach(const SpritePainter *painter)
{
    return painter->reach;
}
