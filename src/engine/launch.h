/*
 * A launch is a command that has been opened: its mode, its options, its loaded operands and the
 * subject that the mode made of them. The command line and the menu both start here.
 */
#ifndef ENGINE_LAUNCH_H
#define ENGINE_LAUNCH_H

#include <stdatomic.h>

#include "engine/builtin.h"
#include "engine/mode.h"

struct launch {
    const struct mode *mode;
    struct options *options;
    struct input *inputs;
    size_t input_count;
    const char *const *words; /* the caller's operands, if the mode takes them as words */
    size_t word_count;
    char **many_operands; /* as typed, if an option takes folders and there are many; or null */
    struct mode_subject subject;
    const struct builtin *level; /* if the input is one */
    struct options *given;       /* the options before the level added to them */
    struct input_title title;    /* of its inputs */
    size_t operand_count;        /* of the inputs, those that were asked for by name */
    atomic_int holders;
};

/* The mode of that name in a null-terminated list, such as the session's; or null. */
const struct mode *launch_find_mode(const struct mode *const *modes, const char *name);

/* The mode's options and the general ones, at their defaults. */
struct options *launch_options(const struct mode *mode);

/*
 * Loads the operands, each a file, "-" or a built-in level (in a kiosk, only that), and opens
 * them. It takes over `options`, even if it fails.
 */
struct launch *launch_open(const struct mode *mode, const char *const *operands, size_t count,
                           struct options *options, const struct session *session,
                           struct error *err);

/* The same for a built-in level (null for the default one), and for a copy of bytes in memory. */
struct launch *launch_open_level(const struct mode *mode, const struct builtin *level,
                                 struct options *options, struct error *err);
struct launch *launch_open_input(const struct mode *mode, const struct input *input,
                                 struct options *options, struct error *err);

/* An operand as it would be typed. */
const char *launch_operand(const struct launch *launch, size_t index);

/* The same command, with its files read again. */
struct launch *launch_reopen(const struct launch *launch, struct error *err);
bool launch_has_files(const struct launch *launch);

/* Adds a reference, from any thread. Each reference, and the first, needs a launch_close(). */
struct launch *launch_hold(struct launch *launch);
void launch_close(struct launch *launch);

bool launch_is_game(const struct launch *launch);

#endif
