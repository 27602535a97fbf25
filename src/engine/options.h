/*
 * The values of a command's options, and where each came from. They are looked up by name; asking
 * for an unknown name, or for a value of the wrong kind, is a bug and fails an assertion.
 */
#ifndef ENGINE_OPTIONS_H
#define ENGINE_OPTIONS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/number.h"
#include "base/text.h"
#include "base/vec2.h"
#include "engine/option_spec.h"

/* A value replaces one from the same or an earlier source, and is ignored after a later one. */
enum option_source { FROM_DEFAULT, FROM_SETTINGS, FROM_FILE, FROM_USER };

struct options;

struct options *options_new(void);
struct options *options_copy(const struct options *options);
void options_free(struct options *options);

/* Of two options with one name, the first added stands. */
void options_add_table(struct options *options, const struct option_spec *table);

size_t options_count(const struct options *options);
const struct option_spec *options_spec_at(const struct options *options, size_t index);

/* Null if there is no such option. */
const struct option_spec *options_find(const struct options *options, const char *name);

/* Checks and stores a value as typed. The error names the option but no file. */
bool options_set(struct options *options, const char *name, const char *value,
                 enum option_source source, struct error *err);

/* For values that the program works out: a number, flag or choice index, kept within bounds. */
void options_set_number(struct options *options, const char *name, double value,
                        enum option_source source);
void options_set_pair(struct options *options, const char *name, struct vec2 value,
                      enum option_source source);

/* Copies every value that `other` has from that source. */
void options_take_from(struct options *options, const struct options *other,
                       enum option_source source);

/* Copies the values in which `after` differs from `before`. All three have the same tables. */
void options_take_changes(struct options *options, const struct options *before,
                          const struct options *after);

/* Both must have the same tables. */
bool options_are_equal(const struct options *a, const struct options *b);

/* Restores the default. */
void options_unset(struct options *options, const char *name);

/*
 * Applies the `key value` lines that name options, and clears them, leaving the rest of the text
 * to another reader.
 */
bool options_take_lines(struct options *options, struct text *text, enum option_source source,
                        struct error *err);

/* What options_take_lines() accepts, then `more` (or null), for keyvalue_judge_unknown(). Free it.
 */
const char **options_file_keys(const struct options *options, const char *const *more);

/* Which options have been read, from any copy and on any thread. Start with all zero. */
struct option_reads {
    atomic_bool is_read[128];
};

/* `reads` must outlive these options and all that are copied from them hereafter. */
void options_track_reads(struct options *options, struct option_reads *reads);

/* True also where reads are not tracked. Asking whether it has a value does not read it. */
bool options_was_read(const struct options *options, const char *name);

/* Whether there is a value, if only a fallback. Without one, the readers give 0 or null. */
bool options_has(const struct options *options, const char *name);
enum option_source options_source(const struct options *options, const char *name);

/* As options_has() and options_flag(), but false if the command has no such option. */
bool options_has_if_known(const struct options *options, const char *name); /* a value */
bool options_flag_if_known(const struct options *options, const char *flag);

bool options_flag(const struct options *options, const char *name);
int64_t options_integer(const struct options *options, const char *name);
double options_real(const struct options *options, const char *name); /* or angle */
int options_choice(const struct options *options, const char *name);  /* or of a flag that is on */
struct vec2 options_pair(const struct options *options, const char *name); /* or size */
uint64_t options_seed(const struct options *options, const char *name);
const char *options_text(const struct options *options, const char *name); /* or path */

/* A value of any kind exactly as it was typed, or null if the program set it. */
const char *options_typed(const struct options *options, const char *name);

/* A value of any kind but text and path, as it could be typed, to `digits` digits. */
struct number_text options_show(const struct options *options, const char *name, int digits);

#endif
