#include "modes/mouse/study.h"

#include "engine/reactions.h"
#include "modes/mouse/moment.h"
#include "modes/mouse/report.h"
#include "modes/mouse/view.h"

enum { TOGGLE_TEXT = 1, TOGGLE_HIDDEN_WALLS, NEXT_MAZE, PREVIOUS_MAZE, NEXT_FAILURE };

const struct key_spec mouse_study_keys[] = {
    {"t", TOGGLE_TEXT, "hide or show the mouse's text", "text"},
    {"u", TOGGLE_HIDDEN_WALLS, "hide or show the walls that it has not found", "unknown walls"},
    {"n", NEXT_MAZE, "of several mazes, show the next", NULL},
    {"b N", PREVIOUS_MAZE, "show the previous maze", NULL},
    {"f", NEXT_FAILURE, "show the next in which it did not arrive", NULL},
    {0},
};

static bool answer_is_no(const void *solved)
{
    const struct mouse_result *result = solved;
    return mouse_count_arrivals(result) < result->count;
}

/* A program that fails after it has arrived gets a note, and not an error. */
static bool has_failed(const void *solved, struct error *err)
{
    const struct mouse_result *result = solved;
    for (const struct mouse_trial *trial = result->trials; trial < result->trials + result->count;
         trial++) {
        if (trial->failure && !trial->mouse.has_arrived) {
            error_set(err, "%s: %s", trial->task->name, trial->failure);
            return true;
        }
    }
    return false;
}

static double duration(const void *solved)
{
    const struct mouse_result *result = solved;
    double poses = 1.0;
    for (size_t i = 0; i < result->count; i++)
        poses = fmax(poses, (double)result->trials[i].mouse.journal.poses);
    return (poses - 1.0) * MOUSE_TICK_SECONDS;
}

static double time_step(const void *solved)
{
    (void)solved;
    return MOUSE_TICK_SECONDS;
}

static enum study_reaction act(const void *solved, const struct study_action *action)
{
    const struct mouse_result *result = solved;
    const int count = (int)result->count;
    switch (action->action) {
    case TOGGLE_TEXT:
        return react_toggle_layer(action, MOUSE_HIDES_TEXT);
    case TOGGLE_HIDDEN_WALLS:
        return react_toggle_layer(action, MOUSE_HIDES_UNKNOWN_WALLS);
    case NEXT_FAILURE:
        for (int by = 1; by <= count; by++)
            if (!result->trials[(action->view->page + by) % count].mouse.has_arrived)
                return react_turn_page(action, by, count);
        error_set(action->failure, "The mouse arrived in every maze");
        return REACTION_REDRAW;
    default:
        return react_turn_page(action, action->action == NEXT_MAZE ? 1 : -1, count);
    }
}

const struct study mouse_study = {
    .solve = mouse_solve,
    .discard = mouse_discard,
    .draw = mouse_draw,
    .summarise = mouse_summarise,
    .write_json = mouse_write_json,
    .write_csv = mouse_write_csv,
    .answer_is_no = answer_is_no,
    .has_failed = has_failed,
    .duration = duration,
    .time_step = time_step,
    .starts_playing = true,
    .keys = mouse_study_keys,
    .act = act,
    .whole_size = mouse_whole_size,
    .draw_band = mouse_draw_band,
};
