/* Scenarios that several of the hoop's tests start from. */
#ifndef HOOP_SCENARIOS_H
#define HOOP_SCENARIOS_H

#include "sim/hoop/run.h"
#include "support/check.h"

static inline struct hoop_scenario free_hoop(double speed, double duration)
{
    struct hoop_scenario scenario = hoop_scenario_default();
    scenario.speed = speed;
    scenario.duration = duration;
    return scenario;
}

/* Slow, with a push that just cancels the resistance. */
static inline struct hoop_scenario walking(enum hoop_model model, double kp, double ki, double kd)
{
    struct hoop_scenario scenario = free_hoop(0.2, 20.0);
    scenario.hoop.model = model;
    scenario.hoop.resistance = 0.05;
    scenario.push = 0.245;
    scenario.gains = (struct pid_gains){kp, ki, kd};
    return scenario;
}

/* From rest, with 5 N for a second and then 1.5 N. */
static inline struct hoop_scenario classic(enum hoop_model model, double kp, double ki, double kd)
{
    static const struct hoop_event later = {HOOP_EVENT_PUSH, 1.0, 1.5};
    struct hoop_scenario scenario = walking(model, kp, ki, kd);
    scenario.speed = 0.0;
    scenario.push = 5.0;
    scenario.events = &later;
    scenario.event_count = 1;
    return scenario;
}

static inline struct hoop_scenario coasting(void)
{
    struct hoop_scenario scenario = free_hoop(2.0, 20.0);
    scenario.hoop.resistance = 0.05;
    scenario.hoop.yaw_drag = 0.01;
    return scenario;
}

/* The figures of a run, without its trace. */
static inline struct hoop_run figures_of(struct hoop_scenario scenario)
{
    struct hoop_run run;
    struct error err;
    assert_true(hoop_run(&run, &scenario, &err));
    hoop_run_free(&run);
    return run;
}

static inline struct hoop_sample sample_of(struct hoop_scenario scenario, double time)
{
    struct hoop_motion motion = hoop_motion_start(&scenario);
    return hoop_motion_at(&motion, time);
}

#endif
