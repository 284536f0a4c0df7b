#include "gambol/file.h"

#include "gambol/system.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_with_errno(const char *path, Error *error)
{
    error_set(error, "%s", strerror(errno));
    return FAIL_IN(error, "%s", path);
}

static FILE *open_regular(const char *path, size_t most, size_t *size, Error *error)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        fail_with_errno(path, error);
        return nullptr;
    }
    if (!S_ISREG(status.st_mode)) {
        error_set(error, "%s: is %s, not a file", path,
                  S_ISDIR(status.st_mode) ? "a folder" : "a device or a pipe");
        return nullptr;
    }
    if ((size_t)status.st_size > most) {
        error_set(error, "%s: is larger than the limit of %zu MiB", path, most / MEBIBYTE);
        return nullptr;
    }
    FILE *stream = fopen(path, "rb");
    if (!stream)
        fail_with_errno(path, error);
    *size = (size_t)status.st_size;
    return stream;
}

FILE *file_open(const char *path, size_t most, Error *error)
{
    size_t size;
    return open_regular(path, most, &size, error);
}

static bool read_into(FILE *stream, const char *path, Bytes *bytes, Error *error)
{
    bytes->size = fread(bytes->data, 1, bytes->size, stream);
    /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): fread gives no more than was asked. */
    bytes->data[bytes->size] = '\0';
    return !ferror(stream) || fail_with_errno(path, error);
}

static void drop_byte_order_mark(Bytes *bytes)
{
    /* Some tools add a mark to a file that has one already. */
    size_t length = 0;
    while (strncmp(bytes->data + length, BYTE_ORDER_MARK, 3) == 0)
        length += 3;
    if (length == 0)
        return;
    bytes->size -= length;
    memmove(bytes->data, bytes->data + length, bytes->size + 1);
}

bool file_read(const char *path, size_t most, Bytes *bytes, Error *error)
{
    *bytes = (Bytes){};
    FILE *stream = open_regular(path, most, &bytes->size, error);
    if (!stream)
        return false;
    bool done = false;
    if (!(bytes->data = system_allocate_bulk(bytes->size + 1)))
        error_set(error, "%s: out of memory", path);
    else
        done = read_into(stream, path, bytes, error);
    fclose(stream);
    if (!done) {
        free(bytes->data);
        *bytes = (Bytes){};
    }
    return done;
}

bool file_read_text(const char *path, size_t most, Bytes *bytes, Error *error)
{
    if (!file_read(path, most, bytes, error))
        return false;
    if (memchr(bytes->data, '\0', bytes->size)) {
        free(bytes->data);
        *bytes = (Bytes){};
        return FAIL(error, "%s: is not UTF-8 text (if it is UTF-16, save it as UTF-8)", path);
    }
    drop_byte_order_mark(bytes);
    return true;
}

bool file_peek(const char *path, char *start, size_t size, Error *error)
{
    start[0] = '\0';
    FILE *stream = file_open(path, SIZE_MAX, error);
    if (!stream)
        return false;
    Bytes bytes = {start, size - 1};
    bool done = read_into(stream, path, &bytes, error);
    fclose(stream);
    drop_byte_order_mark(&bytes);
    return done;
}

FILE *file_create(const char *path, Error *error)
{
    FILE *stream = fopen(path, "wb");
    if (!stream)
        fail_with_errno(path, error);
    return stream;
}

bool file_close(FILE *stream, const char *path, Error *error)
{
    bool written = !ferror(stream);
    return ((stream == stdout ? fflush(stream) : fclose(stream)) == 0 && written) ||
           fail_with_errno(path, error);
}

bool file_replace(const char *path, const char *text, Error *error)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !(old.st_mode & S_IWUSR))
        return FAIL(error, "%s: is read-only", path);
    /* A link stays a link. */
    if (!exists && lstat(path, &old) == 0)
        return FAIL(error, "%s: is a link that leads nowhere", path);
    char *real = realpath(path, nullptr);
    const char *target = real ? real : path;
    char *fresh = text_format("%s.%d.new", target, (int)getpid());
    FILE *stream = fresh ? fopen(fresh, "wb") : nullptr;
    if (stream && exists)
        fchmod(fileno(stream), old.st_mode & 0777);
    bool done =
        stream && fputs(text, stream) >= 0 && fflush(stream) == 0 && fsync(fileno(stream)) == 0;
    done = (stream && fclose(stream) == 0 && done && rename(fresh, target) == 0) ||
           fail_with_errno(path, error);
    if (!done && stream)
        remove(fresh);
    free(fresh);
    free(real);
    return done;
}

char *file_reserve(const char *stem, const char *ending, Error *error)
{
    for (int number = 1;; number++) {
        char *path = text_format("%s-%03d%s", stem, number, ending);
        FILE *stream = path ? fopen(path, "wbx") : nullptr;
        if (stream) {
            fclose(stream);
            return path;
        }
        bool taken = errno == EEXIST || fail_with_errno(path ? path : stem, error);
        free(path);
        if (!taken)
            return nullptr;
    }
}

size_t file_size(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (size_t)status.st_size : 0;
}

bool path_is_unused(const char *path)
{
    struct stat status;
    return lstat(path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

bool path_is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool paths_are_one_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_beside(const char *holder, const char *reference)
{
    int folder_length = *reference == '/' ? 0 : (int)(path_name(holder) - holder);
    char *path = text_format("%.*s%s", folder_length, holder, reference);
    if (!path)
        return nullptr;
    for (char *slash = path + folder_length; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return path;
}

bool folder_create(const char *path, Error *error)
{
    char *parent = text_format("%s/", path);
    if (!parent)
        return FAIL_NO_MEMORY(error);
    bool made = true;
    for (char *slash = parent; made && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        /* Whether it is there is asked last, since another run may be making it too. */
        made = mkdir(parent, 0777) == 0 || fail_with_errno(parent, error) || path_is_folder(parent);
        *slash = '/';
    }
    free(parent);
    return made;
}

bool folder_list(const char *path, TextList *names, Error *error)
{
    struct dirent **entries;
    int count = scandir(path, &entries, nullptr, alphasort);
    if (count < 0)
        return fail_with_errno(path, error);
    bool done = true;
    for (int i = 0; i < count; i++) {
        if (done && entries[i]->d_name[0] != '.')
            done = text_list_append(names, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return done || FAIL_NO_MEMORY(error);
}
