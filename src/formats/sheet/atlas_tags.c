#include "atlas_tags.h"

#include <stdlib.h>
#include <string.h>

static const char *frame_name(const Draft *draft, const Art *art, int frame)
{
    return draft->notes[art->first_frame + frame].name;
}

static bool is_aseprites_name(const char *name)
{
    return text_ends_with(name, ".aseprite") || text_ends_with(name, ".ase");
}

/* The tag is what comes before the ending, with or without a number at its end. */
static bool index_mark(NameIndex *first_marked, const char *mark, int frame)
{
    char *tag = strdup(mark), *end = tag ? strrchr(tag, '.') : nullptr;
    bool done = tag != nullptr;
    for (int cuts = 0; done && end && cuts < 2; cuts++, end = strrchr(tag, ' ')) {
        *end = '\0';
        done = name_index_add(first_marked, tag, frame) != NOT_INDEXED;
    }
    free(tag);
    return done;
}

static bool find_marks(Draft *draft, const Art *art, Numbering *numbering, Error *error)
{
    numbering->marks = draft_allocate(draft, art->frame_count, sizeof *numbering->marks, error);
    for (int i = 0; numbering->marks && i < art->frame_count; i++) {
        const char *mark = strstr(frame_name(draft, art, i), " #");
        numbering->marks[i] = mark ? mark + strlen(" #") : "";
        if (!index_mark(&numbering->first_marked, numbering->marks[i], i))
            return FAIL_NO_MEMORY(error);
    }
    return numbering->marks != nullptr;
}

bool atlas_find_numbering(Draft *draft, const Art *art, Numbering *numbering, Error *error)
{
    if (art->frame_count == 0 || !is_aseprites_name(frame_name(draft, art, 0)))
        return true;
    if (strstr(frame_name(draft, art, 0), " #"))
        return find_marks(draft, art, numbering, error);
    FrameName first = name_take_apart(frame_name(draft, art, 0));
    if (first.number < 0)
        return true;
    int *numbers = draft_allocate(draft, art->frame_count, sizeof *numbers, error), count = 1;
    if (!numbers)
        return false;
    for (numbers[0] = first.number; count < art->frame_count; count++) {
        FrameName name = name_take_apart(frame_name(draft, art, count));
        if (strcmp(name.stem, first.stem) != 0)
            break;
        if (name.number <= numbers[count - 1])
            return true;
        numbers[count] = name.number;
    }
    if (count < art->frame_count)
        draft_say(draft, &draft->sheet->warnings,
                  "the atlas holds several layers or sprites, and its tags are taken for those of "
                  "'%.60s'",
                  first.stem);
    /* Without a gap, a first number that is not 0 is more likely to be the artist's own count. */
    if (numbers[count - 1] - first.number >= count)
        *numbering = (Numbering){.numbers = numbers, .count = count};
    return true;
}

int numbering_place(Numbering numbering, int frame)
{
    if (!numbering.numbers || frame < 0)
        return frame;
    int low = 0;
    for (int high = numbering.count; low < high;) {
        int middle = (low + high) / 2;
        if (numbering.numbers[middle] < frame)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Only the frame's number and the ending may follow the tag. */
static bool bears_tag(const char *mark, const char *tag)
{
    for (; *tag; tag++)
        if (*mark++ != *tag)
            return false;
    mark += *mark == ' ' ? 1 + strspn(mark + 1, "0123456789") : 0;
    return *mark == '.' && !strchr(mark + 1, '.');
}

/* Leaves the tag as it is if no frame bears its name. */
static void find_by_name(Numbering numbering, int count, Tag *tag)
{
    const char **marks = numbering.marks;
    int from = name_index_find(&numbering.first_marked, tag->name);
    if (from == NOT_INDEXED)
        return;
    while (from < count && !bears_tag(marks[from], tag->name))
        from++;
    for (int to = from; to < count && bears_tag(marks[to], tag->name); to++) {
        tag->from = from;
        tag->to = to;
    }
}

bool atlas_add_tag(Draft *draft, Art *art, Numbering numbering, Tag tag, Error *error)
{
    if (numbering.marks) {
        find_by_name(numbering, art->frame_count, &tag);
    } else if (numbering.numbers && tag.from >= 0 && tag.from <= tag.to) {
        tag.from = numbering_place(numbering, tag.from);
        tag.to = numbering_place(numbering, tag.to + 1) - 1;
        if (tag.from > tag.to)
            return draft_add_tag(draft, art, tag.name, error);
    }
    return art_add_tag(draft, art, tag, error);
}
