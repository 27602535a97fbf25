#include "modes/hoop/slalom_game.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "engine/level.h"
#include "modes/hoop/key_axis.h"
#include "modes/hoop/setup.h"
#include "modes/hoop/slalom_view.h"
#include "sim/hoop/slalom_bot.h"

#define LONGEST_TIME 3600.0

/* An input of this much is the greatest lean. Few steps keep recordings short. */
enum { FULL_INPUT = 20 };

static const struct hoop_key_axis lean_axis = {.tap = 0.55, .hold = 0.09, .fading = 0.94};

/* A plain terminal reports no release, so a tap brakes for this long. */
enum { TAP_BRAKE_TICKS = 20 };

struct play {
    struct slalom slalom;
    struct road road;
    const char *name;
    bool is_standard; /* a built-in level, unchanged */
    struct medals medals;
};

const struct key_spec hoop_slalom_keys[] = {
    {"Left Right", GAME_CONTROL, "lean, to steer through the gates", "lean"},
    {"Down", GAME_CONTROL, "brake", NULL},
    {"Mouse", 0, "to either side leans; the button brakes", NULL},
    {0},
};

static const struct slalom *slalom_of(const void *state)
{
    return &((const struct play *)state)->slalom;
}

static void destroy(void *state)
{
    road_free(&((struct play *)state)->road);
    free(state);
}

static void *create(void *subject, const struct options *options, int revision, struct error *err)
{
    (void)revision;
    const struct hoop_setup *setup = &((const struct hoop_setups *)subject)->items[0];
    const struct hoop_scenario scenario = hoop_setup_scenario(setup, options);
    const bool is_generated = options_flag(options, "generate") || setup->road.stretch_count == 0;
    const bool is_altered = is_generated || hoop_setup_is_altered(setup, options);
    const bool has_time = options_source(options, "time") == FROM_USER;
    if (scenario.speed <= hoop_critical_speed(&scenario.hoop)) {
        error_set(err, "%s: at %g m/s this hoop topples at once; the slalom needs a speed over %s",
                  setup->name, scenario.speed,
                  number_brief(hoop_critical_speed(&scenario.hoop), 3).text);
        return NULL;
    }

    struct play *play = memory_new(1, sizeof *play);
    if (is_generated)
        play->road = road_generate(scenario.hoop.bumps.seed);
    play->name = is_generated ? "road" : setup->name;
    play->is_standard = setup->is_built_in && !is_altered && !has_time;
    play->slalom = slalom_begin(&(struct slalom_rules){
        .road = is_generated ? &play->road : &setup->road,
        .hoop = scenario.hoop,
        .speed = scenario.speed,
        .time = fmin(has_time ? scenario.duration : INFINITY, LONGEST_TIME),
    });

    if (!medals_read(&play->medals, options, LOWEST_WINS, err)) {
        destroy(play);
        return NULL;
    }
    if (level_needs_own_medals(options, is_altered)) {
        const struct slalom best = slalom_bot_run(&play->slalom.rules);
        play->medals = level_medals_for_time(best.state == SLALOM_FINISHED ? best.time : 0.0,
                                             (struct medals){1.45, 1.16, 1.03});
    }
    return play;
}

static void tick(void *state, struct game_input input)
{
    slalom_tick(
        &((struct play *)state)->slalom,
        (struct slalom_controls){clamp((double)input.dx / FULL_INPUT, -1.0, 1.0), input.dy < 0});
}

static struct game_input input_of(struct slalom_controls controls)
{
    return (struct game_input){.dx = (int8_t)round_int(FULL_INPUT * controls.lean),
                               .dy = (int8_t)(controls.brakes ? -1 : 0)};
}

static struct game_status status(const void *state)
{
    static const char *const verdicts[] = {
        [SLALOM_ON] = "",
        [SLALOM_DITCHED] = "It ran off the road into the ditch",
        [SLALOM_HIT_STONE] = "It hit a stone",
        [SLALOM_TOPPLED] = "Too slow to stay up: only the gates push it on",
        [SLALOM_OUT_OF_TIME] = "Out of time",
    };
    const struct slalom *slalom = slalom_of(state);
    struct game_status status = {
        .is_over = slalom->state != SLALOM_ON,
        .is_won = slalom->state == SLALOM_FINISHED,
        .is_ranked = slalom->state == SLALOM_FINISHED,
        .players = 1,
        .results = {slalom->time},
        .bell_events = slalom->state > SLALOM_FINISHED,
        .setbacks = slalom->state > SLALOM_FINISHED,
    };
    if (status.is_won)
        snprintf(status.verdict, sizeof status.verdict, "Through %d of %d gates, %d of them clean",
                 slalom->passes[SLALOM_PASS_THROUGH] + slalom->passes[SLALOM_PASS_CLEAN],
                 road_gate_count(slalom->rules.road), slalom->passes[SLALOM_PASS_CLEAN]);
    else
        snprintf(status.verdict, sizeof status.verdict, "%s", verdicts[slalom->state]);
    return status;
}

