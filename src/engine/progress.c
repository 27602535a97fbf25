#include "engine/progress.h"

#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <unistd.h>

static volatile sig_atomic_t seconds;
static bool is_running;

static void show(const char *text, size_t length)
{
    if (write(STDERR_FILENO, text, length) < 0)
        alarm(0);
}

static void on_alarm(int signal_number)
{
    (void)signal_number;
    const int saved_errno = errno;
    char line[] = "\rcellcade: working,       s";
    seconds++;
    size_t digit = sizeof line - 4;
    for (int rest = seconds % 100000; rest > 0; rest /= 10)
        line[digit--] = (char)('0' + rest % 10);
    alarm(1);
    show(line, sizeof line - 1);
    errno = saved_errno;
}

void progress_start(void)
{
    if (!isatty(STDERR_FILENO))
        return;
    struct sigaction action = {.sa_handler = on_alarm, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGALRM, &action, NULL);
    seconds = 0;
    is_running = true;
    alarm(1);
}

void progress_stop(void)
{
    static const char blank[] = "\r                           \r";
    if (!is_running)
        return;
    is_running = false;
    alarm(0);
    if (seconds > 0)
        show(blank, sizeof blank - 1);
}
