/* What every test program includes: cmocka, a few more assertions, seeded dice and a scratch
 * folder that is removed when the program ends. */
#pragma once

#include "dice.h"
#include "gambol/array.h"
#include "gambol/error.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include <cmocka.h>

/* Tells the analyser what cmocka's header does not: a failed assertion never returns. */
#ifdef __clang_analyzer__
#include <stdlib.h>
#undef assert_true
#undef assert_false
#undef assert_non_null
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_false(condition) assert_true(!(condition))
#define assert_non_null(pointer) assert_true(pointer)
#endif

#define assert_near(got, wanted, within) check_near(got, wanted, within, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
/* For a call that takes the Error `error`: shows the message if the call fails. */
#define assert_done(call, error) assert_true((call) || report_failure(&(error)))

void check_near(double got, double wanted, double within, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);
static inline bool report_failure(const Error *error)
{
    print_error("%s\n", error->message);
    return false;
}

/* These paths last until the program ends. `name` may hold folders, which are made. */
const char *scratch_path(const char *name);
const char *scratch_bytes(const char *name, const void *data, size_t size);
const char *scratch_text(const char *name, const char *text);
