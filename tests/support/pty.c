#include "support/pty.h"

#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/maths.h"
#include "base/memory.h"
#include "support/measure.h"

char *pty_folder_new(void)
{
    char *path = memory_copy_string("/tmp/cellcade-XXXXXX");
    if (!mkdtemp(path))
        abort();
    return path;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void pty_folder_free(char *path)
{
    if (path)
        nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(path);
}

struct pty *pty_start(struct pty_setup setup)
{
    struct pty *pty = memory_new(1, sizeof *pty);
    if (!setup.home)
        setup.home = pty->own_home = pty_folder_new();
    setup.program = setup.program ? setup.program : "./cellcade";
    setup.term = setup.term ? setup.term : "xterm-256color";
    setup.locale = setup.locale ? setup.locale : "C";
    setup.cols = setup.cols ? setup.cols : 80;
    setup.rows = setup.rows ? setup.rows : 24;

    pty->screen = pty_screen_new(setup.cols, setup.rows, setup.kitty);
    pty->down.rate = setup.rate;
    pty->down.delay = pty->up.delay = setup.round_trip / 2.0;
    pty->mute = setup.mute;
    pty->job = pty_job_start(&setup);
    pty->started_at = measure_wall_seconds();
    return pty;
}

void pty_free(struct pty *pty)
{
    pty_job_end(&pty->job, pty->state == PTY_EXITED || pty->state == PTY_KILLED);
    pty_screen_free(pty->screen);
    pty_link_free(&pty->down);
    pty_link_free(&pty->up);
    pty_folder_free(pty->own_home);
    free(pty);
}

void pty_type(struct pty *pty, const char *keys)
{
    pty_link_send(&pty->up, keys, strlen(keys), measure_wall_seconds());
}

void pty_resize(struct pty *pty, int cols, int rows)
{
    pty_screen_resize(pty->screen, cols, rows);
    pty_job_resize(&pty->job, cols, rows);
}

void pty_signal(struct pty *pty, int number)
{
    if (number == SIGCONT && pty->state == PTY_STOPPED)
        pty->state = PTY_RUNNING;
    kill(pty->job.pid, number);
}

void pty_vanish(struct pty *pty)
{
    close(pty->job.master);
    pty->job.master = -1;
}

static bool take_output(struct pty *pty)
{
    char bytes[4096];
    const ssize_t count = read(pty->job.master, bytes, sizeof bytes);
    if (count <= 0)
        return false;
    const double now = measure_wall_seconds();
    pty->worst_wait = fmax(pty->worst_wait, pty_link_send(&pty->down, bytes, (size_t)count, now));
    pty->bytes += (size_t)count;
    pty->frames += now - pty->output_at > 0.004;
    pty->output_at = now;
    return true;
}

static void take_report(struct pty *pty)
{
    int status = 0;
    if (read(pty->job.reports, &status, sizeof status) != sizeof status)
        abort();
    pty->state = WIFSTOPPED(status) ? PTY_STOPPED : WIFEXITED(status) ? PTY_EXITED : PTY_KILLED;
    pty->code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
}

static void deliver(struct pty *pty, double now)
{
    char bytes[1024];
    for (size_t count = 0; (count = pty_link_receive(&pty->down, bytes, sizeof bytes, now)) > 0;) {
        pty_screen_feed(pty->screen, bytes, count);
        if (!pty->mute)
            pty_link_send(&pty->up, pty->screen->replies, pty->screen->reply_length, now);
        pty->screen->reply_length = 0;
    }
    /* What the terminal does not take now is offered again. */
    const size_t count = pty_link_receive(&pty->up, bytes, sizeof bytes, now);
    if (count > 0 && pty->job.master >= 0) {
        const ssize_t written = write(pty->job.master, bytes, count);
        pty->up.first -= count - (written > 0 ? (size_t)written : 0);
    }
}

void pty_step(struct pty *pty, double seconds)
{
    const double next = fmin(pty_link_next_arrival(&pty->down), pty_link_next_arrival(&pty->up));
    const double wait = clamp(next - measure_wall_seconds(), 0.0, seconds);
    struct pollfd sources[] = {{pty->frozen ? -1 : pty->job.master, POLLIN, 0},
                               {pty->job.reports, POLLIN, 0}};
    poll(sources, COUNT_OF(sources), (int)ceil(1000.0 * wait));

    if (sources[0].revents)
        take_output(pty);
    if (sources[1].revents) {
        take_report(pty);
        while (sources[0].fd >= 0 && take_output(pty))
            continue;
    }
    deliver(pty, measure_wall_seconds());
}

void pty_run_for(struct pty *pty, double seconds)
{
    const double end = measure_wall_seconds() + seconds;
    while (measure_wall_seconds() < end)
        pty_step(pty, end - measure_wall_seconds());
}

bool pty_wait(struct pty *pty, bool (*condition)(struct pty *pty, const void *data),
              const void *data)
{
    const double end = measure_wall_seconds() + PTY_PATIENCE;
    while (!condition(pty, data)) {
        if (measure_wall_seconds() > end)
            return false;
        pty_step(pty, 0.02);
    }
    return true;
}

static bool shows(struct pty *pty, const void *text)
{
    return strstr(pty_text(pty), text) != NULL;
}

static bool lacks(struct pty *pty, const void *text)
{
    return !shows(pty, text);
}

static bool link_is_empty(const struct pty *pty)
{
    return isinf(pty_link_next_arrival(&pty->down)) && isinf(pty_link_next_arrival(&pty->up));
}

static bool is_in_state(struct pty *pty, const void *state)
{
    return pty->state == *(const enum pty_state *)state && link_is_empty(pty);
}

static bool is_at_rest(struct pty *pty, const void *seconds)
{
    return link_is_empty(pty) && measure_wall_seconds() - pty->output_at > *(const double *)seconds;
}

bool pty_wait_for_text(struct pty *pty, const char *text)
{
    return pty_wait(pty, shows, text);
}

bool pty_wait_for_no_text(struct pty *pty, const char *text)
{
    return pty_wait(pty, lacks, text);
}

bool pty_wait_for_state(struct pty *pty, enum pty_state state)
{
    return pty_wait(pty, is_in_state, &state);
}

bool pty_wait_for_rest(struct pty *pty, double seconds)
{
    pty_run_for(pty, seconds);
    return pty_wait(pty, is_at_rest, &seconds);
}

const char *pty_text(struct pty *pty)
{
    return pty_screen_text(pty->screen);
}

struct point pty_find(struct pty *pty, const char *text, int first_row)
{
    struct point cell = {0, 0};
    for (const char *at = pty_text(pty); *at; at++) {
        if (cell.y >= first_row && strncmp(at, text, strlen(text)) == 0)
            return cell;
        if (*at == '\n')
            cell = (struct point){0, cell.y + 1};
        else
            cell.x += (*at & 0xc0) != 0x80;
    }
    return (struct point){-1, -1};
}

/* Input without a newline shows only when lines are not being edited. */
static bool has_unread_input(int slave, struct termios modes)
{
    struct termios raw = modes;
    raw.c_lflag &= ~(tcflag_t)ICANON;
    raw.c_cc[VMIN] = raw.c_cc[VTIME] = 0;
    char byte = 0;
    tcsetattr(slave, TCSANOW, &raw);
    const bool found = read(slave, &byte, 1) > 0;
    tcsetattr(slave, TCSANOW, &modes);
    return found;
}

const char *pty_leftover(struct pty *pty)
{
    const struct termios *first = &pty->job.first_modes;
    struct termios modes;
    if (tcgetattr(pty->job.slave, &modes) != 0 || modes.c_iflag != first->c_iflag ||
        modes.c_oflag != first->c_oflag || modes.c_lflag != first->c_lflag ||
        memcmp(modes.c_cc, first->c_cc, sizeof modes.c_cc) != 0)
        return "line settings";
    if (fcntl(pty->job.slave, F_GETFL) & O_NONBLOCK)
        return "non-blocking output";
    if (has_unread_input(pty->job.slave, modes))
        return "unread input";
    return pty_screen_leftover(pty->screen);
}
