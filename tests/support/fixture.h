/* Running the program within a test: a command line, a scene, a picture, a scratch folder. */
#ifndef SUPPORT_FIXTURE_H
#define SUPPORT_FIXTURE_H

#include "engine/launch.h"

/* What a command printed. Good until the next run. */
struct run {
    enum mode_outcome status;
    const char *out;
    const char *errors;
};

/* Words are split at spaces, except within single quotes: run_command("maze --size 40x12"). */
struct run run_command(const char *format, ...) PRINTF_LIKE(1, 2);

/* Asserts status 2, no output, and one line of error that contains `cause`. */
void assert_refused(struct run run, const char *cause);

/* The number after the first "key": in JSON, or NaN for null. The key must be there. */
double json_field(const char *json, const char *key);

/* Compares with tests/NAME.txt, or rewrites that file if UPDATE_PICTURES is set. */
void assert_picture(const char *picture, const char *name);

/*
 * A folder that goes when the test program ends. From its first use, which running a command or
 * a scene is, it is also HOME and the XDG folders. The paths are good until then too.
 */
const char *scratch_path(const char *name);
const char *scratch_bytes(const char *name, const void *bytes, size_t size);
const char *scratch_file(const char *name, const char *text);

/* A command on a screen, without a terminal. Its clock moves only when told to. */
struct stage {
    struct session session;
    struct options *command_line;
    struct launch *launch;
    struct scene *scene;
    struct point size; /* 80x24 at first */
    int64_t now_us, wake_us;
    char *screen;
};

struct stage *stage_open(const char *format, ...) PRINTF_LIKE(1, 2);
void stage_close(struct stage *stage);

/* Draws first, as a terminal would have. */
void stage_send(struct stage *stage, struct event event);
void stage_press(struct stage *stage, uint32_t key);
void stage_type(struct stage *stage, const char *keys);

/* Advances whenever the scene asks to, without drawing. */
void stage_wait(struct stage *stage, double seconds);

/* The glyphs on the screen, good until the stage is next used. */
const char *stage_screen(struct stage *stage);

#endif