static struct game_input steer(const void *state, struct game_steering *steering)
{
    double *lean = &steering->memory.x, *brake_ticks = &steering->memory.y;
    (void)state;

    if (steering->is_pointing) {
        const double half = fmax(steering->screen.x / 2.0, 1.0);
        *lean = clamp(1.5 * ((steering->pointer.x + 0.5) / half - 1.0), -1.0, 1.0);
    } else {
        *lean = hoop_key_axis_next(&lean_axis, *lean, steering->taps.x, steering->held.x);
    }
    *brake_ticks = steering->taps.y < 0 ? TAP_BRAKE_TICKS : fmax(*brake_ticks - 1.0, 0.0);
    return input_of((struct slalom_controls){*lean, *brake_ticks > 0.0 || steering->held.y < 0 ||
                                                        (steering->is_pointing && steering->fire)});
}

static struct game_input expert(const void *state)
{
    return input_of(slalom_bot_controls(slalom_of(state)));
}

/* Three times a second it may tap: to bring the dots ahead of the hoop towards the next gate. */
static struct keyboard_moves novice(const void *seen, int64_t tick, void *memory)
{
    const struct slalom *slalom = slalom_of(seen);
    struct keyboard_moves moves = {0};
    (void)memory;

    if (tick < NOVICE_DELAY_TICKS || tick % (TICKS_PER_SECOND / 3) != 0)
        return moves;
    const double error = slalom_bot_aim(slalom).offset - slalom_coast(slalom, 1.3).offset;
    if (fabs(error) > 0.7)
        moves.taps.x = (int)sign(error);
    else if (slalom_bot_must_brake(slalom))
        moves.taps.y = -1;
    return moves;
}

static struct point least_size(const void *state)
{
    (void)state;
    return (struct point){40, 12};
}

static void draw(const void *state, const struct game_view *view, struct canvas *canvas)
{
    const struct play *play = state;
    slalom_draw(canvas, &play->slalom, view->ghost ? slalom_of(view->ghost) : NULL, play->name,
                view);
}

static uint64_t hash_state(const void *state)
{
    const struct slalom *slalom = slalom_of(state);
    const double numbers[] = {slalom->along, slalom->offset, slalom->speed, slalom->bearing,
                              slalom->lean,  slalom->ticks,  slalom->state};
    return hash_reals(HASH_START, numbers, COUNT_OF(numbers));
}

static void table_name(const void *state, char *name, size_t size)
{
    const struct play *play = state;
    const struct slalom_rules *rules = &play->slalom.rules;
    const double numbers[] = {rules->hoop.radius, rules->hoop.gravity, rules->hoop.resistance,
                              rules->speed};
    level_table_name(name, size, play->name, play->is_standard,
                     hash_reals(road_hash(rules->road), numbers, COUNT_OF(numbers)));
}

static struct medals medals(const void *state)
{
    return ((const struct play *)state)->medals;
}

static const char *choose_daily(struct options *options, uint64_t seed)
{
    (void)seed;
    options_set_number(options, "generate", 1, FROM_USER);
    return "lane";
}

static void write_json(const void *state, struct json *json)
{
    const struct slalom *slalom = slalom_of(state);
    struct slalom rival = slalom_begin(&slalom->rules);
    while (rival.state == SLALOM_ON && rival.ticks < slalom->ticks)
        slalom_tick(&rival, slalom_bot_controls(&rival));

    json_bool(json, "fallen", slalom_is_down(slalom));
    json_number(json, "time", slalom->time);
    json_number(json, "distance", slalom->along);
    json_number(json, "controller_distance", rival.along);
    json_bool(json, "finished", slalom->state == SLALOM_FINISHED);
    json_integer(json, "gates",
                 slalom->passes[SLALOM_PASS_THROUGH] + slalom->passes[SLALOM_PASS_CLEAN]);
    json_integer(json, "clean_gates", slalom->passes[SLALOM_PASS_CLEAN]);
}

const struct game hoop_slalom_game = {
    .name = "hoop",
    .title = "Hoop",
    .kind = GAME_COURSE,
    .unit = "s",
    .ranking = LOWEST_WINS,
    .keys = hoop_slalom_keys,
    .state_size = sizeof(struct play),
    .create = create,
    .destroy = destroy,
    .tick = tick,
    .status = status,
    .steer = steer,
    .hash = hash_state,
    .least_size = least_size,
    .draw = draw,
    .table_name = table_name,
    .medals = medals,
    .choose_daily = choose_daily,
    .expert = expert,
    .novice = novice,
    .write_json = write_json,
};
