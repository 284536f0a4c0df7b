/* Sorts a map's layers into bands that move as one, and draws each band through a cache. */
#include "gambol/map_painter.h"

#include "gambol/texture.h"
#include "map_cache.h"

#include <limits.h>
#include <stdlib.h>

/* Bands past this many share the last cache, which bounds memory at some cost in speed. */
enum { MOST_CACHES = 16, MOST_KEPT_PIXELS = 4096 * 4096 };

constexpr uint32_t NEUTRAL_BACKGROUND = 0xff202228;

typedef enum { PART_UNDER = 1, PART_OVER = 2, PART_WHOLE = 3 } Part;
enum { PART_COUNT = 4 };

/* The layers of one part of the map in one view, back to front. */
typedef struct {
    const ReadyLayer **layers;
    Band *bands;
    int band_count;
} Stack;

struct MapPainter {
    SDL_Renderer *renderer;
    const Map *map;
    int layer_count, tile_count; /* the map may be freed before its painter */
    Size most_area;              /* that fits the renderer's largest texture */
    bool animated;
    ReadyLayer *layers;
    Stack stacks[VIEW_COUNT][PART_COUNT];
    BandCache caches[PART_COUNT][MOST_CACHES];
    SDL_Texture **tile_textures; /* made when needed */
};

static uint32_t background_colour(const Map *map, View view)
{
    uint32_t colour = NEUTRAL_BACKGROUND, wanted = map->background[view];
    Picture picture = {.w = 1, .h = 1, .pixels = &wanted};
    patch_draw(&(Patch){&colour, 1, {0, 0, 1, 1}}, &(Cutout){&picture, {0, 0, 1, 1}, 0, 0xffffffff},
               (Point){0, 0});
    return colour;
}

static bool is_drawn(const MapLayer *layer)
{
    bool empty = (layer->cells && layer->cells->chunk_count == 0) ||
                 (layer->kind == LAYER_STAMPS && layer->stamp_count == 0);
    return layer->shown && pixel_alpha(layer->tint) > 0 && !empty;
}

static Vec band_parallax(const Band *band)
{
    return band->layers[0]->layer->parallax;
}

static void stack_layer(Stack *stack, const ReadyLayer **place)
{
    Band *last = stack->band_count > 0 ? &stack->bands[stack->band_count - 1] : nullptr;
    if (last && vec_is_zero(vec_sub(band_parallax(last), (*place)->layer->parallax)))
        last->layer_count++;
    else
        stack->bands[stack->band_count++] = (Band){.layers = place, .layer_count = 1};
}

static bool build_stack(MapPainter *painter, View view, Part part)
{
    const Map *map = painter->map;
    Stack *stack = &painter->stacks[view][part];
    stack->layers = calloc((size_t)map->layer_count + 1, sizeof(const ReadyLayer *));
    stack->bands = calloc((size_t)map->layer_count + 1, sizeof *stack->bands);
    if (!stack->layers || !stack->bands)
        return false;
    const ReadyLayer **next = stack->layers;
    for (Part half = PART_UNDER; half <= PART_OVER; half++) {
        for (int i = 0; (part & half) && i < map->layer_count; i++) {
            const MapLayer *layer = painter->layers[i].layer;
            if (layer && layer->over == (half == PART_OVER) && (layer->shown & 1U << view)) {
                *next = &painter->layers[i];
                stack_layer(stack, next++);
            }
        }
    }
    if (part & PART_UNDER)
        stack->bands[0].background = background_colour(map, view);
    return true;
}

static bool prepare(MapPainter *painter)
{
    const Map *map = painter->map;
    painter->layers = calloc((size_t)map->layer_count + 1, sizeof *painter->layers);
    painter->tile_textures = calloc((size_t)map->tile_count + 1, sizeof(SDL_Texture *));
    if (!painter->layers || !painter->tile_textures)
        return false;
    for (int i = 0; i < map->layer_count; i++)
        if (is_drawn(&map->layers[i]) && !layer_prepare(&painter->layers[i], map, &map->layers[i]))
            return false;
    for (int i = 0; i < map->tile_count; i++)
        painter->animated |= map->tiles[i].frame_count > 0;
    for (View view = 0; view < (View)VIEW_COUNT; view++)
        for (Part part = PART_UNDER; part <= PART_WHOLE; part++)
            if (!build_stack(painter, view, part))
                return false;
    return true;
}

