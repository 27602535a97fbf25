#include "sim/hoop/tune.h"

#include "base/cancel.h"
#include "base/maths.h"
#include "base/memory.h"
#include "sim/hoop/loop.h"
#include "sim/hoop/metrics.h"

/*
 * The search moves over the logarithms of three numbers that mean the same for every hoop, and
 * that decide the response almost independently: the frequency and the damping of the lean, and the
 * rate of the integral term. All three are in units of the rate at which the hoop topples.
 */
enum { FREQUENCY, DAMPING, INTEGRAL, AXES };
enum { MOST_TRIALS = 400, MOST_TRIAL_STEPS = 12000, MOST_TRIAL_SAMPLES = 1500 };

/* At this, Ki is zero. */
#define NO_INTEGRAL (-4.0)

struct candidate {
    double point[AXES];
    double cost;
};

struct search {
    struct hoop_scenario trial;
    struct hoop_loop loop; /* at the real period, which a trial may have lengthened */
    double (*cost)(const struct search *search, struct pid_gains gains);
};

/* The gains are shown to the user, and those shown should be the ones that were tried. */
static double to_four_digits(double value)
{
    if (value == 0.0)
        return 0.0;
    const double digits = 3.0 - floor(log10(value));
    const double scale = pow(10.0, fabs(digits));
    return digits >= 0.0 ? round(value * scale) / scale : round(value / scale) * scale;
}

static struct pid_gains gains_at(const struct search *search, const double point[AXES])
{
    const struct hoop *hoop = &search->trial.hoop;
    const double weight = hoop_weight_torque(hoop);
    const double rate = hoop_topple_rate(hoop);
    const double stiffness = weight * exp(2.0 * point[FREQUENCY]);
    const double total = stiffness + hoop_steering_stiffness(hoop, search->trial.speed);
    const double integral = point[INTEGRAL] > NO_INTEGRAL ? exp(point[INTEGRAL]) : 0.0;
    return (struct pid_gains){
        .kp = to_four_digits(weight + stiffness),
        .ki = to_four_digits(total * rate * integral),
        .kd = to_four_digits(2.0 * weight / rate * exp(point[DAMPING])),
    };
}

static double growth_cost(const struct search *search, struct pid_gains gains)
{
    return -hoop_loop_decay_rate(&search->loop, gains);
}

struct response {
    double settle_time; /* to well within the settled lean */
    double late_lean;   /* the mean of |lean|, weighted towards the end */
    double peak_torque;
    double peak_demand; /* before the limit */
    double torque_travel;
    double fall_time; /* NAN if it stays up */
};

static struct response simulate(const struct search *search, struct pid_gains gains)
{
    struct hoop_scenario scenario = search->trial;
    scenario.gains = gains;
    struct hoop_motion motion = hoop_motion_start(&scenario);
    struct response response = {.peak_torque = fabs(motion.torque),
                                .peak_demand = fabs(pid_demand(&motion.pid))};
    const double band = 0.75 * HOOP_SETTLED_LEAN;

    motion.step_fraction = 0.25;
    for (int step = 0; step < MOST_TRIAL_STEPS && !hoop_motion_is_over(&motion); step++) {
        const double time = motion.time;
        const double torque = motion.torque;
        const double before = fabs(motion.state.lean - scenario.target);
        hoop_motion_step(&motion, INFINITY);

        const double lean = fabs(motion.state.lean - scenario.target);
        if (lean > band)
            response.settle_time = motion.time;
        else if (before > band)
            response.settle_time = lerp(time, motion.time, (before - band) / (before - lean));
        response.late_lean += lean * (square(motion.time) - square(time));
        response.peak_torque = fmax(response.peak_torque, fabs(motion.torque));
        response.peak_demand = fmax(response.peak_demand, fabs(pid_demand(&motion.pid)));
        response.torque_travel += fabs(motion.torque - torque);
    }
    response.late_lean /= square(motion.time);
    response.fall_time = motion.fallen ? motion.time : NAN;
    return response;
}

/* In seconds: the settling time, made longer by each fault. */
static double response_cost(const struct search *search, struct pid_gains gains)
{
    if (!hoop_loop_decays(&search->loop, gains, 0.0))
        return INFINITY;
    const struct response response = simulate(search, gains);
    if (!isnan(response.fall_time))
        return 1e9 * (2.0 - response.fall_time / search->trial.duration);

    const double unit = 1.0 / hoop_topple_rate(&search->trial.hoop);
    const double effort = response.peak_demand / hoop_scenario_torque_limit(&search->trial);
    double cost = response.settle_time + unit * (0.1 + response.late_lean / HOOP_SETTLED_LEAN);

    /* One push and one pull move the torque by about twice its peak; more is ringing. */
    if (response.peak_torque > 0.0)
        cost *= fmax(response.torque_travel / (3.0 * response.peak_torque), 1.0);
    if (effort > 0.95)
        cost *= 3.0 + effort;
    if (!hoop_loop_decays(&search->loop, pid_scaled(gains, 1.5), 0.0))
        cost *= 2.0;
    return cost;
}

