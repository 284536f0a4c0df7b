#include "aseprite_writer.h"

#include <libdeflate.h>
#include <string.h>

static void put(Writer *writer, int size, int64_t value)
{
    for (int i = 0; i < size; i++)
        writer->bytes[writer->size++] = i < 4 ? (uint8_t)((uint64_t)value >> 8 * i) : 0;
}

static void put_text(Writer *writer, const char *text)
{
    put(writer, 2, (int64_t)strlen(text));
    while (*text)
        put(writer, 1, *text++);
}

static void patch_word(Writer *writer, size_t at, size_t value)
{
    writer->bytes[at] = (uint8_t)value;
    writer->bytes[at + 1] = (uint8_t)(value >> 8);
}

static size_t start_chunk(Writer *writer, int type)
{
    put(writer, 4, 0);
    put(writer, 2, type);
    writer->bytes[writer->frame_start + 6]++;
    return writer->size - 6;
}

static void end_chunk(Writer *writer, size_t start)
{
    patch_word(writer, start, writer->size - start);
    patch_word(writer, writer->frame_start, writer->size - writer->frame_start);
    patch_word(writer, 0, writer->size);
}

Writer writer_start(int depth)
{
    Writer writer = {.size = 4, .pixel_bytes = depth / 8};
    const int words[] = {0xa5e0, 0, 4, 4, depth, 3, 0, 100};
    for (int i = 0; i < 8; i++)
        put(&writer, 2, words[i]);
    writer.bytes[28] = CLEAR_INDEX;
    writer.size = 128;
    return writer;
}

void writer_resize(Writer *writer, Size size, int frame_count)
{
    patch_word(writer, 6, (size_t)frame_count);
    patch_word(writer, 8, (size_t)size.w);
    patch_word(writer, 10, (size_t)size.h);
}

void write_frame(Writer *writer, int milliseconds)
{
    writer->bytes[6]++;
    writer->frame_start = writer->size;
    put(writer, 4, 16);
    put(writer, 4, 0xf1fa);
    put(writer, 8, milliseconds);
}

void write_layer(Writer *writer, LayerPlan layer)
{
    size_t start = start_chunk(writer, 0x2004);
    put(writer, 2, layer.flags);
    put(writer, 2, layer.type);
    put(writer, 6, layer.level);
    put(writer, 2, layer.blend);
    put(writer, 4, 255 - layer.fade);
    put_text(writer, layer.name);
    end_chunk(writer, start);
}

static void put_pixels(Writer *writer, CelPlan cel)
{
    put(writer, 2, cel.place.w);
    put(writer, 2, cel.place.h);
    Writer plain = {};
    for (int i = 0; i < cel.place.w * cel.place.h; i++)
        put(cel.raw ? writer : &plain, writer->pixel_bytes, cel.pixels ? cel.pixels[i] : cel.pixel);
    if (cel.raw)
        return;
    struct libdeflate_compressor *deflater = libdeflate_alloc_compressor(6);
    writer->size +=
        libdeflate_zlib_compress(deflater, plain.bytes, plain.size, writer->bytes + writer->size,
                                 sizeof writer->bytes - writer->size);
    libdeflate_free_compressor(deflater);
}

void write_cel(Writer *writer, CelPlan cel)
{
    size_t start = start_chunk(writer, 0x2005);
    put(writer, 2, cel.layer);
    put(writer, 2, cel.place.x);
    put(writer, 2, cel.place.y);
    put(writer, 1, 255 - cel.fade);
    put(writer, 2, cel.linked ? 1 : 2 * !cel.raw);
    put(writer, 2, cel.z_index);
    put(writer, 5, 0);
    if (cel.linked)
        put(writer, 2, 0);
    else
        put_pixels(writer, cel);
    end_chunk(writer, start);
}

void write_palette(Writer *writer, bool old)
{
    size_t start = start_chunk(writer, old ? 0x0004 : 0x2019);
    if (old) {
        put(writer, 3, 1);
        put(writer, 1, 4);
    } else {
        put(writer, 8, 4);
        put(writer, 12, 3);
    }
    for (int64_t i = 0; i < 4; i++) {
        put(writer, old ? 0 : 2, 0);
        put(writer, old ? 3 : 4, 0xff000000 + 0x404040 * i);
    }
    end_chunk(writer, start);
}

void write_tag(Writer *writer, TagPlan tag)
{
    size_t start = start_chunk(writer, 0x2018);
    put(writer, 10, 1);
    put(writer, 2, tag.from);
    put(writer, 2, tag.to);
    put(writer, 1, tag.direction);
    put(writer, 12, tag.repeats);
    put_text(writer, tag.name);
    end_chunk(writer, start);
}

void write_words(Writer *writer, int type, const int *words, int count)
{
    size_t start = start_chunk(writer, type);
    for (int i = 0; i < count; i++)
        put(writer, 2, words[i]);
    end_chunk(writer, start);
}

void write_slice(Writer *writer, const char *name, Rect bounds)
{
    size_t start = start_chunk(writer, 0x2022);
    put(writer, 12, 1);
    put_text(writer, name);
    const int fields[] = {0, bounds.x, bounds.y, bounds.w, bounds.h};
    for (int i = 0; i < 5; i++)
        put(writer, 4, fields[i]);
    end_chunk(writer, start);
}

Writer writer_sample(void)
{
    Writer writer = writer_start(32);
    write_frame(&writer, 50);
    write_palette(&writer, false);
    write_layer(&writer, (LayerPlan){.name = "group", .flags = VISIBLE, .type = GROUP, .fade = 9});
    write_layer(&writer, (LayerPlan){.name = "body", .flags = VISIBLE, .level = 1});
    write_layer(&writer, (LayerPlan){.name = "shade", .flags = VISIBLE, .blend = 1});
    write_tag(&writer, (TagPlan){"Walk", .to = 2, .direction = 2});
    write_slice(&writer, "box", (Rect){1, 0, 2, 3});
    write_cel(&writer, (CelPlan){.layer = 1, .place = {-1, 1, 3, 5}, .pixel = 0xff0000ff});
    write_frame(&writer, 0);
    write_cel(&writer, (CelPlan){.layer = 1, .place = {-1, 1, 0, 0}, .linked = true});
    write_cel(&writer, (CelPlan){.layer = 2, .place = {0, 0, 2, 2}, .pixel = ~0U, .raw = true});
    write_frame(&writer, 200);
    return writer;
}