static int most_side(int texture_side)
{
    return texture_side > CACHE_MARGIN ? texture_side - CACHE_MARGIN : MAP_FARTHEST;
}

MapPainter *map_painter_create(SDL_Renderer *renderer, const Map *map, Error *error)
{
    SDL_RendererInfo info = {};
    SDL_GetRendererInfo(renderer, &info);
    MapPainter *painter = calloc(1, sizeof *painter);
    if (painter) {
        painter->renderer = renderer;
        painter->map = map;
        painter->layer_count = map->layer_count;
        painter->tile_count = map->tile_count;
        painter->most_area =
            (Size){most_side(info.max_texture_width), most_side(info.max_texture_height)};
        if (prepare(painter))
            return painter;
    }
    map_painter_free(painter);
    error_set(error, "out of memory");
    return nullptr;
}

void map_painter_free(MapPainter *painter)
{
    if (!painter)
        return;
    for (int part = 0; part < PART_COUNT; part++) {
        for (int i = 0; i < MOST_CACHES; i++)
            cache_free(&painter->caches[part][i]);
        for (int view = 0; view < VIEW_COUNT; view++) {
            free(painter->stacks[view][part].layers);
            free(painter->stacks[view][part].bands);
        }
    }
    for (int i = 0; painter->layers && i < painter->layer_count; i++)
        layer_release(&painter->layers[i]);
    for (int i = 0; painter->tile_textures && i < painter->tile_count; i++)
        if (painter->tile_textures[i])
            SDL_DestroyTexture(painter->tile_textures[i]);
    free(painter->layers);
    free(painter->tile_textures);
    free(painter);
}

/* Where a pixel of the map lies among the layers of a band, along one axis. */
static int in_band(int position, double parallax, double from_origin)
{
    double moved = position - round_up_half((1 - parallax) * from_origin);
    return (int)clamp(moved, -2.0 * MAP_FARTHEST, 2.0 * MAP_FARTHEST);
}

/* What the band shows in these pixels of the target. */
static Painting painting_of(const Map *map, const MapScene *scene, const Band *band, Rect pixels)
{
    Vec parallax = band_parallax(band), from_origin = vec_sub(scene->centre, map->parallax_origin);
    Rect area = {in_band(scene->area.x, parallax.x, from_origin.x) + pixels.x,
                 in_band(scene->area.y, parallax.y, from_origin.y) + pixels.y, pixels.w, pixels.h};
    return (Painting){.patch = {.area = area},
                      .wrap_x = scene->wrap_x,
                      .wrap_y = scene->wrap_y,
                      .tick = scene->tick,
                      .until = INT_MAX};
}

static Rect band_extent(const Band *band, const Painting *painting)
{
    Rect extent = band->background ? painting->patch.area : (Rect){};
    for (int i = 0; i < band->layer_count; i++)
        extent = rect_around(extent, layer_extent(band->layers[i], painting));
    return extent;
}

/* Without room for the whole view, each piece of it would push the last out of the cache. */
static void reserve_view(const MapPainter *painter, BandCache *cache, const Band *band,
                         Painting painting, Size view)
{
    Rect piece = painting.patch.area;
    painting.patch.area = (Rect){piece.x + piece.w - view.w, piece.y + piece.h - view.h,
                                 2 * view.w - piece.w, 2 * view.h - piece.h};
    Rect extent = band_extent(band, &painting);
    Size size = {SDL_min(extent.w, view.w), SDL_min(extent.h, view.h)};
    if (size.w > 0 && size.w <= painter->most_area.w && size.h <= painter->most_area.h &&
        (int64_t)size.w * size.h <= MOST_KEPT_PIXELS)
        cache_reserve(cache, size);
}

static void draw_band(MapPainter *painter, BandCache *cache, const Band *band, Painting painting,
                      Point corner)
{
    Rect area = painting.patch.area, extent = band_extent(band, &painting);
    Size most = painter->most_area;
    for (int y = extent.y; y < extent.y + extent.h; y += most.h) {
        for (int x = extent.x; x < extent.x + extent.w; x += most.w) {
            painting.patch.area = rect_shared(extent, (Rect){x, y, most.w, most.h});
            cache_draw(cache, painter->renderer, band, &painting,
                       (Point){corner.x + x - area.x, corner.y + y - area.y});
        }
    }
}