static bool improve(const struct search *search, struct candidate *best, struct candidate candidate)
{
    candidate.cost = search->cost(search, gains_at(search, candidate.point));
    if (!(candidate.cost < best->cost))
        return false;
    *best = candidate;
    return true;
}

static void scan(const struct search *search, struct candidate *best)
{
    static const double damping_ratios[] = {0.6, 0.85, 1.3};
    static const double integrals[] = {NO_INTEGRAL, -1.5, -0.3};
    const struct hoop *hoop = &search->trial.hoop;
    const double steering =
        hoop_steering_stiffness(hoop, search->trial.speed) / hoop_weight_torque(hoop);

    for (int i = -6; i <= 8; i++) {
        const double frequency = 0.35 * i;
        for (int j = 0; j < 9; j++) {
            const double damping = damping_ratios[j % 3] * sqrt(exp(2.0 * frequency) + steering);
            improve(search, best,
                    (struct candidate){.point = {frequency, log(damping), integrals[j / 3]}});
        }
    }
}

/* A pattern search, with diagonal moves for the narrow valley of one damping ratio. */
static void refine(const struct search *search, struct candidate *best)
{
    static const double moves[][AXES] = {{1, 1, 0}, {1, 0.5, 0}, {0, 1, 0}, {1, 0, 0},
                                         {0, 0, 3}, {1, 1, 2},   {0, 1, 2}};
    const int move_count = 2 * (int)COUNT_OF(moves);
    double step_size = 0.3;
    int move = 0;
    int failures = 0;

    for (int trial = 0; trial < MOST_TRIALS && step_size > 0.003 && !cancel_is_requested();
         trial++) {
        struct candidate candidate = *best;
        for (int axis = 0; axis < AXES; axis++) {
            candidate.point[axis] += (move % 2 ? -step_size : step_size) * moves[move / 2][axis];
            candidate.point[axis] = clamp(candidate.point[axis], NO_INTEGRAL, 8.0);
        }
        if (improve(search, best, candidate)) {
            failures = 0;
            continue;
        }
        move = (move + 1) % move_count;
        if (++failures == move_count) {
            failures = 0;
            step_size /= 2.0;
        }
    }
}

/* The first moments of the scenario, on level ground and without noise, with something to recover
 * from. */
static struct hoop_scenario trial_for(const struct hoop_scenario *scenario)
{
    struct hoop_scenario trial = *scenario;
    const double rate = hoop_topple_rate(&scenario->hoop);

    trial.hoop.bumps.amplitude = 0.0;
    trial.noise = 0.0;
    trial.external = NULL;
    for (size_t i = 0; i < scenario->event_count; i++) /* none can settle before a kick is over */
        if (scenario->events[i].kind != HOOP_EVENT_PUSH)
            trial.event_count = 0;
    trial.duration = fmax(15.0 / rate, 100.0 * scenario->period) + 50.0 * scenario->delay;
    trial.period = fmax(scenario->period, trial.duration / MOST_TRIAL_SAMPLES);
    if (fabs(scenario->lean - scenario->target) + fabs(scenario->lean_rate) / rate <
            10.0 * HOOP_SETTLED_LEAN ||
        fabs(scenario->lean) >= HOOP_FALLEN_LEAN)
        trial.lean = scenario->target + hoop_scenario_default().lean;
    return trial;
}

/* The best of a scan and of a search already made, refined. */
static struct candidate search_from(const struct search *search, struct candidate known)
{
    struct candidate best = {.cost = INFINITY};
    improve(search, &best, known);
    scan(search, &best);
    refine(search, &best);
    return best;
}

static bool refuse_lag(const struct hoop_scenario *scenario, struct error *err)
{
    if (scenario->delay + scenario->derivative_filter > 0.0)
        return error_set(err,
                         "found no gains that balance this hoop at period %g, delay %g and "
                         "derivative-filter %g; try shorter ones",
                         scenario->period, scenario->delay, scenario->derivative_filter);
    return error_set(err, "found no gains that balance this hoop at period %g; try a shorter one",
                     scenario->period);
}

bool hoop_tune(const struct hoop_scenario *scenario, struct pid_gains *gains, struct error *err)
{
    struct search search = {
        .trial = trial_for(scenario),
        .loop = hoop_loop_of(scenario, scenario->speed),
        .cost = growth_cost,
    };

    /* With a long period the stable gains are too few for a scan to meet; climb to them. */
    const struct candidate steadiest = search_from(&search, (struct candidate){0});
    if (!hoop_loop_decays(&search.loop, gains_at(&search, steadiest.point), 0.0))
        return refuse_lag(scenario, err);

    search.cost = response_cost;
    struct candidate best = search_from(&search, steadiest);

    /* Trials of the whole run are worth the work only if the lean returns later in it. */
    const double start = search.trial.duration;
    search.trial.duration = scenario->duration;
    search.trial.period = scenario->period;
    if (simulate(&search, gains_at(&search, best.point)).settle_time > start)
        best = search_from(&search, best);
    *gains = gains_at(&search, best.point);
    return true;
}
