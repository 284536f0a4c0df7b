#include "palette.h"

#include <stdlib.h>

/* A run of the palette's colours. */
typedef struct {
    int first, count;
    double mean[3];
    int widest;    /* the channel that varies most */
    double spread; /* its squared error, over all the pixels */
} Group;

bool palette_create(Palette *palette, int most_colours)
{
    /* Only the pages of colours that occur are ever touched. */
    *palette = (Palette){.slots = calloc(1 << 24, sizeof(uint32_t)),
                         .colours = calloc((size_t)most_colours, sizeof(uint32_t))};
    return palette->slots && palette->colours;
}

void palette_free(Palette *palette)
{
    free(palette->slots);
    free(palette->colours);
}

void palette_clear(Palette *palette)
{
    while (palette->colour_count > 0)
        palette->slots[palette->colours[--palette->colour_count]] = 0;
}

static unsigned channel_of(uint32_t colour, int channel)
{
    return colour >> (16 - 8 * channel) & 0xff;
}

static Group measure(const Palette *palette, int first, int count)
{
    double pixels = 0, sums[3] = {}, squares[3] = {};
    for (int i = first; i < first + count; i++) {
        double weight = palette->slots[palette->colours[i]];
        pixels += weight;
        for (int channel = 0; channel < 3; channel++) {
            double value = channel_of(palette->colours[i], channel);
            sums[channel] += weight * value;
            squares[channel] += weight * value * value;
        }
    }
    Group group = {.first = first, .count = count};
    for (int channel = 0; count > 0 && channel < 3; channel++) {
        group.mean[channel] = sums[channel] / pixels;
        double spread = squares[channel] - sums[channel] * group.mean[channel];
        if (spread > group.spread) {
            group.spread = spread;
            group.widest = channel;
        }
    }
    return group;
}

/* Leaves the lower part in `group`, and returns the upper. */
static Group split(Palette *palette, Group *group)
{
    int middle = group->first, end = group->first + group->count;
    for (int i = middle; i < end; i++) {
        uint32_t colour = palette->colours[i];
        if (channel_of(colour, group->widest) < group->mean[group->widest]) {
            palette->colours[i] = palette->colours[middle];
            palette->colours[middle++] = colour;
        }
    }
    *group = measure(palette, group->first, middle - group->first);
    return measure(palette, middle, end - middle);
}

void palette_choose(Palette *palette, int most_entries)
{
    Group groups[PALETTE_SIZE] = {measure(palette, 0, palette->colour_count)};
    int count = 1;
    for (; count < most_entries; count++) {
        Group *worst = groups;
        for (Group *group = groups; group < groups + count; group++)
            worst = group->spread > worst->spread ? group : worst;
        if (worst->spread == 0)
            break;
        groups[count] = split(palette, worst);
    }
    for (int entry = 0; entry < count; entry++) {
        const Group *group = &groups[entry];
        for (int channel = 0; channel < 3; channel++)
            palette->entries[entry][channel] = (uint8_t)(group->mean[channel] + 0.5);
        for (int i = group->first; i < group->first + group->count; i++)
            palette->slots[palette->colours[i]] = (uint32_t)entry;
    }
    palette->entry_count = count;
}
