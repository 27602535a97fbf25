#include "base/parallel.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

enum { MOST_THREADS = 64, STACK_BYTES = 4 << 20 };

struct jobs {
    atomic_size_t next;
    size_t count;
    void (*job)(void *context, size_t index);
    void *context;
};

int parallel_processors(void)
{
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : count > MOST_THREADS ? MOST_THREADS : (int)count;
}

static void *work(void *shared)
{
    struct jobs *jobs = shared;
    for (size_t index = jobs->next++; index < jobs->count; index = jobs->next++)
        jobs->job(jobs->context, index);
    return NULL;
}

/* The caller works too, so a thread that cannot be started only makes it slower. */
bool parallel_start_thread(pthread_t *thread, size_t stack_bytes, void *(*run)(void *data),
                           void *data)
{
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};
    sigset_t blocked, before;
    pthread_attr_t attributes;
    sigfillset(&blocked);
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        sigdelset(&blocked, faults[i]);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);
    pthread_sigmask(SIG_SETMASK, &blocked, &before);
    const bool has_started = pthread_create(thread, &attributes, run, data) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return has_started;
}

void parallel_for(size_t count, int threads, void (*job)(void *context, size_t index),
                  void *context)
{
    struct jobs jobs = {0, count, job, context};
    pthread_t others[MOST_THREADS];
    int started = 0;
    while (started + 1 < threads && started < MOST_THREADS &&
           parallel_start_thread(&others[started], STACK_BYTES, work, &jobs))
        started++;

    work(&jobs);
    for (int i = 0; i < started; i++)
        pthread_join(others[i], NULL);
}
