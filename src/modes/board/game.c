#include "modes/board/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "engine/level.h"
#include "modes/board/bots.h"
#include "modes/board/game_state.h"
#include "modes/board/game_view.h"

/* In ball radii. Under 2, so that the goal cannot catch a ball through a wall. */
#define GOAL_RADII 1.5

enum { NEWEST_REVISION = 2, END_DELAY_TICKS = TICKS_PER_SECOND / 2 };

struct labyrinth_optimum {
    bool is_planned;
    struct board_plan plan;
};

const struct key_spec board_game_keys[] = {
    {"Left Right Up Down", GAME_CONTROL, "nudge the ball, or hold to tilt", "nudge"},
    {"Shift-Arrows", 0, "tilt fully until another key", NULL},
    {"Space", GAME_CONTROL, "brake to a stop; also a mouse button", "brake"},
    {"Mouse", 0, "tilt towards the pointer, from the middle", NULL},
    {0},
};

static int newest_revision(const struct options *options)
{
    (void)options;
    return NEWEST_REVISION;
}

static double round_up(double seconds)
{
    return seconds < 10.0 ? ceil(2.0 * seconds) / 2.0 : ceil(seconds);
}

/* Gold is a tenth slower than the expert, and bronze the whole way at the speed of one tap. */
static struct medals medals_for_bot_run(const struct labyrinth *game)
{
    const struct trajectory *run = &game->bot_run;
    const double gold = 1.1 * run->time;
    const double bronze = fmax(run->length / labyrinth_tap_speed(game), 3.0 * gold);
    return (struct medals){round_up(bronze), round_up(sqrt(bronze * gold)), round_up(gold)};
}

static void *create(void *subject, const struct options *options, int revision, struct error *err)
{
    struct board_setup setup;
    struct medals medals;
    if (!medals_read(&medals, options, LOWEST_WINS, err) ||
        !board_setup_init(&setup, subject, options, err))
        return NULL;
    setup.request.planner = PLANNER_FASTEST;
    struct labyrinth *game = memory_new(1, sizeof *game);
    *game = (struct labyrinth){
        .setup = setup,
        .rules = board_ball_rules_for(&setup.board, &setup.request.limits),
        .revision = revision,
        .optimum = memory_new(1, sizeof *game->optimum),
        .ball = {.position = setup.board.start},
        .resting_place = setup.board.start,
        .focus = setup.board.start,
    };
    game->has_route = labyrinth_plan_bot_run(&game->bot_run, &setup);
    if (revision == 1)
        return game;

    game->rules.goal_radius = GOAL_RADII * setup.board.ball_radius;
    game->medals = level_needs_own_medals(options, setup.level->is_changed)
                       ? medals_for_bot_run(game)
                       : medals;
    return game;
}

static void destroy(void *state)
{
    struct labyrinth *game = state;
    trajectory_free(&game->optimum->plan.run);
    free(game->optimum);
    trajectory_free(&game->bot_run);
    board_space_free(&game->setup.space);
    free(game);
}

/* Planned only when needed: play does not depend on it, and on a large board it is slow to find. */
static const struct board_plan *optimum_of(const struct labyrinth *game)
{
    const struct board_setup *setup = &game->setup;
    if (!game->optimum->is_planned)
        *game->optimum = (struct labyrinth_optimum){
            true, board_plan(&setup->board, &setup->space, &setup->request)};
    return &game->optimum->plan;
}

static void end_if_stuck(struct labyrinth *game)
{
    if (game->revision == 1 || game->ball.state != BOARD_BALL_ROLLING)
        return;
    if (game->ticks == 1 ||
        vec2_distance(game->ball.position, game->resting_place) > game->setup.board.ball_radius) {
        game->resting_place = game->ball.position;
        game->ticks_resting = 0;
    }
    if (!game->has_route)
        game->stop = STOP_NO_ROUTE;
    else if (++game->ticks_resting >= labyrinth_most_resting_ticks(game))
        game->stop = game->ticks == 0 ? STOP_NEVER_STARTED : STOP_STUCK;
}

static void roll(struct labyrinth *game, struct game_input input)
{
    /* The clock and the ghost wait for the first tilt. */
    const bool is_tilted = input.dx != 0 || input.dy != 0;
    if (game->ticks == 0 && !is_tilted)
        return;

    /* Braking is only a tilt against the motion, so it can do nothing that a player could not. */
    game->is_braking = input.fire || (game->is_braking && !is_tilted);
    const struct vec2 tilt =
        game->is_braking
            ? vec2_scale(game->ball.velocity, -TICKS_PER_SECOND / game->rules.limits.accel)
            : vec2((double)input.dx / LABYRINTH_FULL_TILT, (double)input.dy / LABYRINTH_FULL_TILT);
    game->tilt = vec2_scale(tilt, 1.0 / fmax(vec2_length(tilt), 1.0));
    board_ball_step(&game->ball, &game->setup.space, &game->rules, game->tilt,
                    1.0 / TICKS_PER_SECOND);
    game->ticks++;
}

