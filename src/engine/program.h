/* The process that --program names, and the lines that pass to and from it. */
#ifndef ENGINE_PROGRAM_H
#define ENGINE_PROGRAM_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "engine/options.h"

/* --program, --program-timeout and --program-log. None of them is ever taken from a file. */
extern const struct option_spec program_options[];

struct program;

enum program_state {
    PROGRAM_LINE,    /* it has written a line */
    PROGRAM_WAITING, /* only from program_poll() */
    PROGRAM_ENDED,   /* with status 0; the error is filled, for callers that wanted more */
    PROGRAM_FAILED   /* it stalled, crashed or wrote too long a line */
};

/* Runs the command with the shell. */
struct program *program_start(const struct options *options, struct error *err);

/* Closes its input, lets it end unless it has failed, and kills what is left. Takes null too. */
void program_stop(struct program *program);

/*
 * Sends one line, given without its newline. It never blocks: what the pipe has no room for is sent
 * during later reads.
 */
void program_send(struct program *program, const char *line);

/* As program_send(), for protocols with one answer to each line. Fails on a surplus answer. */
bool program_ask(struct program *program, const char *line, struct error *err);

/* The next line that is not blank, trimmed. It is good until the next call. */
enum program_state program_read(struct program *program, const char **line, struct error *err);

/* As program_read(), but it waits only two milliseconds. */
enum program_state program_poll(struct program *program, const char **line, struct error *err);

/* Reads the last line as exactly `count` finite numbers, parted by blanks or commas. */
bool program_numbers(const struct program *program, double *numbers, size_t count);

/* Fails the program, with an error that its last line is not what was `expected`. Returns false. */
bool program_refuse(struct program *program, const char *expected, struct error *err);

#endif
