#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/memory.h"
#include "term/tty.h"

/* Besides these there are the real-time signals, SIGPROF, and the watchdog's SIGVTALRM. */
static const int ending_signals[] = {
    SIGHUP,    SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ,
#ifdef __linux__ /* other systems lack these, or ignore them by default */
    SIGPOLL,   SIGPWR,
#endif
#ifdef SIGSTKFLT
    SIGSTKFLT,
#endif
#ifdef SIGLOST
    SIGLOST,
#endif
};

static void on_note(int number);
static void on_crash(int number);

/* The signals whose old handlers are put back. */
static const struct {
    int number;
    void (*handler)(int);
} borrowed[] = {
    {SIGWINCH, on_note}, {SIGTSTP, on_note}, {SIGCONT, on_note}, {SIGSEGV, on_crash},
    {SIGBUS, on_crash},  {SIGFPE, on_crash}, {SIGILL, on_crash}, {SIGABRT, on_crash},
    {SIGTRAP, on_crash}, {SIGSYS, on_crash},
#ifdef SIGEMT
    {SIGEMT, on_crash},
#endif
};

enum { DEADLINE_SECONDS = 2, WATCHDOG_US = 200000 };

static struct sigaction old_actions[COUNT_OF(borrowed)];
static int note_pipe[2] = {-1, -1};
static volatile sig_atomic_t ending; /* the first ending signal to arrive, or 0 */
static volatile sig_atomic_t loop_has_turned, has_deadline;

static void set_action(int number, struct sigaction action)
{
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static struct sigaction action_of(int number)
{
    struct sigaction action = {.sa_handler = SIG_DFL};
    sigaction(number, NULL, &action);
    return action;
}

static void restore_action(int number)
{
    for (size_t i = 0; i < COUNT_OF(borrowed); i++) {
        if (borrowed[i].number == number)
            sigaction(number, &old_actions[i], NULL);
    }
}

static void send_note(unsigned char note)
{
    const int saved = errno;
    if (write(note_pipe[1], &note, 1) < 0) /* full, so the loop will wake anyway */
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
    if (note_pipe[1] >= 0)
        send_note(0);
}

/* The old handler may be a sanitizer's, which then reports the fault. */
static void on_crash(int number)
{
    tty_leave();
    restore_action(number);
    raise(number);
}

/* Ends a long calculation whose result nobody is waiting for any more. */
static void on_watchdog(int number, siginfo_t *info, void *context)
{
    (void)context;
    const int saved = errno;
    if ((info->si_code == SI_USER || info->si_code == SI_QUEUE) && info->si_pid != 0) {
        on_ending(number); /* a process sent it, and not the timer */
    } else if (loop_has_turned) {
        loop_has_turned = false;
    } else if (ending) {
        tty_leave();
        signals_die_if_ending();
    } else if (tty_is_gone()) {
        _exit(0);
    }
    errno = saved;
}

/* The timer counts processor time. So it never wakes a program at rest, and it spares one that is
 * only waiting for a busy machine and will still save its game. */
static void set_watchdog(bool on)
{
    const struct timeval period = {.tv_usec = on ? WATCHDOG_US : 0};
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){period, period}, NULL);
}

static void catch_unless_ignored(int number, void (*handler)(int))
{
    if (action_of(number).sa_handler != SIG_IGN)
        set_action(number, (struct sigaction){.sa_handler = handler, .sa_flags = SA_ONSTACK});
}

static void catch_ending_signals(void)
{
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++)
        catch_unless_ignored(ending_signals[i], on_ending);
#ifdef SIGRTMIN
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
        catch_unless_ignored(number, on_ending);
#endif
    if (action_of(SIGPROF).sa_handler == SIG_DFL) /* otherwise a profiler is using it */
        catch_unless_ignored(SIGPROF, on_ending);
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
    if (pipe(note_pipe) != 0)
        return error_set(err, "cannot make a pipe: %s", strerror(errno));
    for (int end = 0; end < 2; end++) {
        fcntl(note_pipe[end], F_SETFL, O_NONBLOCK);
        fcntl(note_pipe[end], F_SETFD, FD_CLOEXEC);
    }
    provide_stack();
    for (size_t i = 0; i < COUNT_OF(borrowed); i++) {
        old_actions[i] = action_of(borrowed[i].number);
        catch_unless_ignored(borrowed[i].number, borrowed[i].handler);
    }
    catch_ending_signals();
    set_action(SIGVTALRM, (struct sigaction){.sa_sigaction = on_watchdog,
                                             .sa_flags = SA_SIGINFO | SA_ONSTACK});
    set_watchdog(true);
    return true;
}

void signals_release(void)
{
    const int reading = note_pipe[0], writing = note_pipe[1];
    note_pipe[0] = note_pipe[1] = -1;
    set_watchdog(false);
    for (size_t i = 0; i < COUNT_OF(borrowed); i++)
        sigaction(borrowed[i].number, &old_actions[i], NULL);
    close(reading);
    close(writing);
}

int signals_descriptor(void)
{
    return note_pipe[0];
}

unsigned signals_take(void)
{
    unsigned taken = 0;
    for (unsigned char note = 0; read(note_pipe[0], &note, 1) == 1;)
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
    const struct sigaction ours = action_of(SIGTSTP);
    restore_action(SIGTSTP);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}

static void on_deadline(int number)
{
    (void)number;
    signals_die_if_ending();
    _exit(0);
}

void signals_set_deadline(bool from_now)
{
    set_action(SIGALRM, (struct sigaction){.sa_handler = on_deadline});
    has_deadline = true;
    if (from_now || ending)
        alarm(DEADLINE_SECONDS);
}

/* The signal is blocked if this runs within its own handler. */
void signals_die_if_ending(void)
{
    const int number = (int)ending;
    if (number == 0)
        return;
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    set_action(number, (struct sigaction){.sa_handler = SIG_DFL});
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
}
