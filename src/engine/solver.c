#include "engine/solver.h"

#include <stdlib.h>

#include "base/cancel.h"
#include "base/memory.h"
#include "engine/picture.h"
#include "engine/worker.h"

static void solution_free(struct solver_solution *solution)
{
    if (solution->result)
        solution->launch->subject.study->discard(solution->result);
    options_free(solution->options);
    launch_close(solution->launch);
    *solution = (struct solver_solution){0};
}

static bool reread(struct solver_solution *solution, struct error *err)
{
    struct launch *fresh = launch_reopen(solution->launch, err);
    if (!fresh)
        return false;
    struct options *options = options_copy(fresh->options);
    options_take_from(options, solution->options, FROM_USER);
    solution_free(solution);
    *solution = (struct solver_solution){fresh, options, NULL};
    return true;
}

/* Draws once on this thread, so that whatever a result computes lazily does not stall the loop. */
static void warm_up(const struct study *study, const void *result)
{
    const struct study_view view = {.is_interactive = true,
                                    .time = study->duration ? study->duration(result) : 0.0};
    struct canvas canvas = canvas_new(80, 24, GLYPHS_ASCII, false);
    picture_draw(study, result, &view, &canvas,
                 picture_begin(study, result, &view, &canvas, 3).area);
    canvas_free(&canvas);
}

static void do_job(void *data)
{
    struct solver_job *job = data;
    struct solver_solution *solution = &job->solution;
    if (job->steps & SOLVER_PREPARE &&
        !solution->launch->subject.study->prepare(job->basis, solution->options, &job->err))
        return;
    if ((job->steps & SOLVER_REREAD && !reread(solution, &job->err)) || cancel_is_requested())
        return;
    const struct mode_subject *subject = &solution->launch->subject;
    solution->result = subject->study->solve(subject->data, solution->options, &job->err);
    if (solution->result && !subject->study->is_reentrant && !cancel_is_requested())
        warm_up(subject->study, solution->result);
}

struct solver *solver_new(struct launch *launch, struct error *err)
{
    void *result = launch->subject.study->solve(launch->subject.data, launch->options, err);
    if (!result)
        return NULL;
    struct solver *solver = memory_new(1, sizeof *solver);
    solver->shown =
        (struct solver_solution){launch_hold(launch), options_copy(launch->options), result};
    solver->options = options_copy(launch->options);
    solver->worker = worker_new();
    return solver;
}

static void clean_up(void *data)
{
    struct solver *solver = data;
    solution_free(&solver->job.solution);
    solution_free(&solver->previous);
    solution_free(&solver->shown);
    options_free(solver->options);
    free(solver);
}

void solver_free(struct solver *solver)
{
    worker_free(solver->worker, clean_up, solver);
}

void solver_request(struct solver *solver, unsigned steps)
{
    /* A held key may ask again for what is under way, which would then never end. */
    if (worker_is_busy(solver->worker) && !solver->is_wanted && steps == 0 && solver->steps == 0 &&
        options_are_equal(solver->options, solver->job.solution.options))
        return;
    solver->is_wanted = true;
    /* A value that is set after a preparation was asked for must not be overwritten by it. */
    solver->steps = (solver->steps & SOLVER_REREAD) | steps;
    worker_cancel(solver->worker);
}

bool solver_is_busy(const struct solver *solver)
{
    return solver->is_wanted || worker_is_busy(solver->worker);
}

bool solver_can_show(const struct solver *solver)
{
    return !worker_is_busy(solver->worker) || solver->shown.launch->subject.study->is_reentrant;
}

static enum solver_event take_job(struct solver *solver, struct error *err)
{
    struct solver_solution *solution = &solver->job.solution;
    if (worker_was_cancelled(solver->worker)) {
        solution_free(solution);
        return SOLVER_NOTHING;
    }
    const bool is_solved = solution->result != NULL;
    if (is_solved) {
        solution_free(&solver->previous);
        solver->previous = solver->shown;
        solver->shown = *solution;
        *solution = (struct solver_solution){0};
        if (solver->previous.launch->subject.study != solver->shown.launch->subject.study)
            solution_free(&solver->previous);
    } else {
        *err = solver->job.err;
        solution_free(solution);
    }
    solver->steps = 0;
    options_free(solver->options);
    solver->options = options_copy(solver->shown.options);
    return is_solved ? SOLVER_SOLVED : SOLVER_FAILED;
}

enum solver_event solver_advance(struct solver *solver, int timeout_ms, struct error *err)
{
    if (worker_collect(solver->worker, 0)) {
        const enum solver_event event = take_job(solver, err);
        if (event != SOLVER_NOTHING)
            return event;
    }
    if (!solver->is_wanted || worker_is_busy(solver->worker))
        return SOLVER_NOTHING;
    solver->is_wanted = false;
    solver->job = (struct solver_job){
        .solution = {launch_hold(solver->shown.launch), options_copy(solver->options), NULL},
        .steps = solver->steps,
        .basis = solver->shown.result};
    worker_start(solver->worker, do_job, &solver->job);
    return worker_collect(solver->worker, timeout_ms) ? take_job(solver, err) : SOLVER_NOTHING;
}

int solver_descriptor(const struct solver *solver)
{
    return worker_descriptor(solver->worker);
}
