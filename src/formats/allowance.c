#include "allowance.h"

#include "gambol/file.h"

enum { MILLION = 1'000'000 };

static const struct {
    int most, unit;
    const char *things;
} limits[SHARE_COUNT] = {
    [SHARE_TEXT] = {128, MEBIBYTE, "MiB of XML and JSON"},
    [SHARE_MARKUP] = {40, MEBIBYTE, "MiB of markup in XML and JSON"},
    [SHARE_XML_VALUES] = {800000, 1, "XML elements, attributes and points"},
    [SHARE_JSON_VALUES] = {600000, 1, "JSON values"},
    [SHARE_PICTURE_BYTES] = {256, MEBIBYTE, "MiB of picture files"},
    [SHARE_FILES] = {8192, 1, "files"},
    [SHARE_CELLS] = {4, 4096 * 4096, "layers of 4096x4096 cells"},
    [SHARE_CELL_ELEMENTS] = {4, MILLION, "million <tile> cells (CSV and base64 hold more)"},
    [SHARE_DEFLATED_CELLS] = {32, MEBIBYTE, "MiB of zlib and gzip cells (zstd holds more)"},
    [SHARE_BLOCKS] = {100000, 1, "surplus blocks in compressed data (saving again drops them)"},
    [SHARE_CLEAR_CODES] = {1, MILLION, "million clear codes in GIFs (PNG has none)"},
    [SHARE_USES] = {2, MILLION, "million uses of tiles, points, properties and frames"},
    [SHARE_SHAPES] = {2, MILLION, "million collision shapes"},
    [SHARE_SHEET_TEXT] = {4, MEBIBYTE, "MiB of sheet files"},
    [SHARE_NAMES] = {128, 1024, "KiB in the names of clips, tags and slices"},
    [SHARE_BARE_PIXELS] = {40, MILLION, "million pixels in bare pictures"},
    [SHARE_BARE_BYTES] = {40, MEBIBYTE, "MiB of bare pictures"},
};

static double most_of(Share share)
{
    return (double)limits[share].most * limits[share].unit;
}

size_t allowance_room(const Allowance *allowance, Share share)
{
    return (size_t)(greater(0, 1 - allowance->total) * most_of(share));
}

Share allowance_largest_share(const Allowance *allowance)
{
    Share largest = 0;
    for (Share share = 0; share < SHARE_COUNT; share++)
        if (allowance->taken[share] > allowance->taken[largest])
            largest = share;
    return largest;
}

static bool refuse(const Allowance *allowance, Error *error)
{
    Share share = allowance_largest_share(allowance);
    return FAIL(error, "past the limit of %d %s%s", limits[share].most, limits[share].things,
                allowance->taken[share] > 1 ? "" : ", less the share that its other parts take");
}

bool allowance_take(Allowance *allowance, Share share, size_t count, Error *error)
{
    double fraction = (double)count / most_of(share);
    allowance->taken[share] += fraction;
    return (allowance->total += fraction) <= 1 || refuse(allowance, error);
}

bool allowance_take_file(Allowance *allowance, Share share, const char *path, Error *error)
{
    return allowance_take(allowance, share, file_size(path), error) || FAIL_IN(error, "%s", path);
}
