/* Work that is the same for every input, and would take most of a fuzzer's time: each built-in
 * sheet is loaded once, and nothing waits for the disk. The linker gives these their names. */
#include "gambol/array.h"
#include "gambol/sheet_loader.h"

#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*) */
Sheet *__real_sheet_load(const char *path, const SheetOptions *options, Error *error);
Sheet *__wrap_sheet_load(const char *path, const SheetOptions *options, Error *error);
void __real_sheet_free(Sheet *sheet);
void __wrap_sheet_free(Sheet *sheet);
int __wrap_fsync(int file);

static struct {
    char *path;
    Sheet *sheet;
} kept[16];
static int kept_count;

static bool asks_nothing(const SheetOptions *options)
{
    return !options->head && !options->character && !options->layout && options->frame.w == 0 &&
           !options->has_margin && !options->has_spacing && !options->has_facing &&
           options->transparent == TRANSPARENT_GUESS;
}

Sheet *__wrap_sheet_load(const char *path, const SheetOptions *options, Error *error)
{
    bool shared = text_starts_with(path, ASSETS) && asks_nothing(options);
    for (int i = 0; shared && i < kept_count; i++)
        if (strcmp(kept[i].path, path) == 0)
            return kept[i].sheet;
    Sheet *sheet = __real_sheet_load(path, options, error);
    if (sheet && shared && kept_count < COUNT_OF(kept)) {
        kept[kept_count].path = strdup(path);
        kept[kept_count++].sheet = sheet;
    }
    return sheet;
}

void __wrap_sheet_free(Sheet *sheet)
{
    for (int i = 0; i < kept_count; i++)
        if (kept[i].sheet == sheet)
            return;
    __real_sheet_free(sheet);
}

int __wrap_fsync(int)
{
    return 0;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*) */
