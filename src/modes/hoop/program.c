#include "modes/hoop/program.h"

#include <stdio.h>
#include <stdlib.h>

#include "engine/program.h"

/* With as few digits as give the same double again. */
static struct number_text lossless(double value)
{
    struct number_text number;
    snprintf(number.text, sizeof number.text, "%.15g", value);
    if (strtod(number.text, NULL) != value)
        snprintf(number.text, sizeof number.text, "%.17g", value);
    return number;
}

static bool ask_for_torque(void *context, const struct hoop_reading *reading, double *torque,
                           struct error *err)
{
    struct program *program = context;
    const char *answer;
    char line[5 * sizeof(struct number_text)];

    snprintf(line, sizeof line, "%.15g %s %s %s %s", reading->time, lossless(reading->lean).text,
             lossless(reading->lean_rate).text, lossless(reading->speed).text,
             lossless(reading->target).text);
    return program_ask(program, line, err) && program_read(program, &answer, err) == PROGRAM_LINE &&
           (program_numbers(program, torque, 1) ||
            program_refuse(program, "a torque: one finite number, in N m", err));
}

bool hoop_run_program(struct hoop_run *run, const struct hoop_scenario *scenario,
                      struct hoop_external *external, const struct options *options,
                      struct error *err)
{
    if (!hoop_scenario_check(scenario, err))
        return false;
    struct program *program = program_start(options, err);
    if (!program)
        return false;

    struct hoop_scenario controlled = *scenario;
    controlled.gains = (struct pid_gains){0};
    controlled.adaptive = controlled.anti_windup = false;
    controlled.external = external;
    *external = (struct hoop_external){.decide = ask_for_torque, .context = program};
    const bool ok = hoop_run(run, &controlled, err);
    external->decide = NULL;
    external->context = NULL;
    program_stop(program);
    return ok;
}
