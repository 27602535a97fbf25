#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/memory.h"
#include "term/tty.h"

static void on_ending(int number);
static void on_note(int number);
static void on_crash(int number);
static void on_watch(int number);

static const struct {
    int number;
    void (*handler)(int);
} caught[] = {
    {SIGINT, on_ending}, {SIGTERM, on_ending}, {SIGHUP, on_ending}, {SIGQUIT, on_ending},
    {SIGWINCH, on_note}, {SIGTSTP, on_note},   {SIGCONT, on_note},  {SIGVTALRM, on_watch},
    {SIGSEGV, on_crash}, {SIGBUS, on_crash},   {SIGFPE, on_crash},  {SIGILL, on_crash},
    {SIGABRT, on_crash},
};

enum { DEADLINE_SECONDS = 2 };

static struct sigaction previous[COUNT_OF(caught)];
static int notes[2] = {-1, -1}; /* a pipe */
static volatile sig_atomic_t ending, loop_has_turned, has_deadline;

static void send_note(unsigned char note)
{
    const int saved = errno;
    if (write(notes[1], &note, 1) < 0) /* full, so the loop will wake anyway */
        errno = saved;
}

static void on_note(int number)
{
    send_note(number == SIGWINCH ? NOTE_RESIZED : number == SIGTSTP ? NOTE_STOP : NOTE_CONTINUED);
}

static void on_ending(int number)
{
    if (!ending && has_deadline)
        alarm(DEADLINE_SECONDS);
    if (!ending)
        ending = number;
    if (notes[1] >= 0)
        send_note(0);
}

static void restore_handler(int number)
{
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        if (caught[i].number == number)
            sigaction(number, &previous[i], NULL);
    }
}

static void on_crash(int number)
{
    tty_leave();
    restore_handler(number);
    raise(number);
}

/* Ends a long calculation that nobody is waiting for. */
static void on_watch(int number)
{
    (void)number;
    const int saved = errno;
    if (!loop_has_turned && ending)
        on_crash(ending);
    else if (!loop_has_turned && tty_is_gone())
        _exit(0);
    loop_has_turned = false;
    errno = saved;
}

/* The timer counts processor time, so it wakes nothing at rest, and spares a loop that is only
 * waiting its turn and would have saved the game. */
static void set_watch(bool on)
{
    const struct timeval period = {.tv_usec = on ? 200000 : 0};
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){period, period}, NULL);
}

/* A signal that was being ignored, as under nohup, stays so. */
static void catch_one(size_t i)
{
    struct sigaction action = {.sa_handler = caught[i].handler, .sa_flags = SA_ONSTACK}, old;
    sigemptyset(&action.sa_mask);
    sigaction(caught[i].number, NULL, &old);
    if (old.sa_handler == caught[i].handler)
        return;
    previous[i] = old;
    if (old.sa_handler != SIG_IGN)
        sigaction(caught[i].number, &action, NULL);
}

/* So that the terminal is restored even when the stack has overflowed. */
static void provide_stack(void)
{
    static char memory[1 << 17];
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = memory, .ss_size = sizeof memory}, NULL);
}

bool signals_catch(struct error *err)
{
    if (pipe(notes) != 0)
        return error_set(err, "cannot make a pipe: %s", strerror(errno));
    for (int end = 0; end < 2; end++)
        fcntl(notes[end], F_SETFL, O_NONBLOCK);
    provide_stack();
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        catch_one(i);
    set_watch(true);
    return true;
}

void signals_release(void)
{
    const int reading = notes[0], writing = notes[1];
    notes[0] = notes[1] = -1;
    set_watch(false);
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        if (caught[i].handler != on_ending)
            sigaction(caught[i].number, &previous[i], NULL);
    }
    close(reading);
    close(writing);
}

int signals_descriptor(void)
{
    return notes[0];
}

unsigned signals_take(void)
{
    unsigned taken = 0;
    for (unsigned char note = 0; read(notes[0], &note, 1) == 1;)
        taken |= note;
    return taken;
}

bool signals_ending(void)
{
    loop_has_turned = true;
    return ending != 0;
}

void signals_stop(bool whole_job)
{
    struct sigaction ours;
    sigaction(SIGTSTP, NULL, &ours);
    restore_handler(SIGTSTP);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}

static void on_deadline(int number)
{
    (void)number;
    signals_pass_on();
    _exit(0);
}

void signals_set_deadline(bool from_now)
{
    struct sigaction action = {.sa_handler = on_deadline};
    sigemptyset(&action.sa_mask);
    sigaction(SIGALRM, &action, NULL);
    has_deadline = true;
    if (from_now || ending)
        alarm(DEADLINE_SECONDS);
}

void signals_pass_on(void)
{
    if (!ending)
        return;
    restore_handler(ending);
    raise(ending);
}
