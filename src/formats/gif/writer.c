#include "gambol/gif.h"

#include "gambol/file.h"
#include "gambol/world.h"
#include "palette.h"

#include <cgif.h>
#include <stdlib.h>
#include <string.h>

/* A frame's delay must fit in 16 bits. */
enum { LONGEST_FRAME_TICKS = 600 * TICKS_PER_SECOND };

struct GifWriter {
    const char *path;
    FILE *stream;
    CGIF *encoder;
    Palette palette;
    int pixel_count;
    uint32_t *shown;  /* the last picture */
    uint8_t *indices; /* its frame, which waits until it is known how long it shows */
    bool is_patch;    /* that frame is clear where nothing changed */
    int64_t ticks, frame_start;
};

static int write_bytes(void *stream, const uint8_t *data, size_t size)
{
    return fwrite(data, 1, size, stream) == size ? 0 : -1;
}

static void free_writer(GifWriter *writer)
{
    palette_free(&writer->palette);
    free(writer->shown);
    free(writer->indices);
    free(writer);
}

GifWriter *gif_open(const char *path, Size size, Error *error)
{
    GifWriter *writer = calloc(1, sizeof *writer);
    if (!writer) {
        (void)FAIL_NO_MEMORY(error);
        return nullptr;
    }
    writer->path = path;
    writer->pixel_count = size.w * size.h;
    writer->shown = calloc((size_t)writer->pixel_count, sizeof *writer->shown);
    writer->indices = malloc((size_t)writer->pixel_count);
    if ((writer->shown && writer->indices &&
         palette_create(&writer->palette, writer->pixel_count)) ||
        FAIL_NO_MEMORY(error))
        writer->stream = file_create(path, error);
    if (!writer->stream) {
        free_writer(writer);
        return nullptr;
    }
    writer->encoder =
        cgif_newgif(&(CGIF_Config){.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                                   .width = (uint16_t)size.w,
                                   .height = (uint16_t)size.h,
                                   .pWriteFn = write_bytes,
                                   .pContext = writer->stream});
    return writer;
}

static int64_t hundredths(int64_t ticks)
{
    return (ticks * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
}

/* The encoder remembers a failure, and reports it on closing. */
static void write_frame(GifWriter *writer)
{
    Palette *palette = &writer->palette;
    if (writer->encoder && writer->ticks > 0)
        cgif_addframe(
            writer->encoder,
            &(CGIF_FrameConfig){
                .pLocalPalette = (uint8_t *)palette->entries,
                .pImageData = writer->indices,
                .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE |
                             (writer->is_patch ? CGIF_FRAME_ATTR_HAS_SET_TRANS : 0),
                .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                .delay = (uint16_t)(hundredths(writer->ticks) - hundredths(writer->frame_start)),
                .numLocalPaletteEntries = (uint16_t)(palette->entry_count + writer->is_patch),
                .transIndex = (uint8_t)palette->entry_count});
    writer->frame_start = writer->ticks;
}

/* Zero, which no opaque pixel is, where a patch leaves the last picture showing. */
static uint32_t pixel_to_write(const GifWriter *writer, const uint32_t *pixels, int i)
{
    return writer->is_patch && pixels[i] == writer->shown[i] ? 0 : pixels[i];
}

/* Counts the colours, and returns the number of runs, which is about what the frame will cost. */
static int survey(GifWriter *writer, const uint32_t *pixels, bool as_patch)
{
    writer->is_patch = as_patch;
    palette_clear(&writer->palette);
    int runs = 0;
    for (int start = 0, end = 0; start < writer->pixel_count; start = end, runs++) {
        uint32_t pixel = pixel_to_write(writer, pixels, start);
        while (end < writer->pixel_count && pixel_to_write(writer, pixels, end) == pixel)
            end++;
        if (pixel)
            palette_count(&writer->palette, pixel, (uint32_t)(end - start));
    }
    return runs;
}

/* Whichever is exact, and otherwise whichever is smaller: in a scrolling view that is the whole. */
static void choose_patch_or_whole(GifWriter *writer, const uint32_t *pixels)
{
    int whole_runs = survey(writer, pixels, false);
    bool whole_is_exact = writer->palette.colour_count <= PALETTE_SIZE;
    if (writer->ticks == 0)
        return;
    int patch_runs = survey(writer, pixels, true);
    bool patch_is_exact = writer->palette.colour_count < PALETTE_SIZE;
    if (whole_is_exact == patch_is_exact ? whole_runs < patch_runs : whole_is_exact)
        survey(writer, pixels, false);
}

void gif_add(GifWriter *writer, const Picture *picture)
{
    size_t size = (size_t)writer->pixel_count * sizeof *writer->shown;
    if (memcmp(picture->pixels, writer->shown, size) != 0 ||
        writer->ticks - writer->frame_start >= LONGEST_FRAME_TICKS) {
        write_frame(writer);
        choose_patch_or_whole(writer, picture->pixels);
        Palette *palette = &writer->palette;
        palette_choose(palette, PALETTE_SIZE - writer->is_patch);
        for (int i = 0; i < writer->pixel_count; i++) {
            uint32_t pixel = pixel_to_write(writer, picture->pixels, i);
            writer->indices[i] =
                pixel ? palette_index(palette, pixel) : (uint8_t)palette->entry_count;
        }
        memcpy(writer->shown, picture->pixels, size);
    }
    writer->ticks += GIF_FRAME_TICKS;
}

bool gif_close(GifWriter *writer, Error *error)
{
    write_frame(writer);
    bool encoded = writer->encoder && cgif_close(writer->encoder) == CGIF_OK;
    bool done = file_close(writer->stream, writer->path, error) &&
                (encoded || FAIL(error, "%s: the GIF could not be encoded", writer->path));
    free_writer(writer);
    return done;
}
