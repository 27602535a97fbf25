/* cmocka, with the headers it needs and the assertions it lacks. */
#ifndef SUPPORT_CHECK_H
#define SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* A failed assertion does not return; the analyser cannot see that through cmocka's longjmp. */
#ifdef __clang_analyzer__
#include <stdlib.h>
#undef assert_true
#undef assert_false
#undef assert_non_null
#undef fail
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_false(condition) assert_true(!(condition))
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define fail() abort()
#endif

/* Defines a test that takes no fixture. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* These compare doubles and fail on NaN, unlike assert_float_equal() in cmocka 1.1.5. */
#define assert_near(actual, expected, tolerance) \
    check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
#define assert_relative(actual, expected, fraction) \
    check_relative(actual, expected, fraction, #actual, __FILE__, __LINE__)
#define assert_at_most(actual, limit) \
    check_order(actual, limit, #actual, #limit, __FILE__, __LINE__)
#define assert_at_least(actual, limit) \
    check_order(limit, actual, #limit, #actual, __FILE__, __LINE__)

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

/*
 * How many seeds or sizes a test tries: `quick`, or `full` if CELLCADE_TEST_FULL is set, as it is
 * by ".ci/run full".
 */
int effort(int quick, int full);

void check_near(double actual, double expected, double tolerance, const char *name,
                const char *file, int line);
void check_relative(double actual, double expected, double fraction, const char *name,
                    const char *file, int line);
void check_order(double low, double high, const char *low_name, const char *high_name,
                 const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

#endif
