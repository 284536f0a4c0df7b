/* Whole files in and out, and the paths that lead to them. Every error from here starts with the
 * file's name. Only regular files are read: a device or a pipe is refused, never waited on. */
#pragma once

#include "gambol/error.h"
#include "gambol/text.h"

#include <stddef.h>
#include <stdio.h>

enum { MEBIBYTE = 1 << 20 };

/* A zero byte follows the data, so that it can be read as a string. Free `data`. */
typedef struct {
    char *data;
    size_t size;
} Bytes;

bool file_read(const char *path, size_t most, Bytes *bytes, Error *error);
/* As file_read for UTF-8 text: a byte order mark is dropped, and zero bytes are refused. */
bool file_read_text(const char *path, size_t most, Bytes *bytes, Error *error);
/* Up to `size - 1` bytes from the start, as a string without a byte order mark. */
bool file_peek(const char *path, char *start, size_t size, Error *error);

/* For reading a large file piece by piece. */
FILE *file_open(const char *path, size_t most, Error *error);
FILE *file_create(const char *path, Error *error);
/* Closes the stream (standard output is only flushed), and fails if any write to it did. */
bool file_close(FILE *stream, const char *path, Error *error);
/* Writes the text beside the file and renames it, so that a failure leaves the old file whole. */
bool file_replace(const char *path, const char *text, Error *error);
/* Makes the first of STEM-001ENDING, STEM-002ENDING and so on that does not exist, empty, and
 * returns its path for the caller to free. */
char *file_reserve(const char *stem, const char *ending, Error *error);

/* 0 if there is no such file. */
size_t file_size(const char *path);
/* True only if nothing at all has this name, as opposed to something that cannot be read. */
bool path_is_unused(const char *path);
bool path_is_file(const char *path);
bool path_is_folder(const char *path);
bool paths_are_one_file(const char *a, const char *b);
/* The part after the last slash. */
const char *path_name(const char *path);
/* Where `reference`, as written in the file `holder`, leads. Backslashes count as slashes. The
 * caller frees it; null if memory is short. */
char *path_beside(const char *holder, const char *reference);
/* Makes the folder and its parents, unless they exist. */
bool folder_create(const char *path, Error *error);
/* The names in a folder, sorted, without those that start with a dot. */
bool folder_list(const char *path, TextList *names, Error *error);
