#include "modes/mouse/report.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

static const char *const ending_names[] = {
    [MOUSE_FINISHED] = "finished",
    [MOUSE_OUT_OF_STEPS] = "steps",
    [MOUSE_IDLE] = "idle",
    [MOUSE_FAILED] = "failed",
};

/* In the order of JSON and CSV. */
enum statistic {
    DISTANCE,
    TURNS,
    CRASHES,
    VISITED,
    FIRST_DISTANCE,
    FIRST_TURNS,
    BEST_DISTANCE,
    BEST_TURNS,
    SHORTEST,
    SCORE,
    STATISTIC_COUNT
};

static const char *const statistic_names[STATISTIC_COUNT] = {
    "distance",        "turns",       "crashes",           "visited",
    "first_distance",  "first_turns", "best_run_distance", "best_run_turns",
    "shortest_length", "score",
};

struct statistics {
    double of[STATISTIC_COUNT];
};

static struct statistics statistics_of(const struct mouse_trial *trial)
{
    const struct mouse *mouse = &trial->mouse;
    const bool arrived = mouse->has_arrived;
    return (struct statistics){{
        [DISTANCE] = mouse->total.distance,
        [TURNS] = mouse->total.turns,
        [CRASHES] = mouse->crashes,
        [VISITED] = (double)grid_count(&mouse->visited),
        [FIRST_DISTANCE] = arrived ? mouse->first_arrival.distance : NAN,
        [FIRST_TURNS] = arrived ? (double)mouse->first_arrival.turns : NAN,
        [BEST_DISTANCE] = arrived ? mouse->best_run.distance : NAN,
        [BEST_TURNS] = arrived ? (double)mouse->best_run.turns : NAN,
        [SHORTEST] = trial->task->shortest,
        [SCORE] = mouse_score(mouse),
    }};
}

static struct number_text rounded(double value)
{
    return isnan(value) ? (struct number_text){"-"} : number_brief(round(10.0 * value) / 10.0, 7);
}

static void summarise_trial(const struct mouse_trial *trial, struct summary *summary)
{
    const struct mouse *mouse = &trial->mouse;
    const struct statistics statistics = statistics_of(trial);

    if (mouse->has_arrived)
        summary_add(summary, "arrived after %s cells", rounded(statistics.of[FIRST_DISTANCE]).text);
    else
        summary_add(summary, "did not arrive%s",
                    isnan(statistics.of[SHORTEST]) ? " (there is no way)" : "");
    summary->items[summary->count - 1].colour = mouse->has_arrived ? COLOUR_GOOD : COLOUR_BAD;
    if (mouse->has_arrived)
        summary_add(summary, "best run %s", rounded(statistics.of[BEST_DISTANCE]).text);
    if (!isnan(statistics.of[SHORTEST]))
        summary_add(summary, "shortest %s", rounded(statistics.of[SHORTEST]).text);
    summary_add(summary, "distance %s", rounded(statistics.of[DISTANCE]).text);
    summary_add(summary, "turns %d", mouse->total.turns);
    if (mouse->crashes > 0)
        summary_add(summary, "crashes %d", mouse->crashes);
    if (mouse->has_arrived)
        summary_add(summary, "score %s", rounded(statistics.of[SCORE]).text);
    if (trial->ending == MOUSE_OUT_OF_STEPS)
        summary_add(summary, "stopped after %d steps", mouse->steps);
    if (trial->ending == MOUSE_IDLE)
        summary_add(summary, "stopped when it moved no more");
    if (trial->failure)
        summary_note(summary, COLOUR_BAD, "%s", trial->failure);
    else if (trial->unknown_lines > 0)
        summary_note(summary, COLOUR_WARNING, "Lines that are no command: %zu, such as '%s'.",
                     trial->unknown_lines, trial->last_unknown);
}

static void summarise_all(const struct mouse_result *result, struct summary *summary)
{
    const size_t arrivals = mouse_count_arrivals(result);
    size_t shortest_runs = 0;
    double scores = 0.0;
    for (size_t i = 0; i < result->count; i++) {
        const struct statistics statistics = statistics_of(&result->trials[i]);
        shortest_runs += statistics.of[BEST_DISTANCE] <= statistics.of[SHORTEST];
        scores += statistics.of[SCORE];
    }
    summary_add(summary, "arrived in %zu of %zu mazes", arrivals, result->count);
    summary->items[summary->count - 1].colour =
        arrivals == result->count ? COLOUR_GOOD : COLOUR_BAD;
    summary_add(summary, "best run a shortest route in %zu", shortest_runs);
    summary_add(summary, "mean score %s", rounded(scores / (double)result->count).text);
}

void mouse_summarise(const void *solved, const struct study_view *view, struct summary *summary)
{
    const struct mouse_result *result = solved;
    const struct mouse_setup *setup = result->setup;
    const struct mouse_trial *trial = mouse_shown_trial(result, view);

    if (setup->is_many && view->is_interactive)
        summary_note(summary, COLOUR_ACCENT, "%zu of %zu (arrived in %zu): %s",
                     (size_t)(trial - result->trials) + 1, result->count,
                     mouse_count_arrivals(result), trial->task->name);
    if (!setup->is_many || view->is_interactive) {
        summarise_trial(trial, summary);
        return;
    }
    summarise_all(result, summary);
    for (size_t i = 0; i < setup->skipped_count; i++)
        summary_note(summary, COLOUR_WARNING, "Passed over %s", setup->skipped[i]);
}

