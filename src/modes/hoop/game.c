#include "modes/hoop/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/maths.h"
#include "base/memory.h"
#include "engine/builtin.h"
#include "engine/level.h"
#include "modes/hoop/game_view.h"
#include "modes/hoop/key_axis.h"
#include "modes/hoop/setup.h"
#include "sim/hoop/balancing.h"

/* An input of this much is all that the hand can do. */
enum { FULL_INPUT = 100 };

/* A push lasts longer than a tilt, because a plain terminal repeats only one key at a time. */
static const struct hoop_key_axis tilt_axis = {.tap = 0.5, .hold = 0.12, .fading = 0.88};
static const struct hoop_key_axis push_axis = {.tap = 1.0, .hold = 0.12, .fading = 0.975};

struct play {
    struct hoop_balancing game;
    const struct hoop_setup *setup;
    bool is_standard; /* a built-in level, unchanged */
    int64_t ticks;
    struct vec2 hand;
};

const struct key_spec hoop_balancing_keys[] = {
    {"Left Right", GAME_CONTROL, "tip the hoop that way, against its lean", "tip"},
    {"Up Space", GAME_CONTROL, "push, to keep up its speed", "push"},
    {"Down", GAME_CONTROL, "brake", NULL},
    {"Mouse", 0, "to either side tips; upwards, or a button, pushes", NULL},
    {0},
};

const struct hoop_balancing *hoop_balancing_of(const void *state)
{
    const struct play *play = state;
    return &play->game;
}

static void *create(void *subject, const struct options *options, int revision, struct error *err)
{
    (void)revision;
    const struct hoop_setups *setups = subject;
    const struct hoop_setup *setup = &setups->items[0];
    const struct hoop_scenario scenario = hoop_setup_scenario(setup, options);
    struct play *play = memory_new(1, sizeof *play);

    play->setup = setup;
    play->is_standard = setup->is_built_in && !hoop_setup_is_altered(setup, options) &&
                        options_source(options, "time") != FROM_USER;
    if (hoop_balancing_start(&play->game, &scenario, err))
        return play;
    free(play);
    return NULL;
}

static void destroy(void *state)
{
    struct play *play = state;
    hoop_balancing_free(&play->game);
    free(play);
}

static void tick(void *state, struct game_input input)
{
    struct play *play = state;
    play->hand = vec2(clamp((double)input.dx / FULL_INPUT, -1.0, 1.0),
                      clamp((double)input.dy / FULL_INPUT, -1.0, 1.0));
    play->ticks++;
    hoop_balancing_advance(&play->game, (double)play->ticks / TICKS_PER_SECOND, play->hand.x,
                           play->hand.y);
}

/* The game's level after this one, or null. */
static const char *next_level(const struct hoop_setup *setup)
{
    static const char prefix[] = "level-";
    if (!setup->is_built_in || strncmp(setup->name, prefix, strlen(prefix)) != 0)
        return NULL;
    const struct builtin *next = builtin_next("hoop", builtin_find("hoop", setup->name));
    return next && strncmp(next->name, prefix, strlen(prefix)) == 0 ? next->name : NULL;
}

static void write_verdict(const struct play *play, char *text, size_t size)
{
    const struct hoop_balancing *game = &play->game;
    const double rival = fabs(game->rival.last.state.distance);
    const char *next = next_level(play->setup);

    if (game->player.fallen)
        snprintf(text, size, "Fell at %.1f s; the controller rolled %.1f m", game->player.time,
                 rival);
    else
        snprintf(text, size, "Still up; the controller rolled %.1f m%s%s", rival,
                 next ? ". Now try " : "", next ? next : "");
}

static struct game_status status(const void *state)
{
    const struct hoop_balancing *game = hoop_balancing_of(state);
    struct game_status status = {
        .is_over = hoop_motion_is_over(&game->player),
        .is_won = !game->player.fallen,
        .is_ranked = true,
        .players = 1,
        .results = {hoop_balancing_distance(game)},
        .bell_events = game->player.fallen,
    };
    if (status.is_over)
        write_verdict(state, status.verdict, sizeof status.verdict);
    return status;
}

