#include "gambol/ini_draft.h"

#include "gambol/file.h"
#include "gambol/ini_edit.h"
#include "gambol/ini_file.h"

#include <stdlib.h>
#include <string.h>

void ini_draft_set(IniDraft *draft, const char *section, const char *key, const char *value)
{
    char *text = draft->text ? ini_edit_set(draft->text, section, key, value) : nullptr;
    free(draft->text);
    draft->text = text;
}

void ini_draft_set_number(IniDraft *draft, const char *section, const char *key, int number)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%d", number);
    ini_draft_set(draft, section, key, digits);
}

bool ini_draft_open(IniDraft *draft, const char *path, const char *fresh_text, Error *error)
{
    Bytes bytes = {};
    bool unused = path_is_unused(path);
    bool done = unused || file_read_text(path, INI_MOST_FILE_SIZE, &bytes, error);
    *draft = (IniDraft){path, unused ? strdup(fresh_text) : bytes.data};
    return done;
}

static bool write_file(const char *path, const char *text, Error *error)
{
    char *folder = path_beside(path, ".");
    bool done = (folder ? folder_create(folder, error) : FAIL_NO_MEMORY(error)) &&
                file_replace(path, text, error);
    free(folder);
    return done;
}

bool ini_draft_save(IniDraft *draft, Error *error)
{
    bool done = draft->text ? write_file(draft->path, draft->text, error) : FAIL_NO_MEMORY(error);
    free(draft->text);
    draft->text = nullptr;
    return done;
}