static void tick(void *state, struct game_input input)
{
    struct labyrinth *game = state;
    if (game->ball.state != BOARD_BALL_ROLLING) {
        game->tilt = vec2(0.0, 0.0);
        game->ticks_since_end += game->ticks_since_end < END_DELAY_TICKS;
    } else if (game->stop == STOP_NONE) {
        roll(game, input);
        end_if_stuck(game);
        game->focus = labyrinth_next_focus(game);
    }
}

/* The goal catches the ghost as it would the player, a little before its run comes to rest. */
static void tick_optimum(void *state)
{
    struct labyrinth *game = state;
    const struct board_plan *plan = optimum_of(game);
    game->ticks++;
    const struct board_motion motion = trajectory_at(&plan->run, labyrinth_seconds(game));
    game->ball.position = motion.position;
    if (!board_plan_is_solved(plan)) {
        game->stop = STOP_NO_ROUTE;
    } else if (labyrinth_seconds(game) >= plan->run.time ||
               (motion.speed <= game->rules.catch_speed &&
                vec2_distance(motion.position, game->rules.goal) <= game->rules.goal_radius)) {
        game->ball.state = BOARD_BALL_IN_GOAL;
        game->ticks_since_end = END_DELAY_TICKS;
    }
}

static const char *verdict(const struct labyrinth *game)
{
    static const char *const stops[] = {[STOP_NONE] = "",
                                        [STOP_NEVER_STARTED] = "The board was never tilted",
                                        [STOP_STUCK] = "The ball was going nowhere",
                                        [STOP_NO_ROUTE] = "This ball has no route to the goal"};
    if (game->ball.state == BOARD_BALL_ROLLING)
        return stops[game->stop];
    return game->ball.state == BOARD_BALL_FELL ? "The ball fell into a hole" : "Home!";
}

static struct game_status status(const void *state)
{
    const struct labyrinth *game = state;
    struct game_status status = {.is_over = game->ticks_since_end >= END_DELAY_TICKS ||
                                            game->stop != STOP_NONE,
                                 .is_won = game->ball.state == BOARD_BALL_IN_GOAL,
                                 .is_ranked = game->ball.state == BOARD_BALL_IN_GOAL,
                                 .players = 1,
                                 .results = {labyrinth_seconds(game)},
                                 .bell_events = game->ball.state == BOARD_BALL_FELL,
                                 .setbacks = game->ball.state != BOARD_BALL_ROLLING,
                                 .is_waiting = game->ticks == 0};
    snprintf(status.verdict, sizeof status.verdict, "%s", verdict(game));
    return status;
}

static struct medals medals_of(const void *state)
{
    return ((const struct labyrinth *)state)->medals;
}

/* Six rooms by four fill the usual screen. */
static const char *choose_daily(struct options *options, uint64_t seed)
{
    (void)seed;
    struct error ignored;
    options_set(options, "generate", "6x4", FROM_USER, &ignored);
    options_set(options, "as", "board", FROM_USER, &ignored);
    return NULL;
}

static struct game_input input_of(struct vec2 tilt, bool brakes)
{
    const double scale = LABYRINTH_FULL_TILT / fmax(vec2_length(tilt), 1.0);
    return (struct game_input){(int8_t)round_int(tilt.x * scale), (int8_t)round_int(tilt.y * scale),
                               brakes};
}

/*
 * A plain terminal reports no release, so a tap cannot hold a tilt. It tips the board for a moment
 * instead, which changes the velocity by a set amount that the opposite tap takes back. `pending`
 * is the tilt still to be applied, in ticks of full tilt. Key repeats add to it faster than it is
 * used, so a held key is a steady tilt.
 */
static struct vec2 tilt_from_taps(struct vec2 *pending, struct vec2 taps, double ticks_a_tap)
{
    const double most = 2.0 * ticks_a_tap;
    *pending = vec2(clamp(pending->x + taps.x * ticks_a_tap, -most, most),
                    clamp(pending->y + taps.y * ticks_a_tap, -most, most));
    const struct vec2 tilt = vec2_scale(*pending, 1.0 / fmax(vec2_length(*pending), 1.0));
    *pending = vec2_sub(*pending, tilt);
    return tilt;
}

