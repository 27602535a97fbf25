/*
 * An option is declared once, in a table that drives the command line, level files, --help, the
 * man page and shell completion. Values are looked up by name; a wrong name or kind is a bug.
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

enum option_kind {
    OPTION_FLAG, /* alone, or with on, off, yes, no, true, false, 1, 0 or any of `choices` */
    OPTION_INTEGER,
    OPTION_REAL,
    OPTION_ANGLE,  /* typed and bounded in degrees, or typed with "rad"; read in radians */
    OPTION_CHOICE, /* one of `choices` */
    OPTION_PAIR,   /* X,Y */
    OPTION_SIZE,   /* WxH, whole numbers */
    OPTION_SEED,   /* 0 to 2^64 - 1 */
    OPTION_TEXT,
    OPTION_PATH /* never taken from a file */
};

/* A table of these ends with a null name. */
struct option_spec {
    const char *name;           /* "ball-radius" */
    const char *value_name;     /* "METRES" */
    const char *fallback;       /* as it would be typed, or null for no value */
    const char *fallback_help;  /* if not null, said in place of "default FALLBACK" */
    const char *implied;        /* if not null, the value when none follows */
    const char *help;           /* lower case, no full stop; the fallback is added to it */
    const char *const *choices; /* null-terminated; for a flag with `implied`, ways of being on */
    double least, most;         /* bounds of every number in the value */
    enum option_kind kind;
    bool above_least;  /* `least` itself is refused */
    bool may_be_empty; /* on the command line, "" is then the same as leaving it out */
    bool
        takes_folders; /* if it is given, operands may be many, and a folder stands for its files */
    bool
        is_common_word; /* so a caption may start with it anywhere in a file, not only at the top */
    bool command_only;  /* never taken from a file */
};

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

/* Takes every value that `other` has from that source. */
void options_take_from(struct options *options, const struct options *other,
                       enum option_source source);

/* Takes the values in which `after` differs from `before`. All three were copied from one. */
void options_take_changes(struct options *options, const struct options *before,
                          const struct options *after);

/* Of two sets that were copied from one. */
bool options_are_equal(const struct options *a, const struct options *b);

/* Back to the fallback. */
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

/* Which options have had their values read, from any copy and on any thread. Start with all zero.
 */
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

/* For code that serves every command: false also where the command has no such option. */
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
