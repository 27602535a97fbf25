#include "engine/sweep.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/suggest.h"
#include "engine/knob.h"
#include "engine/sweep_result.h"

static void discard(void *solved)
{
    struct sweep_result *result = solved;
    free(result->overlay);
    for (size_t i = 0; i < result->count; i++)
        sweep_study_of(result, i)->discard(result->results[i]);
    free(result);
}

static bool has_one_study(const struct sweep *sweep)
{
    for (size_t i = 1; i < sweep->count; i++)
        if (sweep->runs[i].subject.study != sweep->runs[0].subject.study)
            return false;
    return true;
}

static void *overlay_of(const struct sweep_result *result)
{
    const struct study *study = sweep_study_of(result, 0);
    const char *labels[SWEEP_MOST_VALUES];
    if (!study->overlay || !has_one_study(result->sweep))
        return NULL;
    for (size_t i = 0; i < result->count; i++)
        labels[i] = result->sweep->runs[i].label;
    return study->overlay(result->results, labels, result->count);
}

/* What the viewer's keys have changed goes to every run. */
static void *solve_run(const struct sweep *sweep, const struct sweep_run *run,
                       const struct options *options, struct error *err)
{
    struct options *own = options_copy(run->options);
    options_take_changes(own, sweep->shared, options);
    void *result = options_set(own, sweep->option->name, run->value, FROM_USER, err)
                       ? run->subject.study->solve(run->subject.data, own, err)
                       : NULL;
    options_free(own);
    return result;
}

static void *solve(void *subject, const struct options *options, struct error *err)
{
    const struct sweep *sweep = subject;
    struct sweep_result *result = memory_new(1, sizeof *result);
    for (result->sweep = sweep; result->count < sweep->count; result->count++) {
        const struct sweep_run *run = &sweep->runs[result->count];
        result->results[result->count] = solve_run(sweep, run, options, err);
        if (!result->results[result->count]) {
            error_prefix(err, "with %s: ", run->label);
            discard(result);
            return NULL;
        }
    }
    result->overlay = overlay_of(result);
    return result;
}

/* NaN unless the value is a plain number. A seed may have more digits than a double. */
static double number_of(const struct sweep *sweep, const struct sweep_run *run)
{
    double number;
    struct error ignored;
    return number_parse(run->value, &number, &ignored) &&
                   (sweep->option->kind != OPTION_SEED || number < 1e9)
               ? number
               : NAN;
}

