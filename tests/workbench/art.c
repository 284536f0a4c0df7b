#include "art.h"

#include "gambol/file.h"

#include <stdlib.h>

static const char *draw_blocks(const char *name, Size size, int frames, uint32_t colour)
{
    Picture picture;
    Error error;
    assert_done(picture_create(&picture, size.w * frames, size.h, &error), error);
    for (int y = 2; y < size.h; y++)
        for (int x = 0; x < picture.w; x++)
            if (abs(x % size.w - size.w / 2) < size.w / 4 + x / size.w % 2)
                picture_row(&picture, y)[x] = colour;
    const char *path = scratch_path(name);
    assert_done(picture_save_png(&picture, path, &error), error);
    picture_free(&picture);
    return path;
}

const char *art_strip(const char *name, int frames, uint32_t colour)
{
    return draw_blocks(name, (Size){ART_FRAME, ART_FRAME}, frames, colour);
}

const char *art_options(const char *folder)
{
    static char options[1024];
    char body[128], head[128];
    snprintf(body, sizeof body, "%s/art/body.png", folder);
    snprintf(head, sizeof head, "%s/heads/t\xc3\xaate.png", folder);
    snprintf(options, sizeof options, "sheet %s\nhead %s\nmode platformer",
             art_strip(body, 4, 0xffc03030), draw_blocks(head, (Size){12, 12}, 1, 0xff30c030));
    return options;
}

const char *text_of(const char *path)
{
    static char text[4096];
    Error error;
    assert_done(file_peek(path, text, sizeof text, &error), error);
    return text;
}
