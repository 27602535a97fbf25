#include "modes/centipede/controls.h"

#include "base/maths.h"
#include "modes/centipede/layout.h"

enum {
    RUN_SPEED = 2, /* that of a fast centipede, and slow enough to aim */
    DRIFT_TICKS = 128,
};

/* `below` and `above` are the distances to the gun's limits. Taps beyond those are dropped. */
static int8_t steer_axis(int taps, int held, double *memory, int below, int above)
{
    int pending = clamp_int(round_int(*memory + taps * (double)CELL_PIXELS), -below, above);
    const int move = held ? held * RUN_SPEED : clamp_int(pending, -GUN_SPEED, GUN_SPEED);
    pending -= move;
    *memory = pending * move > 0 ? pending : 0;
    return (int8_t)move;
}

static struct game_input follow_pointer(const struct centipede *game,
                                        const struct game_steering *steering)
{
    const struct centipede_layout layout =
        layout_fit(centipede_current_player(game)->field.rows, steering->screen);
    const struct point goal = layout_pixel_at(&layout, steering->pointer);
    const int dx = clamp_int(goal.x, GUN_LEFT, GUN_RIGHT) - game->life.gun_x;
    const int dy = clamp_int(goal.y, GUN_BOTTOM, GUN_TOP) - game->life.gun_y;
    return (struct game_input){(int8_t)clamp_int(dx, -GUN_SPEED, GUN_SPEED),
                               (int8_t)clamp_int(dy, -GUN_SPEED, GUN_SPEED), steering->fire};
}

struct game_input centipede_steer_by_keys(struct point gun, struct game_steering *steering)
{
    struct game_input input = {steer_axis(steering->taps.x, steering->held.x, &steering->memory.x,
                                          gun.x - GUN_LEFT, GUN_RIGHT - gun.x),
                               steer_axis(steering->taps.y, steering->held.y, &steering->memory.y,
                                          gun.y - GUN_BOTTOM, GUN_TOP - gun.y),
                               steering->fire};
    /* Left between two rows, the gun would be shown in one and could be hit from both. */
    if (input.dy == 0)
        input.dy = (int8_t)(row_centre(row_at(gun.y)) - gun.y);
    return input;
}

struct game_input centipede_steer(const struct centipede *game, struct game_steering *steering)
{
    if (game->phase != PHASE_PLAYING || steering->is_pointing)
        steering->memory = vec2(0, 0);
    if (game->phase != PHASE_PLAYING)
        return (struct game_input){.fire = steering->fire};
    if (steering->is_pointing)
        return follow_pointer(game, steering);
    return centipede_steer_by_keys((struct point){game->life.gun_x, game->life.gun_y}, steering);
}

/* 1 or -1, for something that goes to and fro along `span` pixels. */
static int8_t to_and_fro(int64_t travelled, int span)
{
    return travelled / span % 2 ? -1 : 1;
}

struct game_input centipede_attract(int64_t tick)
{
    struct rng trigger = rng_seeded((uint64_t)tick);
    const bool fire = rng_chance(&trigger, 1, 2);
    const int64_t period = tick / DRIFT_TICKS;
    if (period % 2)
        return (struct game_input){.fire = fire};
    const int64_t travelled = period / 2 * DRIFT_TICKS + tick % DRIFT_TICKS;
    return (struct game_input){to_and_fro(travelled + FIELD_WIDTH / 2, GUN_RIGHT - GUN_LEFT),
                               to_and_fro(travelled, GUN_TOP - GUN_BOTTOM), fire};
}
