/* A folder of pictures, named by their paths within it. Each is a strip of one action, or one frame
 * of a numbered series: "Run (32x32).png", "run/3.png", "hero_run_03.png". */
#include "cut.h"
#include "readers.h"

#include "gambol/array.h"
#include "gambol/file.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DEPTH = 3, MOST_PICTURES = 4096, MOST_ENTRIES = 4 * MOST_PICTURES, LONG_SERIES = 4 };

typedef struct {
    Cut cut;
    const char *name; /* within the folder */
    FrameName parts;
} Item;

typedef struct {
    Draft *draft;
    Art *art;
    Item *items;
    int count;
    const Board *walk; /* the first, or null */
} Folder;

static bool is_picture_name(const char *name)
{
    static const char *const endings[] = {".png", ".gif", ".bmp", ".jpg", ".jpeg"};
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (text_ends_with(name, endings[i]))
            return true;
    return false;
}

static bool add_item(Folder *folder, const char *path, Error *error)
{
    if (folder->count == MOST_PICTURES)
        return FAIL(error, "%s: holds more pictures than the limit of %d", folder->art->path,
                    MOST_PICTURES);
    Item *item = ARRAY_APPEND(folder->items, folder->count);
    if (!item)
        return FAIL_NO_MEMORY(error);
    const char *name = path + strlen(folder->art->path);
    name += *name == '/';
    *item = (Item){{.path = path}, name, name_take_apart(name)};
    return true;
}

static bool gather(Folder *folder, const char *path, int depth, Error *error)
{
    Draft *draft = folder->draft;
    TextList names = {};
    bool done = folder_list(path, &names, error);
    draft_say(draft, &draft->sheet->files, "%s", path);
    draft->folder_entries += names.count;
    if (done && draft->folder_entries > MOST_ENTRIES)
        done = FAIL(error, "%s: holds more files than the limit of %d", folder->art->path,
                    MOST_ENTRIES);
    for (int i = 0; done && i < names.count; i++) {
        const char *slash = text_ends_with(path, "/") ? "" : "/";
        const char *inner =
            draft_keep(draft, text_format("%s%s%s", path, slash, names.items[i]), error);
        if (inner && path_is_folder(inner))
            done = depth == MOST_DEPTH || gather(folder, inner, depth + 1, error);
        else
            done = inner && (!is_picture_name(inner) || add_item(folder, inner, error));
    }
    text_list_free(&names);
    return done;
}

static int in_order(const void *a, const void *b)
{
    const Item *one = a, *other = b;
    int order = strcmp(one->parts.stem, other->parts.stem);
    order = order ? order : one->parts.number - other->parts.number;
    return order ? order : strcmp(one->name, other->name);
}

/* "attack1" and "attack2" may be strips; a long series, or one in its own folder, is frames. */
static void mark_single_frames(const Folder *folder)
{
    for (int start = 0, end = 0; start < folder->count; start = end) {
        const Item *first = &folder->items[start];
        while (end < folder->count && strcmp(folder->items[end].parts.stem, first->parts.stem) == 0)
            end++;
        bool only_numbered = !*name_take_apart(path_name(first->name)).stem;
        for (int i = start; i < end; i++)
            folder->items[i].cut.is_one_frame =
                folder->items[i].parts.number >= 0 && (only_numbered || end - start >= LONG_SERIES);
    }
}

static const Picture *picture_of(const Folder *folder, const Item *item)
{
    return &folder->draft->sheet->pictures[item->cut.picture];
}

static Size frame_of(const Item *item)
{
    return (Size){item->cut.grid.across.size, item->cut.grid.down.size};
}

/* The first of those whose frames have the size that most have. */
static const Item *find_usual(const Folder *folder)
{
    NameIndex firsts = {};
    int votes[MOST_PICTURES] = {}, usual = 0; /* at the first with each size */
    for (int i = 0; i < folder->count; i++) {
        char size[32];
        snprintf(size, sizeof size, "%dx%d", frame_of(&folder->items[i]).w,
                 frame_of(&folder->items[i]).h);
        int first =
            folder->items[i].cut.grid.loose ? NOT_INDEXED : name_index_add(&firsts, size, i);
        if (first != NOT_INDEXED)
            votes[first]++;
    }
    name_index_free(&firsts);
    for (int i = 0; i < folder->count; i++)
        usual = votes[i] > votes[usual] ? i : usual;
    return &folder->items[usual];
}

/* One character's strips share a frame size. The one that most of them show overrules the odd
 * guess that a sword's sweep or a short strip has led astray. */
