/* Writes the Aseprite files from which fuzzing starts into the folder that is named. */
#include "../sheets/aseprite_writer.h"

#include "gambol/file.h"
#include "support.h"

#include <stdlib.h>

static Writer with_depth(int depth)
{
    Writer writer = writer_start(depth);
    write_frame(&writer, 100);
    write_palette(&writer, depth == 16);
    write_layer(&writer, (LayerPlan){.name = "sky", .flags = VISIBLE | BACKGROUND});
    write_layer(&writer, (LayerPlan){.name = "head", .flags = VISIBLE, .blend = 12, .fade = 40});
    write_tag(&writer, (TagPlan){"hit up", .to = 1, .direction = 3, .repeats = 3});
    write_slice(&writer, "head", (Rect){0, 0, 2, 2});
    write_cel(&writer, (CelPlan){.place = {0, 0, 4, 4}, .pixel = 0xff01, .raw = true});
    write_frame(&writer, 100);
    write_cel(&writer, (CelPlan){1, {1, 1, 2, 2}, .pixel = 0x8003, .z_index = -1, .raw = true});
    write_frame(&writer, 100);
    return writer;
}

int main(int count, char **arguments)
{
    assert_int_equal(count, 2);
    const Writer samples[] = {writer_sample(), with_depth(8), with_depth(16), with_depth(32)};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        Error error;
        char *path = text_format("%s/seed-%d.aseprite", arguments[1], i);
        FILE *stream = file_create(path, &error);
        assert_done(stream, error);
        fwrite(samples[i].bytes, 1, samples[i].size, stream);
        assert_done(file_close(stream, path, &error), error);
        free(path);
    }
    return 0;
}
