/* Failures, as one line for the user: the place, the fault, and what would work. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

struct error {
    char message[1024]; /* may quote users' text, so whoever shows it makes it printable */
};

/* Replaces the message. Returns false, so that a caller can `return error_set(...)`. */
bool error_set(struct error *err, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts text, usually a place such as "FILE:LINE: ", before the message. Returns false. */
bool error_prefix(struct error *err, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
