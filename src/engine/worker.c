#include "engine/worker.h"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/cancel.h"
#include "base/memory.h"
#include "base/parallel.h"

/* The solvers were written for the stack of a main thread, and some systems give others less. */
enum { STACK_BYTES = 8 << 20, LAST_WAIT_MS = 40 };

struct worker {
    void (*work)(void *data);
    void *data;
    bool is_busy;
    pthread_t thread;
    int pipe[2]; /* the thread closes its end when it is done; -1 if there is no thread */
    atomic_bool is_cancelled;

    /* Set by the work as it ends and by worker_free(). The second to set it frees the worker. */
    atomic_bool one_side_has_left;
    void (*clean_up)(void *data);
    void *clean_up_data;
};

struct worker *worker_new(void)
{
    struct worker *worker = memory_new(1, sizeof *worker);
    worker->pipe[0] = worker->pipe[1] = -1;
    return worker;
}

static void clean_up_and_free(struct worker *worker)
{
    if (worker->pipe[0] >= 0)
        close(worker->pipe[0]);
    worker->clean_up(worker->clean_up_data);
    free(worker);
}

static void *run(void *argument)
{
    struct worker *worker = argument;
    const int write_end = worker->pipe[1];
    cancel_watch(&worker->is_cancelled);
    worker->work(worker->data);
    cancel_watch(NULL);
    /* Closing alone would not wake the reader if a child process has inherited this end. */
    (void)!write(write_end, "", 1);
    close(write_end);
    if (atomic_exchange(&worker->one_side_has_left, true))
        clean_up_and_free(worker);
    return NULL;
}

void worker_start(struct worker *worker, void (*work)(void *data), void *data)
{
    worker->work = work;
    worker->data = data;
    worker->is_busy = true;
    atomic_store(&worker->is_cancelled, false);
    atomic_store(&worker->one_side_has_left, false);
    if (pipe(worker->pipe) == 0) {
        fcntl(worker->pipe[0], F_SETFD, FD_CLOEXEC);
        fcntl(worker->pipe[1], F_SETFD, FD_CLOEXEC);
        if (parallel_start_thread(&worker->thread, STACK_BYTES, run, worker))
            return;
        close(worker->pipe[0]);
        close(worker->pipe[1]);
    }
    /* If no thread can be started, the work is done here and now. */
    worker->pipe[0] = worker->pipe[1] = -1;
    work(data);
}

bool worker_is_busy(const struct worker *worker)
{
    return worker->is_busy;
}

int worker_descriptor(const struct worker *worker)
{
    return worker->pipe[0];
}

bool worker_collect(struct worker *worker, int timeout_ms)
{
    if (!worker->is_busy)
        return false;
    if (worker->pipe[0] >= 0) {
        if (poll(&(struct pollfd){.fd = worker->pipe[0], .events = POLLIN}, 1, timeout_ms) <= 0)
            return false;
        pthread_join(worker->thread, NULL);
        close(worker->pipe[0]);
        worker->pipe[0] = -1;
    }
    worker->is_busy = false;
    return true;
}

void worker_cancel(struct worker *worker)
{
    atomic_store(&worker->is_cancelled, true);
}

bool worker_was_cancelled(const struct worker *worker)
{
    return atomic_load(&worker->is_cancelled);
}

void worker_free(struct worker *worker, void (*clean_up)(void *data), void *data)
{
    worker->clean_up = clean_up;
    worker->clean_up_data = data;
    worker_cancel(worker);
    if (worker->is_busy && !worker_collect(worker, LAST_WAIT_MS)) {
        pthread_detach(worker->thread);
        if (!atomic_exchange(&worker->one_side_has_left, true))
            return;
    }
    clean_up_and_free(worker);
}