static struct game_input steer(const void *state, struct game_steering *steering)
{
    struct vec2 *hand = &steering->memory;
    (void)state;

    if (steering->is_pointing) {
        const struct vec2 half =
            vec2(fmax(steering->screen.x / 2.0, 1.0), fmax(steering->screen.y / 2.0, 1.0));
        hand->x = clamp((steering->pointer.x + 0.5) / half.x - 1.0, -1.0, 1.0);
        hand->y = clamp(2.0 * (1.0 - (steering->pointer.y + 0.5) / half.y), 0.0, 1.0);
    } else {
        hand->x = hoop_key_axis_next(&tilt_axis, hand->x, steering->taps.x, steering->held.x);
        hand->y = hoop_key_axis_next(&push_axis, hand->y, steering->taps.y, steering->held.y);
    }
    if (steering->fire)
        hand->y = 1.0;
    return (struct game_input){.dx = (int8_t)round_int(FULL_INPUT * hand->x),
                               .dy = (int8_t)round_int(FULL_INPUT * hand->y)};
}

/* A hand with no delay, for the title screen and --bot. */
static struct game_input expert(const void *state)
{
    const struct hoop_motion *player = &hoop_balancing_of(state)->player;
    const double rate = hoop_topple_rate(&player->scenario.hoop);
    const double tilt = -10.0 * player->state.lean - 6.0 * player->state.lean_rate / rate;
    return (struct game_input){.dx = (int8_t)round_int(FULL_INPUT * clamp(tilt, -1.0, 1.0)),
                               .dy = FULL_INPUT};
}

/* Six times a second it taps one key: against a lean that it can see, or else to push. */
static struct keyboard_moves novice(const void *seen, int64_t tick, void *memory)
{
    const struct hoop_motion *player = &hoop_balancing_of(seen)->player;
    struct keyboard_moves moves = {0};
    (void)memory;

    if (tick < NOVICE_DELAY_TICKS || tick % (TICKS_PER_SECOND / 6) != 0)
        return moves;
    if (fabs(player->state.lean) > to_radians(4.0))
        moves.taps.x = -(int)sign(player->state.lean);
    else
        moves.taps.y = 1;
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
    hoop_draw_balancing(canvas, &play->game, play->hand, play->setup->name, view);
}

/* Of what makes the game harder or easier. The gains are only the rival's. */
static uint64_t hash_conditions(const struct hoop_scenario *scenario)
{
    const struct hoop *hoop = &scenario->hoop;
    const double numbers[] = {
        hoop->model,         hoop->mass,      hoop->radius,          hoop->gravity,
        hoop->resistance,    hoop->yaw_drag,  hoop->bumps.amplitude, scenario->lean,
        scenario->lean_rate, scenario->speed, scenario->side_torque, scenario->duration};
    return hash_reals(HASH_START, numbers, COUNT_OF(numbers));
}

static uint64_t hash_state(const void *state)
{
    const struct play *play = state;
    const struct hoop_motion *player = &play->game.player;
    const uint64_t hash = hash_reals(HASH_START, player->state.all, HOOP_STATE_SIZE);
    return hash_byte(hash_integer(hash, play->ticks), player->fallen);
}

static void table_name(const void *state, char *name, size_t size)
{
    const struct play *play = state;
    level_table_name(name, size, play->setup->name, play->is_standard,
                     hash_conditions(&play->game.rival.scenario));
}

static void write_json(const void *state, struct json *json)
{
    const struct hoop_balancing *game = hoop_balancing_of(state);
    json_bool(json, "fallen", game->player.fallen);
    json_number(json, "time", game->player.time);
    json_number(json, "distance", hoop_balancing_distance(game));
    json_number(json, "controller_distance", hoop_balancing_rival_distance(game));
}

const struct game hoop_balancing_game = {
    .name = "hoop",
    .title = "Hoop",
    .kind = GAME_COURSE,
    .unit = "m",
    .ranking = HIGHEST_WINS,
    .keys = hoop_balancing_keys,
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
    .expert = expert,
    .novice = novice,
    .write_json = write_json,
};