/* Draws the part in all of the area or, if `only_between`, where the scene promises to draw. */
static void draw_part(MapPainter *painter, const MapScene *scene, Part part, bool only_between)
{
    const Stack *stack = &painter->stacks[scene->view][part];
    Rect all = {0, 0, scene->area.w, scene->area.h};
    Rect pixels = only_between ? rect_shared(scene->between, all) : all;
    if (stack->band_count == 0 && (part & PART_UNDER))
        renderer_fill(painter->renderer, pixels, stack->bands[0].background);
    for (int i = 0; i < stack->band_count && pixels.w > 0; i++) {
        BandCache *cache = &painter->caches[part][SDL_min(i, MOST_CACHES - 1)];
        Painting painting = painting_of(painter->map, scene, &stack->bands[i], pixels);
        if (!only_between && (scene->whole.w > all.w || scene->whole.h > all.h))
            reserve_view(painter, cache, &stack->bands[i], painting, scene->whole);
        draw_band(painter, cache, &stack->bands[i], painting, (Point){pixels.x, pixels.y});
    }
}

/* Whether to draw the whole map at once, and its halves again only where something comes between
 * them. That spares blending the upper half over all the view. */
static bool draws_whole(const MapPainter *painter, const MapScene *scene)
{
    double view =
        (double)SDL_max(scene->area.w, scene->whole.w) * SDL_max(scene->area.h, scene->whole.h);
    return painter->stacks[scene->view][PART_OVER].band_count > 0 && scene->between.w > 0 &&
           4.0 * scene->between.w * scene->between.h < view;
}

void map_painter_draw_under(MapPainter *painter, const MapScene *scene)
{
    if (draws_whole(painter, scene))
        draw_part(painter, scene, PART_WHOLE, false);
    draw_part(painter, scene, PART_UNDER, draws_whole(painter, scene));
}

void map_painter_draw_over(MapPainter *painter, const MapScene *scene)
{
    draw_part(painter, scene, PART_OVER, draws_whole(painter, scene));
}

static SDL_Texture *create_tile_texture(const MapPainter *painter, const MapTile *tile, Rect rect)
{
    Picture picture;
    Error error;
    if (!picture_create(&picture, rect.w, rect.h, &error))
        return nullptr;
    Painting painting = {.patch = {picture.pixels, picture.w, rect}};
    tile_paint(painter->map, tile, (Vec){0, 0}, 0xffffffff, &painting);
    patch_finish(&painting.patch);
    SDL_Texture *texture =
        texture_from_picture(painter->renderer, &picture, (Rect){0, 0, rect.w, rect.h});
    picture_free(&picture);
    return texture;
}

void map_painter_draw_tile(MapPainter *painter, Cell tile, Point corner)
{
    const Map *map = painter->map;
    if (tile == 0 || tile >= map->tile_count)
        return;
    Rect rect = map_tile_rect(&map->tiles[tile], (int)map->terrain[VIEW_SIDE].cell.y);
    SDL_Texture **texture = &painter->tile_textures[tile];
    if (!*texture)
        *texture = create_tile_texture(painter, &map->tiles[tile], rect);
    SDL_Rect place = {corner.x + rect.x, corner.y + rect.y, rect.w, rect.h};
    if (*texture)
        SDL_RenderCopy(painter->renderer, *texture, nullptr, &place);
}

int map_painter_next_change(const MapPainter *painter, const MapScene *scene)
{
    const Stack *stack = &painter->stacks[scene->view][PART_WHOLE];
    int until = INT_MAX;
    for (int i = 0; painter->animated && i < stack->band_count; i++) {
        const Band *band = &stack->bands[i];
        Painting painting =
            painting_of(painter->map, scene, band, (Rect){0, 0, scene->area.w, scene->area.h});
        for (int layer = 0; layer < band->layer_count; layer++)
            layer_paint(band->layers[layer], &painting);
        until = SDL_min(until, painting.until);
    }
    return until;
}
