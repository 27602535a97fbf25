/*
 * Six times a second the novice estimates where the gun and the creatures are now, from the old
 * state that it sees. It then tries each thing that it could do next: nothing, a tap, or holding a
 * direction. It takes the safest, and of those the one that ends nearest its target.
 */
#include "modes/centipede/novice.h"

#include <limits.h>

#include "base/maths.h"
#include "modes/centipede/controls.h"
#include "sim/centipede/bot.h"
#include "sim/centipede/forecast.h"
#include "sim/centipede/gun.h"

enum {
    DECISION_TICKS = 10,
    LOOKAHEAD_TICKS = FORECAST_TICKS - NOVICE_DELAY_TICKS,
    MARGIN = 12, /* pixels that it likes to keep from a creature */
    CONTACT_COST = 200,
    NEAR_COST = 12,
    LEAD_CELLS = 2,
};

/* The gun as the novice expects it to be, with the state of its keys. */
struct expected_gun {
    struct point gun;
    struct game_steering steering;
};

static void move_expected_gun(struct expected_gun *expected, const struct centipede *seen,
                              struct keyboard_moves moves)
{
    expected->steering.held = moves.held;
    expected->steering.taps = moves.taps;
    const struct game_input input = centipede_steer_by_keys(expected->gun, &expected->steering);
    gun_move(&centipede_current_player(seen)->field, &expected->gun.x, &expected->gun.y,
             (struct centipede_input){.dx = input.dx, .dy = input.dy});
}

static int danger_at(const struct forecast_frame *frame, struct point gun)
{
    int danger = 0;
    for (int i = 0; i < frame->count; i++) {
        const struct creature *creature = &frame->creatures[i];
        const int reach = MARGIN + (creature_is_wide(creature) ? CELL_PIXELS : 0);
        if (creature_meets_gun(creature, gun.x, gun.y))
            danger += CONTACT_COST;
        else if (abs(creature->at.x - gun.x) <= reach && abs(creature->at.y - gun.y) < reach - 4)
            danger += NEAR_COST;
    }
    return danger;
}

/* A little ahead of whatever is lowest and nearest, of all that is above the gun. */
static int target_x(const struct forecast_frame *frame, struct point gun)
{
    int best_x = FIELD_WIDTH / 2, least = INT_MAX;
    for (int i = 0; i < frame->count; i++) {
        const struct centipede_motion at = frame->creatures[i].at;
        const int x = at.x + sign_int(at.dx) * LEAD_CELLS * CELL_PIXELS;
        const int cost = at.y + abs(x - gun.x);
        if (at.y > gun.y + CELL_PIXELS / 2 && cost < least) {
            least = cost;
            best_x = x;
        }
    }
    return best_x;
}

/* The cost of pressing a direction now, and keeping it down for `ticks`. */
static int cost_of(struct expected_gun expected, const struct centipede *seen,
                   const struct forecast *forecast, struct point direction, int ticks)
{
    const int goal = target_x(&forecast->frames[FORECAST_TICKS - 1], expected.gun);
    int cost = 0;
    for (int tick = 0; tick < LOOKAHEAD_TICKS; tick++) {
        const struct point none = {0, 0};
        move_expected_gun(&expected, seen,
                          (struct keyboard_moves){.held = tick < ticks ? direction : none,
                                                  .taps = tick == 0 ? direction : none});
        cost += danger_at(&forecast->frames[NOVICE_DELAY_TICKS + tick], expected.gun);
    }
    return cost + abs(expected.gun.x - goal) / 2 + (expected.gun.y - GUN_BOTTOM) / 2;
}

static struct keyboard_moves decide(const struct centipede *seen, int64_t tick,
                                    struct centipede_novice *novice)
{
    struct expected_gun expected = {.gun = {seen->life.gun_x, seen->life.gun_y}};
    for (int i = 0; i < NOVICE_DELAY_TICKS; i++)
        move_expected_gun(&expected, seen, novice->made[(tick + i) % NOVICE_DELAY_TICKS]);
    struct forecast forecast;
    forecast_make(&forecast, seen);

    struct point best_direction = {0, 0};
    bool holds = false;
    int least = cost_of(expected, seen, &forecast, best_direction, 0);
    for (int choice = 0; choice < 2 * 9; choice++) {
        const struct point direction = {choice % 3 - 1, choice / 3 % 3 - 1};
        const int cost =
            cost_of(expected, seen, &forecast, direction, choice < 9 ? 0 : LOOKAHEAD_TICKS);
        if (cost < least) {
            least = cost;
            best_direction = direction;
            holds = choice >= 9;
        }
    }

    /* A key that stays down is not pressed again. */
    return (struct keyboard_moves){
        .held = holds ? best_direction : (struct point){0, 0},
        .taps = {holds && best_direction.x == novice->held.x ? 0 : best_direction.x,
                 holds && best_direction.y == novice->held.y ? 0 : best_direction.y}};
}

struct keyboard_moves centipede_novice(const struct centipede *seen, int64_t tick,
                                       struct centipede_novice *novice)
{
    struct keyboard_moves moves = {.held = novice->held};
    if (seen->phase != PHASE_PLAYING || tick >= BOT_LAST_TICK)
        moves.held = (struct point){0, 0};
    else if (tick % DECISION_TICKS == 0)
        moves = decide(seen, tick, novice);
    novice->held = moves.held;
    novice->made[tick % NOVICE_DELAY_TICKS] = moves;
    return moves;
}
