#include "sim/hoop/model.h"

#include <string.h>

#include "base/maths.h"
#include "base/ode.h"

/* The equations of motion for one step, with the divisions done once. */
struct equations {
    const struct hoop *hoop;
    double topple; /* 2 g / (3 R) */
    double torque; /* the lean acceleration that the applied torque gives */
    double push;   /* the roll acceleration that the push gives, less resistance */
    double drag;   /* the rate at which drag takes away yaw */
    double rolls;  /* 1, or 0 while resistance holds the hoop */
    double steers; /* 1, or 0 in the planar model */
};

double hoop_weight_torque(const struct hoop *hoop)
{
    return hoop->mass * hoop->gravity * hoop->radius;
}

double hoop_lean_inertia(const struct hoop *hoop)
{
    return 1.5 * hoop->mass * square(hoop->radius);
}

double hoop_topple_rate(const struct hoop *hoop)
{
    return sqrt(hoop->gravity / (1.5 * hoop->radius));
}

double hoop_critical_speed(const struct hoop *hoop)
{
    return sqrt(hoop->gravity * hoop->radius) / 2.0;
}

double hoop_steering_stiffness(const struct hoop *hoop, double speed)
{
    return hoop->model == HOOP_FULL ? 4.0 * hoop->mass * square(speed) : 0.0;
}

double hoop_speed(const struct hoop *hoop, const union hoop_state *state)
{
    return hoop->radius * state->roll_rate;
}

double hoop_energy(const struct hoop *hoop, const union hoop_state *state)
{
    const double spin =
        0.75 * square(state->lean_rate) + square(state->roll_rate) + 0.25 * square(state->yaw_rate);
    return hoop->mass * square(hoop->radius) * spin + hoop_weight_torque(hoop) * cos(state->lean);
}

double hoop_drive(const struct hoop *hoop, const union hoop_state *state, double push)
{
    return push - hoop->mass * hoop->radius * state->lean_rate * state->yaw_rate;
}

double hoop_resisting_force(const struct hoop *hoop)
{
    return hoop->resistance * hoop->mass * hoop->gravity;
}

static struct equations equations_for(const struct hoop *hoop, const struct hoop_inputs *inputs)
{
    const double per_inertia = 1.0 / hoop_lean_inertia(hoop);
    const double force = inputs->push - inputs->direction * hoop_resisting_force(hoop);
    return (struct equations){
        .hoop = hoop,
        .topple = hoop_weight_torque(hoop) * per_inertia,
        .torque = inputs->torque * per_inertia,
        .push = 0.75 * force * hoop->radius * per_inertia,
        .drag = 3.0 * hoop->yaw_drag * per_inertia,
        .rolls = inputs->direction != 0,
        .steers = hoop->model == HOOP_FULL,
    };
}

static inline union hoop_state rates_at(const struct equations *eq, const union hoop_state *state)
{
    const double w1 = state->lean_rate;
    const double w2 = state->roll_rate;
    const double w3 = state->yaw_rate;
    const double sine = sin(state->lean);
    const double turn = w3 / cos(state->lean);
    const double slant = turn * sine; /* w3 tan(lean) */
    const double contact_speed = eq->hoop->radius * (w2 - slant);
    double tipping = sine;

    if (eq->hoop->bumps.amplitude != 0.0)
        tipping += hoop_bumps_tilt(&eq->hoop->bumps, state->distance);
    return (union hoop_state){
        .lean = w1,
        .lean_rate = (4.0 * w2 - slant) * w3 * (1.0 / 3.0) + eq->topple * tipping + eq->torque,
        .roll_rate = eq->rolls * (eq->push - 0.5 * w1 * w3),
        .yaw_rate = eq->steers * ((slant - 2.0 * w2) * w1 - eq->drag * w3),
        .heading = turn,
        .x = contact_speed * cos(state->heading),
        .y = contact_speed * sin(state->heading),
        .distance = contact_speed,
    };
}

static void rates_of_array(const void *equations, const double *numbers, double *rate)
{
    union hoop_state state;
    memcpy(state.all, numbers, sizeof state.all);
    const union hoop_state rates = rates_at(equations, &state);
    memcpy(rate, rates.all, sizeof rates.all);
}

struct hoop_contact hoop_contact(const struct hoop *hoop, const union hoop_state *state,
                                 const struct hoop_inputs *inputs)
{
    const struct equations equations = equations_for(hoop, inputs);
    const union hoop_state rates = rates_at(&equations, state);
    const double sine = sin(state->lean);
    const double cosine = cos(state->lean);
    const double swing = square(state->lean_rate);
    const double along = hoop->radius * (rates.roll_rate + state->lean_rate * state->yaw_rate) -
                         inputs->push / hoop->mass;
    const double across =
        hoop->radius * (state->roll_rate * rates.heading - rates.lean_rate * cosine + swing * sine);
    return (struct hoop_contact){
        .load = hoop->gravity - hoop->radius * (rates.lean_rate * sine + swing * cosine),
        .friction = sqrt(square(along) + square(across)),
    };
}

double hoop_fastest_rate(const struct hoop *hoop, const union hoop_state *state,
                         const struct hoop_inputs *inputs)
{
    const struct equations eq = equations_for(hoop, inputs);
    /* The turn rate is yaw_rate / cos(lean); this stands in for the secant up to the fall. */
    const double turn = state->yaw_rate * (1.0 + square(state->lean));
    double sum = eq.topple + fabs(eq.torque) + square(state->lean_rate);

    sum += eq.steers * (8.0 / 3.0 * square(state->roll_rate) + square(turn) + square(eq.drag) +
                        eq.rolls * fabs(eq.push));
    if (hoop->bumps.amplitude != 0.0)
        sum += square(2.0 * hoop_speed(hoop, state) / hoop->bumps.spacing) + fabs(eq.push);
    return sqrt(sum);
}

union hoop_state hoop_rk4_step(const struct hoop *hoop, const union hoop_state *state,
                               const struct hoop_inputs *inputs, double step)
{
    const struct equations equations = equations_for(hoop, inputs);
    union hoop_state next;
    ode_rk4(rates_of_array, &equations, HOOP_STATE_SIZE, state->all, step, next.all);
    return next;
}
