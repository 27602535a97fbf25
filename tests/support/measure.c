#include "support/measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double measure_cpu_seconds(void)
{
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

double measure_wall_seconds(void)
{
    return seconds_on(CLOCK_MONOTONIC);
}

double measure_peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024.0;
}

double measure_children_cpu_seconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-6 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

double measure_children_peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)usage.ru_maxrss / 1024.0;
}

bool measure_in_child(bool (*step)(const void *context), const void *context)
{
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        const bool ok = step(context);
        fflush(stdout);
        _exit(ok ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = 1;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

void measure_report(const char *what, double value, const char *unit)
{
    const int decimals = value >= 100.0 ? 0 : value >= 10.0 ? 1 : value >= 1.0 ? 2 : 3;
    printf("%-60s %12.*f %s\n", what, decimals, value, unit);
    fflush(stdout);
}

const char *corpus_path(const char *relative)
{
    static char path[4096];
    const char *corpus = getenv("CORPUS");
    if (!corpus || !*corpus)
        return NULL;
    snprintf(path, sizeof path, "%s/%s", corpus, relative);
    return path;
}
