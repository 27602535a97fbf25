#include "modes/board/bots.h"

#include "base/memory.h"
#include "sim/board/shortest.h"
#include "sim/board/speed_profile.h"

#define BOT_ACCEL_SHARE 0.6

/* The novice looks this many radii ahead, and goes at the speed of this many taps. */
#define NOVICE_LOOK_AHEAD_RADII 3.0
#define NOVICE_SPEED_IN_TAPS 1.5

/* Six taps a second. The novice has then seen the effect of all but its last. */
enum { NOVICE_TAP_TICKS = 10 };

bool labyrinth_plan_bot_run(struct trajectory *run, const struct board_setup *setup)
{
    static const double margins[] = {0.5, 0.2, 0.05, 0.0};
    const struct board *board = &setup->board;
    struct board_path path = {0};
    bool is_found = false;
    for (size_t i = 0; i < COUNT_OF(margins) && !is_found; i++) {
        struct board_space wider = board_space_with_margin(board, margins[i] * board->ball_radius);
        is_found = shortest_path(&wider, board->start, board->goal, &path);
        board_space_free(&wider);
    }
    const struct board_limits *limits = &setup->request.limits;
    const struct board_limits reduced = {BOT_ACCEL_SHARE * limits->accel, 0.9 * limits->max_speed,
                                         0.0, 0.0};
    *run = speed_profile_run(&path, board->start, &reduced);
    board_path_free(&path);
    return is_found;
}

/* Follows its run by the planned acceleration, and a critically damped pull towards it. */
struct vec2 labyrinth_expert_tilt(const struct labyrinth *game)
{
    const double rate = 15.0;
    const double tick_seconds = 1.0 / TICKS_PER_SECOND;
    const double now = labyrinth_seconds(game);
    const struct vec2 before = trajectory_at(&game->bot_run, now - tick_seconds).position;
    const struct vec2 here = trajectory_at(&game->bot_run, now).position;
    const struct vec2 next = trajectory_at(&game->bot_run, now + tick_seconds).position;
    const struct vec2 came = vec2_scale(vec2_sub(here, before), TICKS_PER_SECOND);
    const struct vec2 goes = vec2_scale(vec2_sub(next, here), TICKS_PER_SECOND);

    struct vec2 accel = vec2_scale(vec2_sub(goes, came), TICKS_PER_SECOND);
    accel = vec2_along(accel, vec2_sub(came, game->ball.velocity), 2.0 * rate);
    accel = vec2_along(accel, vec2_sub(here, game->ball.position), square(rate));
    accel = vec2_along(accel, vec2_unit(goes), game->rules.resistance);
    return vec2_scale(accel, 1.0 / game->rules.limits.accel);
}

static bool has_clear_line_to(const struct labyrinth *game, double time)
{
    return board_space_segment_is_clear(&game->setup.space, game->ball.position,
                                        trajectory_at(&game->bot_run, time).position,
                                        0.1 * game->setup.board.ball_radius);
}

/* Moves a time on the run on until it is well ahead of `place`, but not round a corner. */
static double look_ahead(const struct labyrinth *game, double time, struct vec2 place)
{
    const double step = 1.0 / TICKS_PER_SECOND,
                 reach = NOVICE_LOOK_AHEAD_RADII * game->setup.board.ball_radius;
    const struct trajectory *run = &game->bot_run;
    while (time < run->time && vec2_distance(trajectory_at(run, time).position, place) < reach)
        time += step;
    for (int back = 0; back < 2 * TICKS_PER_SECOND; back++)
        if (has_clear_line_to(game, time - back * step))
            return time - back * step;
    return time;
}

/* It moves slowly towards a point a little way along the run, and taps whichever key is most
 * needed. */
struct keyboard_moves labyrinth_novice(const void *seen, int64_t tick, void *memory)
{
    const struct labyrinth *game = seen;
    struct labyrinth_novice *novice = memory;
    if (tick < NOVICE_DELAY_TICKS || tick % NOVICE_TAP_TICKS != 0)
        return (struct keyboard_moves){0};

    const double tap = labyrinth_tap_speed(game);
    const struct vec2 velocity = vec2_add(game->ball.velocity, novice->last_tap);
    const struct vec2 place = vec2_along(game->ball.position, game->ball.velocity,
                                         (double)NOVICE_DELAY_TICKS / TICKS_PER_SECOND);
    novice->progress = look_ahead(game, novice->progress, place);
    const struct vec2 way =
        vec2_sub(trajectory_at(&game->bot_run, novice->progress).position, place);
    const struct vec2 error =
        vec2_sub(vec2_scale(vec2_unit(way), NOVICE_SPEED_IN_TAPS * tap), velocity);

    struct point key = {0, 0};
    if (fmax(fabs(error.x), fabs(error.y)) > 0.6 * tap)
        key = fabs(error.x) > fabs(error.y) ? (struct point){(int)sign(error.x), 0}
                                            : (struct point){0, (int)sign(error.y)};
    novice->last_tap = vec2(key.x * tap, key.y * tap);
    return (struct keyboard_moves){.taps = {key.x, -key.y}};
}
