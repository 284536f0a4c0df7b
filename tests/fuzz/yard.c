#include "yard.h"

#include "gambol/file.h"
#include "gambol/picture.h"
#include "support.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define OTHER_MARK "\n=== other\n"

/* The C library's functions that are wrapped below have no room for a context. */
static struct {
    char folder[PATH_MAX], assets[PATH_MAX];
    bool shut;
} yard;

static bool is_within(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

static bool can_be_seen(const char *path)
{
    char real[PATH_MAX];
    if (!yard.shut ||
        (realpath(path, real) && (is_within(real, yard.folder) || is_within(real, yard.assets))))
        return true;
    errno = ENOENT;
    return false;
}

/* Every reader looks at a file with stat before it opens it. The linker gives these their names.
 * NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*) */
int __real_stat64(const char *path, void *status);
int __wrap_stat64(const char *path, void *status);
int __real_scandir64(const char *path, void *entries, void *keep, void *compare);
int __wrap_scandir64(const char *path, void *entries, void *keep, void *compare);

int __wrap_stat64(const char *path, void *status)
{
    /* Saving a file makes sure of the folders that lead to it. */
    return is_within(yard.folder, path) || can_be_seen(path) ? __real_stat64(path, status) : -1;
}

int __wrap_scandir64(const char *path, void *entries, void *keep, void *compare)
{
    return can_be_seen(path) ? __real_scandir64(path, entries, keep, compare) : -1;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*) */

/* Squares of 8 pixels, each with another part of it filled. */
static void write_picture(const char *name, int side)
{
    Picture picture;
    Error error;
    assert_done(picture_create(&picture, side, side, &error), error);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            if (y % 8 >= x / 8 && x % 8 >= y / 8)
                picture_row(&picture, y)[x] =
                    (x > 24 ? 0x80000040 : 0xff000040) | x << 19 | y << 11;
    assert_done(picture_save_png(&picture, scratch_path(name), &error), error);
    picture_free(&picture);
}

void yard_open(void)
{
    write_picture("tiles.png", 32);
    write_picture("art.png", 32);
    write_picture("dot.png", 1);
    write_picture("folder/walk_1.png", 8);
    write_picture("folder/walk_2.png", 8);
    assert_int_equal(mkfifo(scratch_path("pipe"), 0600), 0);
    scratch_text("room.tmx", "<map width='6' height='4' tilewidth='16' tileheight='16'>"
                             "<objectgroup name='solid'><object y='56' width='96' height='8'/>"
                             "</objectgroup></map>");
    assert_non_null(realpath(scratch_path("."), yard.folder));
    assert_non_null(realpath(ASSETS, yard.assets));
    yard_shut_gate(true);
    assert_false(path_is_folder("/usr"));
    yard_shut_gate(false);
}

void yard_shut_gate(bool shut)
{
    yard.shut = shut;
}

char *yard_path(const char *name)
{
    char *path = text_format("%s/%s", yard.folder, name);
    assert_non_null(path);
    return path;
}

static char *write_file(const char *name, const uint8_t *data, size_t size)
{
    char *path = yard_path(name);
    Error error;
    /* Some file systems write a file out at once if it replaces another's contents. */
    remove(path);
    FILE *stream = file_create(path, &error);
    assert_done(stream, error);
    fwrite(data, 1, size, stream);
    assert_done(file_close(stream, path, &error), error);
    return path;
}

char *yard_put(const char *name, const uint8_t *data, size_t size)
{
    const uint8_t *mark = memmem(data, size, OTHER_MARK, strlen(OTHER_MARK));
    const uint8_t *other = mark ? mark + strlen(OTHER_MARK) : data + size;
    free(write_file("other", other, (size_t)(data + size - other)));
    return write_file(name, data, mark ? (size_t)(mark - data) : size);
}
