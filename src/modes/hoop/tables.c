#include "modes/hoop/tables.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"
#include "engine/common_options.h"
#include "modes/hoop/result.h"
#include "sim/hoop/poles.h"
#include "sim/hoop/response.h"

enum { MAP_SIDE = 61 };

/* What is needed to write the rows of one run. */
struct rows {
    struct csv *csv;
    const struct hoop_result *result;
    const struct hoop_run *run;
    struct hoop_loop loop;
    const char *name; /* for the scenario column, or null */
};

static void write_name(const struct rows *rows)
{
    if (rows->name)
        csv_string(rows->csv, rows->name);
}

static void write_row(const struct rows *rows, const double *numbers, size_t count)
{
    csv_numbers(rows->csv, numbers, count);
    write_name(rows);
    csv_end_row(rows->csv);
}

/* The trace is thinned and interpolated, so the rows come from running the scenario again. */
static void write_run(const struct rows *rows)
{
    const struct hoop_run *run = rows->run;
    const struct hoop *hoop = &run->scenario.hoop;
    const double spacing = rows->result->sample_spacing;
    const size_t count = sample_count(run->last.time, spacing);
    struct hoop_motion motion = hoop_motion_start(&run->scenario);

    for (size_t row = 0; row < count; row++) {
        const double time = sample_time(row, run->last.time, spacing);
        const struct hoop_sample sample = hoop_motion_at(&motion, time);
        const union hoop_state *state = &sample.state;
        const struct pid_terms terms =
            run->scenario.external ? (struct pid_terms){NAN, NAN, NAN} : sample.terms;
        const double numbers[] = {
            time,     state->lean, state->lean_rate, hoop_speed(hoop, state), state->heading,
            state->x, state->y,    sample.torque,    hoop_energy(hoop, state)};
        const double later[] = {terms.p, terms.i, terms.d, sample.target};
        csv_numbers(rows->csv, numbers, COUNT_OF(numbers));
        write_name(rows);
        csv_numbers(rows->csv, later, COUNT_OF(later));
        if (!csv_end_row(rows->csv))
            return;
    }
}

static void write_map(const struct rows *rows)
{
    const struct box range = hoop_result_gain_range(rows->result);
    struct pid_gains gains = rows->run->scenario.gains;
    for (int i = 0; i < MAP_SIDE; i++) {
        for (int j = 0; j < MAP_SIDE; j++) {
            gains.kp = pow(10.0, lerp(range.low.x, range.high.x, i / (MAP_SIDE - 1.0)));
            gains.kd = pow(10.0, lerp(range.low.y, range.high.y, j / (MAP_SIDE - 1.0)));
            write_row(rows,
                      (double[]){gains.kp, gains.ki, gains.kd,
                                 hoop_loop_decays(&rows->loop, gains, 0.0),
                                 hoop_loop_decay_rate(&rows->loop, gains)},
                      5);
        }
    }
}

static void write_poles(const struct rows *rows)
{
    struct hoop_poles poles;
    hoop_poles(&poles, &rows->loop, rows->run->scenario.gains);
    for (int i = 0; i < poles.count; i++) {
        const struct vec2 pole = poles.at[i];
        const double size = hypot(pole.x, pole.y);
        write_row(rows, (double[]){pole.x, pole.y, size, -pole.x / size}, 4);
    }
}

static void write_bode(const struct rows *rows)
{
    struct hoop_bode bode;
    if (pid_is_off(rows->run->scenario.gains))
        return;
    hoop_bode(&bode, &rows->loop, rows->run->scenario.gains);
    for (int i = 0; i < HOOP_BODE_POINTS; i++)
        write_row(rows, (double[]){bode.frequency[i], bode.gain_db[i], to_degrees(bode.phase[i])},
                  3);
}

static void write_step(const struct rows *rows)
{
    const struct hoop_step_response step =
        hoop_step_response(&rows->run->scenario, rows->result->step_duration);
    for (size_t i = 0; i < step.count; i++)
        write_row(rows, (double[]){step.points[i].x, step.points[i].y}, 2);
    free(step.points);
}

static const struct {
    const char *columns;
    void (*write)(const struct rows *rows);
    const char *later_columns; /* after the scenario, whose column must not move */
} tables[] = {
    [HOOP_TABLE_RUN] = {"t,lean_rad,lean_rate,speed,heading_rad,x,y,torque,energy", write_run,
                        ",p_term,i_term,d_term,target_rad"},
    [HOOP_TABLE_MAP] = {"kp,ki,kd,stable,decay_rate", write_map, ""},
    [HOOP_TABLE_POLES] = {"real,imaginary,natural_frequency,damping_ratio", write_poles, ""},
    [HOOP_TABLE_BODE] = {"frequency,gain_db,phase_deg", write_bode, ""},
    [HOOP_TABLE_STEP] = {"t,response", write_step, ""},
};

void hoop_write_csv(const void *solved, struct csv *csv)
{
    const struct hoop_result *result = solved;
    const bool several = result->count > 1;
    char header[128];

    snprintf(header, sizeof header, "%s%s%s", tables[result->table].columns,
             several ? ",scenario" : "", tables[result->table].later_columns);
    csv_header(csv, header);
    for (size_t i = 0; i < result->count && !ferror(csv->out); i++) {
        const struct hoop_run *run = &result->runs[i];
        tables[result->table].write(
            &(struct rows){csv, result, run, hoop_loop_of(&run->scenario, run->scenario.speed),
                           several ? result->names[i] : NULL});
    }
}
