/* Runs the real program in a pseudo-terminal, over a modelled link, and reads its screen. */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include <stdbool.h>

#include "base/vec2.h"
#include "support/pty_job.h"
#include "support/pty_link.h"
#include "support/pty_screen.h"

#define PTY_UP "\033[A"
#define PTY_DOWN "\033[B"
#define PTY_RIGHT "\033[C"
#define PTY_LEFT "\033[D"

/* Waits end as soon as they can, so this only has to outlast a busy machine. */
#define PTY_PATIENCE 15.0

enum pty_state { PTY_RUNNING, PTY_STOPPED, PTY_EXITED, PTY_KILLED };

struct pty {
    struct pty_job job;
    struct pty_screen *screen;
    struct pty_link down, up;
    char *own_home;

    enum pty_state state;
    int code; /* the exit status, or the signal that killed it */

    bool mute;   /* these two may be changed at any time */
    bool frozen; /* nothing is read from the program */

    double started_at, output_at;
    size_t bytes;      /* from the program; these three may be reset */
    int frames;        /* bursts of them, after 4 ms of silence */
    double worst_wait; /* of any byte, in the link's queue */
};

/* pty_start((struct pty_setup){.arguments = {"centipede", "--seed", "1"}}) */
struct pty *pty_start(struct pty_setup setup);
void pty_free(struct pty *pty);

void pty_type(struct pty *pty, const char *keys);
void pty_resize(struct pty *pty, int cols, int rows);
void pty_signal(struct pty *pty, int number);

/* Closes the terminal without any signal. */
void pty_vanish(struct pty *pty);

/* Moves bytes both ways, waiting at most that long for something to happen. */
void pty_step(struct pty *pty, double seconds);
void pty_run_for(struct pty *pty, double seconds);

/* Runs until the condition holds; false if it has not within PTY_PATIENCE. */
bool pty_wait(struct pty *pty, bool (*condition)(struct pty *pty, const void *data),
              const void *data);
bool pty_wait_for_text(struct pty *pty, const char *text);
bool pty_wait_for_no_text(struct pty *pty, const char *text);

/* Also waits for all that the program wrote to arrive. */
bool pty_wait_for_state(struct pty *pty, enum pty_state state);

/* Until the link is empty and nothing has been written for that long. */
bool pty_wait_for_rest(struct pty *pty, double seconds);

const char *pty_text(struct pty *pty);

/* The cell where the text first starts, at or below a row; x is -1 if it is not there. */
struct point pty_find(struct pty *pty, const char *text, int first_row);

/* Once the program has ended or stopped: the name of something that the shell would find wrong,
 * such as a mode left on or input left unread; or null. */
const char *pty_leftover(struct pty *pty);

/* A new, empty folder, and its removal with all it holds. */
char *pty_folder_new(void);
void pty_folder_free(char *path);

#endif
