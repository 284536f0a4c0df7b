/* Whatever can fail takes an Error last and returns false or null, having freed what it took. The
 * message is one line for a player to read: "FILE: line 3: cause". The innermost function states
 * the cause, and those around it put the place and the file in front. */
#pragma once

typedef struct {
    char message[1024];
} Error;

[[gnu::format(printf, 2, 3)]]
void error_set(Error *error, const char *format, ...);
/* Puts the text and ": " before the message. */
[[gnu::format(printf, 2, 3)]]
void error_prefix(Error *error, const char *format, ...);

/* The same as expressions that are false, for `return FAIL(error, ...)`. As macros they let
 * compilers and analysers see the value. */
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)
#define FAIL_IN(error, ...) (error_prefix(error, __VA_ARGS__), false)
#define FAIL_NO_MEMORY(error) FAIL(error, "out of memory")