static void write_json(const void *solved, struct json *json)
{
    const struct sweep_result *result = solved;
    const struct sweep *sweep = result->sweep;
    json_string(json, "sweep", sweep->option->name);
    json_open_array(json, "runs");
    for (size_t i = 0; i < result->count; i++) {
        const double number = number_of(sweep, &sweep->runs[i]);
        json_open_object(json, NULL);
        if (isnan(number))
            json_string(json, "sweep_value", sweep->runs[i].value);
        else
            json_number(json, "sweep_value", number);
        sweep_study_of(result, i)->write_json(result->results[i], json);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_csv(const void *solved, struct csv *csv)
{
    const struct sweep_result *result = solved;
    const struct sweep *sweep = result->sweep;
    struct csv_last_column column = {.name = sweep->option->name};
    csv->last_column = &column;
    for (size_t i = 0; i < result->count && !ferror(csv->out); i++) {
        column.number = number_of(sweep, &sweep->runs[i]);
        column.text = sweep->runs[i].value;
        sweep_study_of(result, i)->write_csv(result->results[i], csv);
    }
    csv->last_column = NULL;
}

static bool answer_is_no(const void *solved)
{
    const struct sweep_result *result = solved;
    for (size_t i = 0; i < result->count; i++) {
        const struct study *study = sweep_study_of(result, i);
        if (study->answer_is_no && study->answer_is_no(result->results[i]))
            return true;
    }
    return false;
}

static bool has_failed(const void *solved, struct error *err)
{
    const struct sweep_result *result = solved;
    for (size_t i = 0; i < result->count; i++) {
        const struct study *study = sweep_study_of(result, i);
        if (study->has_failed && study->has_failed(result->results[i], err)) {
            error_prefix(err, "with %s: ", result->sweep->runs[i].label);
            return true;
        }
    }
    return false;
}

static double duration(const void *solved)
{
    const struct sweep_result *result = solved;
    double longest = 0.0;
    for (size_t i = 0; i < result->count; i++) {
        const struct study *study = sweep_study_of(result, i);
        if (study->duration)
            longest = fmax(longest, study->duration(result->results[i]));
    }
    return longest;
}

static double time_step(const void *solved)
{
    const struct sweep_result *result = solved;
    double shortest = INFINITY;
    for (size_t i = 0; i < result->count; i++) {
        const struct study *study = sweep_study_of(result, i);
        if (study->time_step)
            shortest = fmin(shortest, study->time_step(result->results[i]));
    }
    return shortest;
}

static enum study_reaction act(const void *solved, const struct study_action *action)
{
    const struct sweep_result *result = solved;
    return sweep_study_of(result, 0)->act(result->overlay ? result->overlay : result->results[0],
                                          action);
}

static bool prepare(const void *solved, struct options *options, struct error *err)
{
    const struct sweep_result *result = solved;
    return sweep_study_of(result, 0)->prepare(result->results[0], options, err);
}

static void make_study(struct sweep *sweep)
{
    const struct study *first = sweep->runs[0].subject.study;
    const bool shares_keys = first->act && has_one_study(sweep);
    const size_t count = (size_t)knobs_count(first->knobs);
    sweep->knobs = memory_new(count + 1, sizeof *sweep->knobs);
    for (size_t i = 0, kept = 0; i < count; i++)
        if (strcmp(first->knobs[i].option, sweep->option->name) != 0)
            sweep->knobs[kept++] = first->knobs[i];

    sweep->study = (struct study){
        .solve = solve,
        .discard = discard,
        .draw = sweep_draw,
        .summarise = sweep_summarise,
        .write_json = write_json,
        .write_csv = write_csv,
        .answer_is_no = answer_is_no,
        .has_failed = has_failed,
        .duration = first->duration ? duration : NULL,
        .time_step = first->time_step ? time_step : NULL,
        .starts_playing = first->starts_playing,
        .knobs = sweep->knobs[0].option ? sweep->knobs : NULL,
        .keys = shares_keys ? first->keys : NULL,
        .act = shares_keys ? act : NULL,
        .prepare = first->prepare ? prepare : NULL,
        .is_reentrant = first->is_reentrant && has_one_study(sweep),
        .whole_size = sweep_whole_size,
        .draw_band = sweep_draw_band,
    };
}

static void release(void *data)
{
    struct sweep *sweep = data;
    for (size_t i = 0; i < sweep->count; i++) {
        struct mode_subject *subject = &sweep->runs[i].subject;
        if (subject->release)
            subject->release(subject->data);
        input_free(&subject->level);
        options_free(sweep->runs[i].options);
    }
    options_free(sweep->shared);
    free(sweep->runs);
    free(sweep->knobs);
    free(sweep);
}

static bool can_be_swept(const struct option_spec *spec)
{
    static const char *const of_games[] = {"play", "bot", "ticks"};
    for (size_t i = 0; i < COUNT_OF(of_games); i++)
        if (strcmp(spec->name, of_games[i]) == 0)
            return false;
    return spec->kind != OPTION_PAIR && spec->kind != OPTION_TEXT && spec->kind != OPTION_PATH;
}

static const struct option_spec *find_option(const struct mode *mode, const char *name,
                                             struct error *err)
{
    struct suggestion nearest = suggestion_for(name);
    for (const struct option_spec *const *table = mode->options; table && *table; table++) {
        for (const struct option_spec *spec = *table; spec->name; spec++) {
            if (strcmp(spec->name, name) != 0) {
                suggestion_consider(&nearest, spec->name);
                continue;
            }
            if (can_be_swept(spec))
                return spec;
            error_set(err,
                      "--sweep: %s cannot be swept; name an option that is one "
                      "number or a choice",
                      name);
            return NULL;
        }
    }
    if (nearest.best)
        error_set(err, "--sweep: %s has no option '%s'; did you mean '%s'?", mode->name, name,
                  nearest.best);
    else
        error_set(err, "--sweep: '%s' is not one of %s's own options; see 'cellcade %s --help'",
                  name, mode->name, mode->name);
    return NULL;
}

static bool read_values(struct sweep *sweep, const char *list, struct error *err)
{
    sweep->runs = memory_new(SWEEP_MOST_VALUES, sizeof *sweep->runs);
    for (const char *at = list;; at += strcspn(at, ",") + 1) {
        at += strspn(at, " ");
        size_t length = strcspn(at, ",");
        const bool is_last = at[length] == '\0';
        while (length > 0 && at[length - 1] == ' ')
            length--;
        if (sweep->count == SWEEP_MOST_VALUES)
            return error_set(err, "--sweep: there are over %d values", SWEEP_MOST_VALUES);
        struct sweep_run *run = &sweep->runs[sweep->count++];
        if (length == 0 || length >= sizeof run->value)
            return error_set(err, "--sweep: value %zu is %s; write %s=A,B,C", sweep->count,
                             length ? "too long" : "missing", sweep->option->name);
        memcpy(run->value, at, length);
        snprintf(run->label, sizeof run->label, "%s %.*s", sweep->option->name, (int)length, at);
        if (is_last)
            return true;
    }
}

static bool read_sweep(struct sweep *sweep, const struct mode *mode, const char *text,
                       struct error *err)
{
    char name[64];
    text += strspn(text, "-");
    const size_t length = strcspn(text, "=");
    if (!text[length] || length >= sizeof name)
        return error_set(err, "--sweep: '%s' is not NAME=A,B,C", text);
    for (size_t i = 0; i < length; i++)
        name[i] = (char)(text[i] == '_' ? '-' : text[i]);
    name[length] = '\0';
    sweep->option = find_option(mode, name, err);
    return sweep->option && read_values(sweep, text + length + 1, err);
}

static bool open_runs(struct sweep *sweep, struct options *options, sweep_opener *open,
                      void *context, struct error *err)
{
    const char *name = sweep->option->name;
    for (size_t i = 0; i < sweep->count; i++) {
        sweep->runs[i].options = options_copy(options);
        if (!options_set(sweep->runs[i].options, name, sweep->runs[i].value, FROM_USER, err))
            return error_prefix(err, "--sweep: ");
    }
    struct options *given = options_copy(sweep->runs[0].options);
    bool ok = true;
    for (struct sweep_run *run = sweep->runs; ok && run < sweep->runs + sweep->count; run++) {
        if (!open(context, &run->subject, run->options, err))
            ok = error_prefix(err, "with %s: ", run->label);
        else if (!run->subject.study)
            ok = error_set(err, "--sweep compares results, and this command solves nothing");
    }
    if (ok)
        options_take_changes(options, given, sweep->runs[0].options);
    sweep->shared = options_copy(options);
    options_free(given);
    return ok;
}

static bool check_output(const struct sweep *sweep, const struct options *options,
                         struct error *err)
{
    if (options_choice(options, "format") != FORMAT_CSV || has_one_study(sweep))
        return true;
    return error_set(err,
                     "--sweep: these values of %s give different columns; use --format json, "
                     "or sweep them apart",
                     sweep->option->name);
}

bool sweep_open(struct mode_subject *subject, const struct mode *mode, struct options *options,
                sweep_opener *open, void *context, struct error *err)
{
    if (game_is_wanted(options))
        return error_set(err, "--sweep compares results, not games; leave out --play and --bot");
    if (options_has_if_known(options, "save"))
        return error_set(err, "--sweep would write over the file of --save; give one or the other");

    struct sweep *sweep = memory_new(1, sizeof *sweep);
    if (!read_sweep(sweep, mode, options_text(options, "sweep"), err) ||
        !open_runs(sweep, options, open, context, err) || !check_output(sweep, options, err)) {
        release(sweep);
        return false;
    }
    make_study(sweep);
    *subject = (struct mode_subject){.study = &sweep->study, .data = sweep, .release = release};
    return true;
}
