/* A program in a pseudo-terminal, under a stand-in for the shell: without a parent in the same
 * session, Ctrl-Z would be ignored. */
#ifndef SUPPORT_PTY_JOB_H
#define SUPPORT_PTY_JOB_H

#include <stdbool.h>
#include <sys/types.h>
#include <termios.h>

enum { PTY_MOST_ARGUMENTS = 32 };

/* No system numbers its signals higher. */
enum { PTY_LAST_SIGNAL = 128 };

/* Whatever is left out has a default. */
struct pty_setup {
    const char *arguments[PTY_MOST_ARGUMENTS];
    const char *program; /* ./cellcade */
    int (*body)(void);   /* runs instead of a program, and gives the exit status */
    const char *input;   /* a file for standard input, instead of the terminal */
    const char *home;    /* a folder of its own, removed afterwards */
    const char *term;    /* xterm-256color; "" for none */
    const char *locale;  /* C */
    int cols, rows;      /* 80x24 */

    double rate;       /* bytes a second towards the screen; no limit */
    double round_trip; /* seconds */
    bool kitty;        /* it speaks the kitty keyboard protocol, and has synchronized output */
    bool mute;         /* it answers no query */
};

struct pty_job {
    int master;  /* -1 once closed */
    int slave;   /* kept open, to see what the shell would */
    int reports; /* each change in the program's state, as a status from waitpid() */
    pid_t shell, pid;
    struct termios first_modes;
};

/* The set-up has its defaults filled in. Aborts if the system will not oblige. */
struct pty_job pty_job_start(const struct pty_setup *setup);
void pty_job_resize(const struct pty_job *job, int cols, int rows);

/* Kills the program unless it has ended. */
void pty_job_end(struct pty_job *job, bool has_ended);

#endif