static const Item *agree(const Folder *folder)
{
    const Item *usual = find_usual(folder);
    Size frame = frame_of(usual);
    for (int i = 0; i < folder->count && !usual->cut.grid.loose; i++) {
        Item *item = &folder->items[i];
        const Picture *picture = picture_of(folder, item);
        if (item->cut.guessed && picture->h == picture_of(folder, usual)->h &&
            picture->w % frame.w == 0 && !size_equal(frame_of(item), frame))
            item->cut.grid = grid_of_frames(picture, frame, 0, 0);
    }
    return usual;
}

static const char *action_of(const Folder *folder, const Item *item, Error *error)
{
    if (item->parts.number < 0)
        return item->parts.stem;
    return draft_keep(folder->draft, text_format("%s %d", item->parts.stem, item->parts.number),
                      error);
}

/* Directions are clearest in the walk, and the other pictures of its shape follow it. */
static bool choose_layout(const Folder *folder, Board board, Layout *layout, Error *error)
{
    Draft *draft = folder->draft;
    const char *given = folder->art->options.layout;
    if (folder->walk && folder->walk->rows == board.rows)
        board = *folder->walk;
    char guess[LAYOUT_TEXT_SIZE] = "strip";
    if (given && board.rows > 1)
        return layout_parse(given, layout, error);
    if (board.rows > 1 && !layout_guess(draft, folder->art, board, guess, error))
        return false;
    if (strcmp(guess, "strip") != 0)
        draft_say(draft, &folder->art->reel_guesses, "laid out as %s (--layout)", guess);
    return layout_parse(guess, layout, error);
}

static bool make_reels(Folder *folder, Board *boards, Error *error)
{
    Draft *draft = folder->draft;
    for (int i = 0; i < folder->count; i++) {
        Item *item = &folder->items[i];
        if (!cut_make(draft, folder->art, &item->cut, &boards[i], error))
            return false;
        if (grid_cell_count(&item->cut.grid) == 1)
            draft->notes[boards[i].first_frame].name = item->name;
        else if (!(boards[i].action = action_of(folder, item, error)) ||
                 !draft_count_name(draft, boards[i].action, error))
            return false;
        else if (!folder->walk && name_meaning(boards[i].action, 2).motion == MOTION_WALK)
            folder->walk = &boards[i];
    }
    for (int i = 0; i < folder->count; i++) {
        Layout layout;
        if (boards[i].action && !(choose_layout(folder, boards[i], &layout, error) &&
                                  layout_apply(draft, folder->art, boards[i], &layout, error)))
            return FAIL_IN(error, "%s", folder->items[i].cut.path);
    }
    return art_reels_from_frame_names(draft, folder->art, error) ||
           FAIL_IN(error, "%s", folder->art->path);
}

static bool plan_cuts(const Folder *folder, Error *error)
{
    Draft *draft = folder->draft;
    for (int i = 0; i < folder->count; i++) {
        Cut *cut = &folder->items[i].cut;
        draft_add_file(draft, cut->path);
        if (!cut_foresee(draft, folder->art, cut, error))
            return false;
    }
    for (int i = 0; i < folder->count; i++)
        if (!cut_plan(draft, folder->art, &folder->items[i].cut, error))
            return false;
    return true;
}

static bool read_items(Folder *folder, Error *error)
{
    Draft *draft = folder->draft;
    Art *art = folder->art;
    if (folder->count == 0)
        return FAIL(error, "%s: the folder holds no pictures", art->path);
    qsort(folder->items, (size_t)folder->count, sizeof *folder->items, in_order);
    mark_single_frames(folder);
    if (!plan_cuts(folder, error))
        return false;
    const Item *usual = agree(folder);
    if (usual->cut.guessed)
        cut_report(draft, art, &usual->cut);
    Board *boards = draft_allocate(draft, folder->count, sizeof *boards, error);
    if (!boards || !make_reels(folder, boards, error))
        return false;
    for (int i = 0; i < art->reel_count; i++)
        if (!draft_add_tag(draft, art, art->reels[i].name, error))
            return false;
    return art->reel_count > 0 || FAIL(error, "%s: every frame is empty", art->path);
}

static bool finish_cuts(Draft *draft, Art *art, Error *error)
{
    const Item *items = art->unmade;
    for (int i = 0; i < art->picture_count; i++)
        if (!cut_finish(draft, art, &items[i].cut, error))
            return false;
    return true;
}

bool folder_art_read(Draft *draft, Art *art, Error *error)
{
    Folder folder = {.draft = draft, .art = art};
    art->format = "folder";
    art->make_pixels = finish_cuts;
    if (gather(&folder, art->path, 1, error) && read_items(&folder, error))
        return (art->unmade = draft_keep(draft, (char *)folder.items, error)) != nullptr;
    free(folder.items);
    return false;
}
