#include "modes/roll/dive_game.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "engine/level.h"
#include "modes/roll/dive_view.h"
#include "modes/roll/game_rules.h"
#include "modes/roll/report.h"
#include "sim/roll/dive_plan.h"

/* What all copies of a state share. Planning takes a moment, so it waits until it is needed. */
struct course {
    const struct roll_setup *setup;
    struct dive_rules rules;
    double mass;
    bool is_standard; /* a built-in level, unchanged */
    struct medals medals;
    bool is_planned;
    struct dive_plan plan;
};

struct play {
    struct course *course;
    struct dive dive;
    struct dive_page page;
};

const struct key_spec roll_dive_keys[] = {
    {"Down Space", GAME_CONTROL, "dive: be heavy until the ground turns upwards", "dive"},
    {"Up", GAME_CONTROL, "pull out of a dive", NULL},
    {"Mouse", 0, "the button dives", NULL},
    {0},
};

static const struct dive *dive_of(const void *state)
{
    return &((const struct play *)state)->dive;
}

static const struct dive_plan *plan_of(struct course *course)
{
    if (!course->is_planned)
        course->plan = dive_plan(&course->rules);
    course->is_planned = true;
    return &course->plan;
}

static void *create(void *subject, const struct options *options, int revision, struct error *err)
{
    (void)revision;
    const bool is_altered = roll_level_is_altered(options);
    struct course course = {.setup = subject,
                            .rules = roll_dive_rules(subject, options),
                            .mass = options_real(options, "mass")};
    const struct roll_trial *trial = &course.rules.trial;

    if (trial->goal <= trial->release.x) {
        error_set(err, "%s: the finish at %g must lie to the right of the start at %g",
                  course.setup->name, trial->goal, trial->release.x);
        return NULL;
    }
    if (!medals_read(&course.medals, options, LOWEST_WINS, err))
        return NULL;
    course.is_standard = course.setup->is_built_in && !is_altered;
    if (level_needs_own_medals(options, is_altered))
        course.medals =
            level_medals_for_time(plan_of(&course)->time, (struct medals){2.0, 1.4, 1.1});

    struct play *play = memory_new(1, sizeof *play);
    play->course = memory_new(1, sizeof course);
    *play->course = course;
    play->dive = dive_begin(&play->course->rules);
    play->page = dive_page_begin(&play->dive);
    return play;
}

static void destroy(void *state)
{
    free(((struct play *)state)->course);
    free(state);
}

static void tick(void *state, struct game_input input)
{
    struct play *play = state;
    dive_tick(&play->dive, input.dy < 0   ? DIVE_KEY_DOWN
                           : input.dy > 0 ? DIVE_KEY_UP
                                          : DIVE_KEY_NONE);
    dive_page_follow(&play->page, &play->dive);
}

static struct game_status status(const void *state)
{
    static const char *const verdicts[] = {
        [DIVE_ON] = "",
        [DIVE_STUCK] = "Stuck in a valley: dive only on the way down",
        [DIVE_DROWNED] = "It fell into a lake",
        [DIVE_OVER_THE_END] = "It rolled back over the end",
        [DIVE_OUT_OF_TIME] = "Out of time",
    };
    const struct dive *dive = dive_of(state);
    struct game_status status = {
        .is_over = dive->state != DIVE_ON,
        .is_won = dive->state == DIVE_FINISHED,
        .is_ranked = dive->state == DIVE_FINISHED,
        .players = 1,
        .results = {dive->time},
        .bell_events = dive->state > DIVE_FINISHED,
        .setbacks = dive->state > DIVE_FINISHED,
    };
    if (status.is_won)
        snprintf(status.verdict, sizeof status.verdict, "Finished, with %d swoop%s", dive->swoops,
                 dive->swoops == 1 ? "" : "s");
    else if (dive->state == DIVE_STUCK && !dive->has_dived)
        snprintf(status.verdict, sizeof status.verdict, "Stuck in a valley: press Down to dive");
    else
        snprintf(status.verdict, sizeof status.verdict, "%s", verdicts[dive->state]);
    return status;
}

