#include "modes/hoop/study.h"

#include "engine/reactions.h"
#include "modes/hoop/gain_map.h"
#include "modes/hoop/report.h"
#include "modes/hoop/result.h"
#include "modes/hoop/tables.h"
#include "modes/hoop/view.h"
#include "sim/hoop/tune.h"

enum {
    NEXT_VIEW = 1,
    PREVIOUS_VIEW,
    TOGGLE_WHOLE_RUN,
    TUNE,
    PICK_GAINS,
    SWITCH_MODEL,
    SWITCH_ANTI_WINDUP,
    SWITCH_ADAPTIVE,
    NEXT_LOCUS
};

const struct key_spec hoop_study_keys[] = {
    {"v", NEXT_VIEW, "next view: all, map, poles, bode, step, lean, torque, speed, track", "view"},
    {"V", PREVIOUS_VIEW, "previous view", NULL},
    {"t", TUNE, "tune the gains", "tune"},
    {"m", SWITCH_MODEL, "change the model", NULL},
    {"u", SWITCH_ANTI_WINDUP, "anti-windup on or off", NULL},
    {"f", SWITCH_ADAPTIVE, "let the gains follow the speed, or not", NULL},
    {"n", NEXT_LOCUS, "move the next gain in the view of the poles", NULL},
    {"z", TOGGLE_WHOLE_RUN, "plot the whole run, or only its beginning", NULL},
    {"Click", PICK_GAINS, "on the map, take that Kp and Kd", NULL},
    {0},
};

static const struct study_knob knobs[] = {
    {"kp", 0.1, 1.25},   {"ki", 1.0, 1.5},    {"kd", 0.01, 1.25},
    {"speed", 0.1, 0.0}, {"bumps", 1.0, 0.0}, {0},
};

static double duration(const void *result)
{
    return hoop_result_duration(result);
}

static enum study_reaction act(const void *solved, const struct study_action *action)
{
    const struct hoop_result *result = solved;
    const struct hoop_scenario *scenario = &result->runs[0].scenario;
    struct pid_gains gains = scenario->gains;

    switch (action->action) {
    case NEXT_VIEW:
        return react_turn_page(action, 1, HOOP_PAGE_COUNT);
    case PREVIOUS_VIEW:
        return react_turn_page(action, -1, HOOP_PAGE_COUNT);
    case TOGGLE_WHOLE_RUN:
        return react_toggle_layer(action, HOOP_LAYER_WHOLE_RUN);
    case SWITCH_MODEL:
        return react_cycle(action, "model");
    case SWITCH_ANTI_WINDUP:
        return react_cycle(action, "anti-windup");
    case SWITCH_ADAPTIVE:
        return react_cycle(action, "adaptive");
    case NEXT_LOCUS:
        return react_cycle(action, "locus");
    case TUNE:
        return REACTION_PREPARE;
    default:
        if (hoop_result_page(result, action->view) != HOOP_PAGE_MAP)
            return REACTION_NONE;
        gains = hoop_gain_map_gains(action->pointer, gains.ki);
        break;
    }
    hoop_options_set_gains(action->options, gains, FROM_USER);
    return REACTION_SOLVE;
}

static bool tune(const void *solved, struct options *options, struct error *err)
{
    const struct hoop_scenario *scenario = &((const struct hoop_result *)solved)->runs[0].scenario;
    struct pid_gains gains = scenario->gains;
    if (!hoop_tune(scenario, &gains, err))
        return false;
    hoop_options_set_gains(options, gains, FROM_USER);
    return true;
}

const struct study hoop_study = {
    .solve = hoop_solve,
    .discard = hoop_discard,
    .draw = hoop_draw,
    .summarise = hoop_summarise,
    .write_json = hoop_write_json,
    .write_csv = hoop_write_csv,
    .duration = duration,
    .starts_playing = true,
    .knobs = knobs,
    .keys = hoop_study_keys,
    .act = act,
    .overlay = hoop_overlay,
    .prepare = tune,
    .is_reentrant = true,
};