static void write_trial(const struct mouse_trial *trial, struct json *json)
{
    const struct mouse_task *task = trial->task;
    const struct statistics statistics = statistics_of(trial);
    json_string(json, "maze", task->name);
    json_integer(json, "width", task->maze.width);
    json_integer(json, "height", task->maze.height);
    json_point(json, "start", task->start);
    json_open_array(json, "goals");
    for (size_t i = 0; i < task->goals.count; i++)
        json_point(json, NULL, task->goals.cells[i]);
    json_close_array(json);
    json_bool(json, "solved", trial->mouse.has_arrived);
    for (int i = 0; i < STATISTIC_COUNT; i++)
        json_number(json, statistic_names[i], statistics.of[i]);
    json_string(json, "ending", ending_names[trial->ending]);
    json_string(json, "error", trial->failure);
    json_unsigned(json, "unknown_lines", trial->unknown_lines);
}

/* The middle of each cell that it passes. */
static void write_path(const struct mouse_journal *journal, struct json *json)
{
    struct point last = {-1, -1};
    json_open_array(json, "path");
    for (const struct mouse_entry *entry = journal->entries;
         entry < journal->entries + journal->count; entry++) {
        const struct point cell = {entry->x / 2, entry->y / 2};
        if (entry->heading >= 0 && entry->x % 2 && entry->y % 2 && !point_same(cell, last)) {
            json_point(json, NULL, cell);
            last = cell;
        }
    }
    json_close_array(json);
}

void mouse_write_json(const void *solved, struct json *json)
{
    const struct mouse_result *result = solved;
    const struct mouse_setup *setup = result->setup;
    json_string(json, "mouse", result->is_program ? "program" : "flood-fill");
    if (!setup->is_many) {
        write_trial(&result->trials[0], json);
        write_path(&result->trials[0].mouse.journal, json);
        return;
    }
    json_unsigned(json, "mazes", result->count);
    json_unsigned(json, "arrived", mouse_count_arrivals(result));
    json_open_array(json, "skipped");
    for (size_t i = 0; i < setup->skipped_count; i++)
        json_string(json, NULL, setup->skipped[i]);
    json_close_array(json);
    json_open_array(json, "runs");
    for (size_t i = 0; i < result->count; i++) {
        json_open_object(json, NULL);
        write_trial(&result->trials[i], json);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_poses(const struct mouse_journal *journal, struct csv *csv)
{
    csv_header(csv, "x,y,heading_deg");
    for (const struct mouse_entry *entry = journal->entries;
         entry < journal->entries + journal->count; entry++) {
        if (entry->heading < 0)
            continue;
        csv_number(csv, (entry->x - 1) / 2.0);
        csv_number(csv, (entry->y - 1) / 2.0);
        csv_number(csv, 45.0 * entry->heading);
        if (!csv_end_row(csv))
            return;
    }
}

void mouse_write_csv(const void *solved, struct csv *csv)
{
    const struct mouse_result *result = solved;
    char header[256] = "solved,";
    if (!result->setup->is_many) {
        write_poses(&result->trials[0].mouse.journal, csv);
        return;
    }
    for (int i = 0; i <= STATISTIC_COUNT; i++) {
        const size_t used = strlen(header);
        snprintf(header + used, sizeof header - used, "%s,",
                 i < STATISTIC_COUNT ? statistic_names[i] : "ending");
    }
    snprintf(header + strlen(header), sizeof header - strlen(header), "maze");
    csv_header(csv, header);
    for (const struct mouse_trial *trial = result->trials; trial < result->trials + result->count;
         trial++) {
        const struct statistics statistics = statistics_of(trial);
        csv_integer(csv, trial->mouse.has_arrived);
        for (int i = 0; i < STATISTIC_COUNT; i++)
            csv_number(csv, statistics.of[i]);
        csv_string(csv, ending_names[trial->ending]);
        csv_string(csv, trial->task->name);
        csv_end_row(csv);
    }
}

enum { TABLE_COLS = 79 };
#define TABLE_ROW "%-7s %8s %6s %5s %8s %7s  %s"

struct point mouse_table_size(const struct mouse_result *result)
{
    return (struct point){TABLE_COLS, (int)result->count + 1};
}

void mouse_draw_table(const struct mouse_result *result, int first_row, struct canvas *band)
{
    canvas_printf(band, 0, -first_row, ink_bold(COLOUR_ACCENT), TABLE_ROW, "arrived", "distance",
                  "turns", "best", "shortest", "score", "maze");
    for (int y = first_row == 0; y < band->rows; y++) {
        const struct mouse_trial *trial = &result->trials[first_row + y - 1];
        const struct statistics statistics = statistics_of(trial);
        const char *slash = strrchr(trial->task->name, '/');
        const bool arrived = trial->mouse.has_arrived;
        canvas_printf(band, 0, y, ink(arrived ? COLOUR_DEFAULT : COLOUR_BAD), TABLE_ROW,
                      arrived          ? "yes"
                      : trial->failure ? "failed"
                                       : "no",
                      rounded(statistics.of[DISTANCE]).text, rounded(statistics.of[TURNS]).text,
                      rounded(statistics.of[BEST_DISTANCE]).text,
                      rounded(statistics.of[SHORTEST]).text, rounded(statistics.of[SCORE]).text,
                      slash ? slash + 1 : trial->task->name);
    }
}
