#include "support.h"

#include "gambol/file.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>

void check_near(double got, double wanted, double within, const char *file, int line)
{
    if (fabs(got - wanted) <= within)
        return;
    print_error("%.9g is not within %g of %.9g\n", got, within, wanted);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part))
        return;
    print_error("\"%s\" lacks \"%s\"\n", text, part);
    _fail(file, line);
}

/* The first is the scratch folder itself. */
static TextList scratch_paths;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch_paths.items[0], remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    text_list_free(&scratch_paths);
}

const char *scratch_path(const char *name)
{
    if (scratch_paths.count == 0) {
        const char *temporary = getenv("TMPDIR");
        assert_true(
            text_list_add(&scratch_paths, "%s/gambol-test-XXXXXX", temporary ? temporary : "/tmp"));
        assert_non_null(mkdtemp(scratch_paths.items[0]));
        atexit(remove_scratch);
    }
    char **path = ARRAY_APPEND(scratch_paths.items, scratch_paths.count);
    assert_non_null(path);
    *path = text_format("%s/%s", scratch_paths.items[0], name);
    char *folder = path_beside(*path, ".");
    Error error;
    assert_done(folder_create(folder, &error), error);
    free(folder);
    return *path;
}

const char *scratch_bytes(const char *name, const void *data, size_t size)
{
    const char *path = scratch_path(name);
    Error error;
    FILE *stream = file_create(path, &error);
    assert_done(stream, error);
    fwrite(data, 1, size, stream);
    assert_done(file_close(stream, path, &error), error);
    return path;
}

const char *scratch_text(const char *name, const char *text)
{
    return scratch_bytes(name, text, strlen(text));
}
