#include "modes/mouse/result.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "engine/program.h"
#include "formats/mms.h"
#include "sim/mouse/flood.h"

/*
 * Many mouse programs never exit: when done, they keep asking wasReset, or redrawing their numbers.
 */
enum { MOST_IDLE_QUESTIONS = 2000, MOST_IDLE_LINES = 200000, MOST_JOURNAL_ENTRIES = 4000000 };

static int most_steps(const struct maze *maze, const struct options *options)
{
    return options_has(options, "steps") ? (int)options_integer(options, "steps")
                                         : max_int(20 * maze->width * maze->height, 1000);
}

/* Obeys the program until it ends or is stopped. `err` is filled unless it runs out of steps. */
static enum mouse_ending obey_program(struct mouse_trial *trial, struct program *program, int steps,
                                      struct error *err)
{
    struct mouse *mouse = &trial->mouse;
    int idle_questions = 0;
    int idle_lines = 0;

    while (mouse->steps < steps && mouse->journal.count < MOST_JOURNAL_ENTRIES) {
        const char *line;
        struct number_text answer;
        const enum program_state state = program_read(program, &line, err);
        if (state != PROGRAM_LINE)
            return state == PROGRAM_ENDED ? MOUSE_FINISHED : MOUSE_FAILED;

        const enum mms_kind kind = mms_obey(mouse, line, &answer);
        if (kind == MMS_UNKNOWN) {
            trial->unknown_lines++;
            snprintf(trial->last_unknown, sizeof trial->last_unknown, "%.63s", line);
        } else if (kind != MMS_DISPLAY) {
            program_send(program, answer.text);
        }
        idle_questions = kind == MMS_MOVEMENT ? 0 : idle_questions + (kind == MMS_QUESTION);
        idle_lines = kind == MMS_MOVEMENT ? 0 : idle_lines + 1;
        if (idle_questions > MOST_IDLE_QUESTIONS || idle_lines > MOST_IDLE_LINES) {
            program_refuse(program, "a move, after thousands of lines without one", err);
            return MOUSE_IDLE;
        }
    }
    return MOUSE_OUT_OF_STEPS;
}

/* Fails only if the mouse never moved, since there is then nothing to show. */
static bool run_program(struct mouse_trial *trial, const struct options *options, struct error *err)
{
    struct program *program = program_start(options, err);
    if (!program)
        return false;
    struct error cause = {""};
    trial->ending = obey_program(trial, program, most_steps(&trial->mouse.maze, options), &cause);
    program_stop(program);

    const bool has_moved = trial->mouse.steps > 0 || trial->mouse.has_arrived;
    if (has_moved && trial->ending != MOUSE_FAILED)
        return true;
    if (trial->unknown_lines > 0 && trial->ending != MOUSE_IDLE)
        error_set(err, "%s; it wrote '%s', which is no command of mms", cause.message,
                  trial->last_unknown);
    else
        *err = cause;
    trial->ending = MOUSE_FAILED;
    trial->failure = memory_copy_string(err->message);
    return has_moved;
}

static bool run_trial(struct mouse_trial *trial, const struct mouse_task *task,
                      const struct options *options, struct error *err)
{
    *trial = (struct mouse_trial){.task = task,
                                  .mouse = mouse_new(&task->maze, task->start, &task->goals)};
    if (options_has(options, "program"))
        return run_program(trial, options, err);
    trial->ending = mouse_flood_fill(&trial->mouse, most_steps(&task->maze, options))
                        ? MOUSE_FINISHED
                        : MOUSE_OUT_OF_STEPS;
    return true;
}

void *mouse_solve(void *subject, const struct options *options, struct error *err)
{
    const struct mouse_setup *setup = subject;
    struct mouse_result *result = memory_new(1, sizeof *result);
    size_t false_starts = 0;
    result->setup = setup;
    result->trials = memory_new(setup->count, sizeof *result->trials);
    result->is_program = options_has(options, "program");

    while (result->count < setup->count) {
        struct mouse_trial *trial = &result->trials[result->count];
        struct error cause;
        if (run_trial(trial, &setup->tasks[result->count++], options, &cause))
            continue;
        /* A program may refuse only some sizes of maze, so one failure to start is no error. But it
         * is given up if it fails in each of the first three. */
        false_starts++;
        if (!trial->failure || (false_starts == result->count &&
                                (false_starts == 3 || false_starts == setup->count))) {
            *err = cause;
            mouse_discard(result);
            return NULL;
        }
    }
    return result;
}

void mouse_discard(void *solved)
{
    struct mouse_result *result = solved;
    for (size_t i = 0; i < result->count; i++) {
        mouse_free(&result->trials[i].mouse);
        free(result->trials[i].failure);
    }
    free(result->trials);
    free(result);
}

size_t mouse_count_arrivals(const struct mouse_result *result)
{
    size_t count = 0;
    for (size_t i = 0; i < result->count; i++)
        count += result->trials[i].mouse.has_arrived;
    return count;
}
