#include "sheet_text.h"

#include "gambol/file.h"
#include "gambol/ini_edit.h"
#include "gambol/ini_file.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_SIZE = 256, MOST_POINT_LENGTH = 26 };

/* Where a sheet file speaks of one layer's nudges in one clip. */
typedef struct {
    char section[NAME_SIZE], key[NAME_SIZE];
} Address;

static void set_key(char **text, const char *section, const char *key, const char *value)
{
    char *changed = *text ? ini_edit_set(*text, section, key, value) : nullptr;
    free(*text);
    *text = changed;
}

char *sheet_text_get_option(const char *text, const char *key)
{
    char *value = ini_edit_get(text, "sheet", key);
    return value ? value : ini_edit_get(text, "art body", key);
}

void sheet_text_set_correction(char **text, const char *key, const char *value)
{
    set_key(text, "sheet", key, value);
}

/* The way to a file from the folder of another, which need not exist, so that they can move
 * together. Null if there is no such file. */
static char *way_to(const char *path, const char *holder)
{
    char *beside = path_beside(holder, ".");
    char *from = beside ? realpath(beside, nullptr) : nullptr, *to = realpath(path, nullptr);
    char *way = from && to ? calloc(2 * strlen(from) + strlen(to) + 1, 1) : nullptr;
    if (way) {
        char *end = way;
        size_t shared = strlen(from) > 1 ? strlen(from) : 0;
        for (; shared > 0 && (strncmp(from, to, shared) != 0 || to[shared] != '/');
             end = stpcpy(end, "../"))
            while (from[--shared] != '/')
                continue;
        stpcpy(end, to + shared + 1);
    }
    free(beside);
    free(from);
    free(to);
    return way;
}

static void set_if(char **text, bool given, const char *key, const char *value)
{
    if (given)
        sheet_text_set_correction(text, key, value);
}

void sheet_text_add_options(char **text, const SheetOptions *options, const char *holder)
{
    char value[NAME_SIZE];
    snprintf(value, sizeof value, "%dx%d", options->frame.w, options->frame.h);
    set_if(text, options->frame.w > 0, "frame", value);
    snprintf(value, sizeof value, "%d", options->margin);
    set_if(text, options->has_margin, "margin", value);
    snprintf(value, sizeof value, "%d", options->spacing);
    set_if(text, options->has_spacing, "spacing", value);
    snprintf(value, sizeof value, "%06x", options->transparent_rgb);
    set_if(text, options->transparent != TRANSPARENT_GUESS, "transparent",
           options->transparent == TRANSPARENT_NONE ? "none" : value);
    set_if(text, options->layout != nullptr, "layout", options->layout);
    set_if(text, options->character != nullptr, "character", options->character);
    set_if(text, options->has_facing, "facing",
           options->facing == DIRECTION_LEFT ? "left" : "right");
    char *head = options->head ? way_to(options->head, holder) : nullptr;
    if (head)
        set_key(text, "art head", "file", head);
    free(head);
}

static Address address_of(const Sheet *sheet, int clip, int layer)
{
    const ClipSource *source = &sheet->clips[clip].source;
    const char *kind = source->views == 1U << VIEW_SIDE ? "side" : "clip";
    Address address;
    snprintf(address.section, NAME_SIZE, "%s %s", source->views == 1U << VIEW_TOP ? "top" : kind,
             source->name);
    snprintf(address.key, NAME_SIZE, "%s.nudge", sheet->layers.items[layer]);
    return address;
}

/* One for each pose, for the caller to free. */
static Point *read_nudges(const char *text, const Address *address, int pose_count)
{
    Point *points = calloc((size_t)pose_count, sizeof *points);
    char *list = ini_edit_get(text, address->section, address->key), *rest = list;
    int count = 0;
    for (const char *x, *y; points && list && (x = text_next_word(&rest, " \t,()")) &&
                            (y = text_next_word(&rest, " \t,()"));
         count++)
        if (count < pose_count)
            points[count] =
                (Point){(int)lround(strtod(x, nullptr)), (int)lround(strtod(y, nullptr))};
    for (int i = 1; count == 1 && i < pose_count; i++)
        points[i] = points[0];
    free(list);
    return points;
}

/* A sheet file's mirroring comes after its nudges. */
static Point as_seen(const ClipSource *source, Point nudge)
{
    return (Point){source->mirrored ? -nudge.x : nudge.x, nudge.y};
}

Point sheet_text_get_nudge(const char *text, const Sheet *sheet, PosePart part)
{
    const ClipSource *source = &sheet->clips[part.clip].source;
    Address address = address_of(sheet, part.clip, part.layer);
    Point *points = read_nudges(text, &address, source->pose_count);
    Point nudge = points ? points[source->first_pose + part.pose] : (Point){0, 0};
    free(points);
    return as_seen(source, nudge);
}

void sheet_text_add_nudge(char **text, const Sheet *sheet, PosePart part, Point by)
{
    const ClipSource *source = &sheet->clips[part.clip].source;
    Address address = address_of(sheet, part.clip, part.layer);
    Point *points = *text ? read_nudges(*text, &address, source->pose_count) : nullptr;
    char *list = calloc((size_t)source->pose_count, MOST_POINT_LENGTH), *end = list;
    if (points && list) {
        points[source->first_pose + part.pose].x += as_seen(source, by).x;
        points[source->first_pose + part.pose].y += by.y;
        bool any = false;
        for (int i = 0; i < source->pose_count; i++) {
            end +=
                snprintf(end, MOST_POINT_LENGTH, "%s%d,%d", i ? " " : "", points[i].x, points[i].y);
            any |= points[i].x != 0 || points[i].y != 0;
        }
        set_key(text, address.section, address.key, any ? list : nullptr);
    } else {
        free(*text);
        *text = nullptr;
    }
    free(points);
    free(list);
}

typedef struct {
    const Sheet *sheet;
    char **text;
} Tidying;

static bool drop_if_stray(void *user, const IniEntry *entry, Error *)
{
    const Tidying *tidying = user;
    for (int clip = 0; clip < tidying->sheet->clip_count; clip++)
        if (text_equal(address_of(tidying->sheet, clip, 0).section, entry->section))
            return true;
    if (text_ends_with(entry->key, ".nudge"))
        set_key(tidying->text, entry->section, entry->key, nullptr);
    return true;
}

void sheet_text_drop_stray_nudges(char **text, const Sheet *sheet)
{
    if (*text)
        ini_text_read("", *text, drop_if_stray, &(Tidying){sheet, text}, &(Error){});
}