static struct game_input steer(const void *state, struct game_steering *steering)
{
    const struct labyrinth *game = state;
    if (steering->is_pointing) {
        steering->memory = vec2(0.0, 0.0);
        return input_of(labyrinth_pointed_tilt(game, steering->screen, steering->pointer),
                        steering->fire);
    }
    const struct board_limits *limits = &game->rules.limits;
    const double tap_speed = labyrinth_tap_speed(game);
    const struct vec2 taps = vec2(steering->taps.x, -steering->taps.y);
    const bool is_tapped = taps.x != 0.0 || taps.y != 0.0;
    if (steering->fire && !is_tapped && !game->is_braking)
        steering->memory = vec2(0.0, 0.0);
    const struct vec2 nudge =
        tilt_from_taps(&steering->memory, taps, tap_speed / limits->accel * TICKS_PER_SECOND);
    const struct vec2 tilt = vec2(steering->held.x != 0 ? steering->held.x : nudge.x,
                                  steering->held.y != 0 ? -steering->held.y : nudge.y);
    return input_of(tilt, steering->fire && tilt.x == 0.0 && tilt.y == 0.0);
}

static struct game_input expert(const void *state)
{
    return input_of(labyrinth_expert_tilt(state), false);
}

static uint64_t hash_pair(uint64_t hash, struct vec2 pair)
{
    return hash_real(hash_real(hash, pair.x), pair.y);
}

/* Of everything that makes the game harder or easier. */
static uint64_t hash_conditions(const struct labyrinth *game)
{
    const struct board *board = &game->setup.board;
    const struct board_limits *limits = &game->rules.limits;
    const struct vec2 conditions[] = {board->size,
                                      board->start,
                                      board->goal,
                                      {board->ball_radius, board->hole_radius},
                                      {limits->accel, 1.0 / limits->max_speed},
                                      {limits->end_speed, board->hole_rule}};
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < COUNT_OF(conditions); i++)
        hash = hash_pair(hash, conditions[i]);
    for (size_t i = 0; i < board->wall_count; i++)
        hash = hash_pair(hash_pair(hash, board->walls[i].low), board->walls[i].high);
    for (size_t i = 0; i < board->hole_count; i++)
        hash = hash_pair(hash, board->holes[i]);
    return hash;
}

static uint64_t hash_state(const void *state)
{
    const struct labyrinth *game = state;
    const struct board_ball *ball = &game->ball;
    uint64_t hash = hash_pair(hash_pair(HASH_START, ball->position), ball->velocity);
    hash = hash_integer(hash_integer(hash, game->ticks), game->ticks_since_end);
    if (game->revision > 1)
        hash = hash_integer(hash_pair(hash, game->resting_place), game->ticks_resting);
    return hash_byte(hash_byte(hash, (uint8_t)ball->state), game->is_braking);
}

static void table_name(const void *state, char *name, size_t size)
{
    const struct labyrinth *game = state;
    const struct board_level *level = game->setup.level;
    level_table_name(name, size, level->name, level->is_standard, hash_conditions(game));
    const size_t length = strlen(name);
    if (game->revision > 1)
        snprintf(name + length, size - length, ", rules %d", game->revision);
}

static void write_json(const void *state, struct json *json)
{
    static const char *const states[] = {"rolling", "fell", "home"};
    const struct labyrinth *game = state;
    const struct board_plan *optimum = optimum_of(game);
    json_string(json, "outcome", game->stop == STOP_NONE ? states[game->ball.state] : "stuck");
    json_number(json, "time", labyrinth_seconds(game));
    json_number(json, "ghost_time", board_plan_is_solved(optimum) ? optimum->run.time : NAN);
    json_pair(json, "position", game->ball.position);
}

const struct game board_game = {
    .name = "maze",
    .title = "Labyrinth",
    .kind = GAME_COURSE,
    .unit = "s",
    .ranking = LOWEST_WINS,
    .keys = board_game_keys,
    .state_size = sizeof(struct labyrinth),
    .create = create,
    .destroy = destroy,
    .tick = tick,
    .status = status,
    .steer = steer,
    .hash = hash_state,
    .least_size = labyrinth_least_size,
    .draw = labyrinth_draw,
    .table_name = table_name,
    .revision = newest_revision,
    .medals = medals_of,
    .tick_optimum = tick_optimum,
    .choose_daily = choose_daily,
    .play_area = labyrinth_play_area,
    .draw_poster = labyrinth_draw_poster,
    .expert = expert,
    .novice = labyrinth_novice,
    .novice_size = sizeof(struct labyrinth_novice),
    .write_json = write_json,
};