static struct game_input steer(const void *state, struct game_steering *steering)
{
    const int key = steering->taps.y != 0 ? sign_int(steering->taps.y) : steering->held.y;
    (void)state;
    return (struct game_input){.dy = (int8_t)(steering->fire ? -1 : key)};
}

static struct game_input expert(const void *state)
{
    const struct play *play = state;
    const enum dive_key key = dive_plan_key(plan_of(play->course), play->dive.ticks);
    return (struct game_input){.dy = (int8_t)(key == DIVE_KEY_DOWN ? -1 : 0)};
}

/* It does as the screen says: one press when it sees a slope going down, or a V while falling. */
static struct keyboard_moves novice(const void *seen, int64_t tick, void *memory)
{
    const struct dive *dive = dive_of(seen);
    const struct roll_ball landing = dive_landing(dive);
    int64_t *busy_until = memory;

    if (tick < NOVICE_DELAY_TICKS || tick < *busy_until || dive->is_diving ||
        !dive_is_downhill(&landing) || landing.centre.y < dive->rules->water)
        return (struct keyboard_moves){0};
    *busy_until = tick + TICKS_PER_SECOND / 2;
    return (struct keyboard_moves){.taps = {0, -1}};
}

static struct point least_size(const void *state)
{
    (void)state;
    return (struct point){40, 12};
}

static void draw(const void *state, const struct game_view *view, struct canvas *canvas)
{
    const struct play *play = state;
    dive_draw(canvas, &play->dive, &play->page, view->ghost ? dive_of(view->ghost) : NULL,
              play->course->setup->name, view);
}

static uint64_t hash_state(const void *state)
{
    const struct dive *dive = dive_of(state);
    const struct roll_ball *ball = &dive->ball;
    const double numbers[] = {ball->centre.x, ball->centre.y, ball->velocity.x, ball->velocity.y,
                              ball->spin,     dive->ticks,    dive->is_diving,  dive->state};
    return hash_reals(HASH_START, numbers, COUNT_OF(numbers));
}

/* A changed level has a table apart from those of the parking game on the same ground. */
static void table_name(const void *state, char *name, size_t size)
{
    const struct course *course = ((const struct play *)state)->course;
    const struct dive_rules *rules = &course->rules;
    const double numbers[] = {rules->trial.goal, fmax(rules->water, -1e9), DIVE_GRAVITY_FACTOR};
    level_table_name(name, size, course->setup->name, course->is_standard,
                     roll_hash_conditions(&rules->trial, numbers, COUNT_OF(numbers)));
}

static struct medals medals(const void *state)
{
    return ((const struct play *)state)->course->medals;
}

static const char *choose_daily(struct options *options, uint64_t seed)
{
    (void)seed;
    options_set_number(options, "generate", 16, FROM_USER);
    return NULL;
}

static void write_json(const void *state, struct json *json)
{
    static const char *const outcomes[] = {
        [DIVE_ON] = "time",       [DIVE_FINISHED] = "right",    [DIVE_STUCK] = "stuck",
        [DIVE_DROWNED] = "water", [DIVE_OVER_THE_END] = "left", [DIVE_OUT_OF_TIME] = "time",
    };
    const struct play *play = state;
    const struct dive *dive = &play->dive;

    json_bool(json, "reached_goal", dive->state == DIVE_FINISHED);
    json_string(json, "outcome", outcomes[dive->state]);
    json_number(json, "time", dive->time);
    json_number(json, "energy_left", 0.0);
    json_integer(json, "swoops", dive->swoops);
    roll_write_final(json, &dive->ball, &dive->rules->trial.physics, play->course->mass);
}

const struct game roll_dive_game = {
    .name = "roll",
    .title = "Roll",
    .kind = GAME_COURSE,
    .unit = "s",
    .ranking = LOWEST_WINS,
    .keys = roll_dive_keys,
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
    .novice_size = sizeof(int64_t),
    .write_json = write_json,
};
