/* A mode is one command: its options, and the study or game that its operands open as. */
#ifndef ENGINE_MODE_H
#define ENGINE_MODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include "base/error.h"
#include "base/input.h"
#include "engine/common_options.h"
#include "engine/game.h"
#include "engine/options.h"
#include "engine/scene.h"
#include "engine/session.h"
#include "engine/study.h"

/* The exit status. OUTCOME_NO is a valid but negative answer, such as "there is no route". */
enum mode_outcome { OUTCOME_DONE, OUTCOME_NO, OUTCOME_FAILED };

struct launch;

/*
 * A subject is what a mode makes of its operands: its own data, such as a parsed level, and the
 * study or game, or both, that works on that data. The game is run if there is no study, or under
 * --play or --bot.
 */
struct mode_subject {
    const struct study *study;
    const struct game *game;
    void *data;
    void (*release)(void *data); /* or null */

    /* If not null, this scene replaces the viewer, for work that is watched as it goes. */
    struct scene *(*show)(struct launch *launch, struct session *session, struct error *err);

    /*
     * The level that a recording must embed, if the operand alone would not open the same one
     * again, as with a generated level. Otherwise zeros. The launch frees it.
     */
    struct input level;
};

/* Where and how to print. */
struct mode_printer {
    FILE *out;
    enum output_format format;
    struct point size;
    bool size_is_given;
    bool is_terminal;
    int colours; /* how many the output can show */
};

struct key_group {
    const char *title; /* "Keys of the labyrinth" */
    const struct key_spec *keys;
};

enum menu_section { MENU_PLAY, MENU_WATCH, MENU_OTHER };

/* A line of the main menu. If the mode has built-in levels, it leads to a list of them. */
struct menu_item {
    enum menu_section section;
    const char *label;          /* null ends a table */
    const char *option, *value; /* that it adds to the command; the value is null for a flag */
    const char *description;    /* lower case; null for the mode's summary */
};

/* A row of the settings screen, for a flag, a choice or a small range of whole numbers. */
struct menu_setting {
    const char *label;  /* null ends a table */
    const char *option; /* null for a heading */
};

#define MENU_PLAY_LEVELS(label)                                                               \
    {                                                                                         \
        MENU_PLAY, label, "play", NULL, "steer it yourself, and beat your best on each level" \
    }

struct mode {
    const char *name;           /* also its folder of built-in levels, under data/ */
    const char *operands;       /* for the usage line: "[FILE or LEVEL]" */
    const char *summary;        /* lower case, no full stop */
    const char *play_level;     /* the built-in level for --play, if not the first */
    const char *operand_option; /* an option that replaces the operand, as --sine does; or null */
    size_t least_operands, most_operands;
    bool has_word_operands; /* they name no file or level, and are kept as the launch's `words` */
    const struct option_spec *const *options; /* null-terminated, or null */
    const struct key_group *keys;             /* for the manual; ends with a null title; or null */
    const struct menu_item *menu_items;       /* or null */
    const struct menu_setting *menu_settings; /* or null */

    /* A level to play instead of `play_level`, if the options do not suit that. May be null. */
    const char *(*level_for_options)(const struct options *options);

    /*
     * Reads the operands; with none, it is given the first built-in level, if there is one and
     * `operand_option` has no value. The inputs outlive the subject. It applies a level's own
     * options as FROM_FILE. May be null.
     */
    bool (*open)(struct mode_subject *subject, const struct input *inputs, size_t count,
                 struct options *options, struct error *err);

    /* A command that is neither study nor game has these instead. Either may be null. */
    struct scene *(*show)(struct launch *launch, struct session *session, struct error *err);
    enum mode_outcome (*print)(struct launch *launch, struct session *session,
                               const struct mode_printer *printer, struct error *err);
};

#endif
