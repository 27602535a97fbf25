/*
 * The declaration of an option. Tables of these drive the parsing of command lines and files,
 * --help, the man pages and shell completion.
 */
#ifndef ENGINE_OPTION_SPEC_H
#define ENGINE_OPTION_SPEC_H

#include <stdbool.h>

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
    const char *fallback;       /* the default, as it would be typed; null for none */
    const char *fallback_help;  /* if not null, said in place of "default FALLBACK" */
    const char *implied;        /* if not null, the value when none follows */
    const char *help;           /* lower case, no full stop; the fallback is added to it */
    const char *const *choices; /* null-terminated; for a flag with `implied`, ways of being on */
    double least, most;         /* bounds of every number in the value */
    enum option_kind kind;
    bool above_least;  /* `least` itself is refused */
    bool may_be_empty; /* on the command line, "" is then the same as leaving it out */
    /* If it is given, there may be many operands, and a folder stands for its files. */
    bool takes_folders;
    /* Its name is an everyday word, so a caption anywhere in a file may start with it. */
    bool is_common_word;
    bool command_only; /* never taken from a file */
};

/* Whether a level, the settings or a recording may set it. Any of them may come from a stranger. */
static inline bool option_is_allowed_in_files(const struct option_spec *spec)
{
    return !spec->command_only && spec->kind != OPTION_PATH;
}

#endif
