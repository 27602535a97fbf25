#include "serve/server.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/utf8.h"

static int signal_pipe[2] = {-1, -1};
static volatile sig_atomic_t is_ending;

void server_log(const char *format, ...)
{
    char stamp[32] = "", line[512];
    const time_t now = time(NULL);
    struct tm parts;
    if (gmtime_r(&now, &parts))
        strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", &parts);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    utf8_make_printable(line);
    printf("%s %s\n", stamp, line);
    fflush(stdout);
}

void server_prepare_descriptor(int fd)
{
    fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK);
    fcntl(fd, F_SETFD, FD_CLOEXEC);
}

static void on_signal(int number)
{
    const int saved = errno;
    if (number != SIGCHLD)
        is_ending = true;
    if (write(signal_pipe[1], "", 1) < 0) /* full, so the loop will wake anyway */
        errno = saved;
}

int server_catch_signals(void)
{
    const int old[2] = {signal_pipe[0], signal_pipe[1]};
    if (pipe(signal_pipe) != 0)
        return -1;
    for (int end = 0; end < 2; end++) {
        server_prepare_descriptor(signal_pipe[end]);
        if (old[end] >= 0)
            close(old[end]);
    }
    static const int caught[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART}, before;
        sigemptyset(&action.sa_mask);
        sigaction(caught[i], NULL, &before);
        if (caught[i] != SIGHUP || before.sa_handler != SIG_IGN) /* as under nohup */
            sigaction(caught[i], &action, NULL);
    }
    signal(SIGPIPE, SIG_IGN);
    if (is_ending) /* its byte went to the old pipe */
        on_signal(SIGTERM);
    return signal_pipe[0];
}

bool server_take_signals(void)
{
    char bytes[64];
    while (read(signal_pipe[0], bytes, sizeof bytes) > 0)
        continue;
    return is_ending;
}
