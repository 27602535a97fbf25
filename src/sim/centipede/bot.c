/*
 * Each tick the bot forecasts the creatures, picks the best place from which to shoot one, and goes
 * there. If that would be dangerous, it takes the safest of a few retreats instead.
 */
#include "sim/centipede/bot.h"

#include <limits.h>

#include "base/maths.h"
#include "base/memory.h"
#include "base/vec2.h"
#include "sim/centipede/forecast.h"
#include "sim/centipede/gun.h"
#include "sim/centipede/rules.h"

enum {
    DANGER_TICKS = 20,   /* how far ahead a route is checked */
    CONTACT_DANGER = 40, /* against 1 for a near miss */
    PRUNING_ROWS = 10,   /* mushrooms this near are worth the time of a shot */
};

struct situation {
    const struct mushrooms *field;
    struct point gun;
    int shot_speed;
    struct forecast forecast;
};

/* The first row above the gun that has a mushroom, or else the one above the field. */
static int blocking_row(const struct situation *situation, struct point gun)
{
    int row = row_at(gun.y + GUN_MUZZLE + 1);
    while (row <= situation->field->rows &&
           !mushroom_strength(situation->field, column_at(gun.x), row))
        row++;
    return row;
}

/* What a creature is worth, in ticks of waiting for it. */
static int worth(const struct creature *creature)
{
    const int lowness = (row_centre(FIELD_ROWS) - creature->at.y) / 4;
    switch (creature->kind) {
    case CREATURE_SPIDER:
        return 70;
    case CREATURE_SCORPION:
        return 50;
    case CREATURE_FLEA:
        return 20;
    case CREATURE_HEAD:
        return lowness + 6;
    default:
        return lowness;
    }
}

static int choose_firing_x(const struct situation *situation)
{
    int best_x = FIELD_WIDTH / 2, best_cost = INT_MAX;
    for (int tick = 0; tick < FORECAST_TICKS; tick++) {
        const struct forecast_frame *frame = &situation->forecast.frames[tick];
        for (int i = 0; i < frame->count; i++) {
            const struct creature *creature = &frame->creatures[i];
            const int rise = creature->at.y - (GUN_BOTTOM + GUN_MUZZLE);
            int cost = tick - worth(creature);
            if (cost >= best_cost || rise < CELL_PIXELS / 2)
                continue;
            /* A target that cannot be reached in time still gives a direction to go in. */
            const int spare = tick + 1 - rise / situation->shot_speed;
            const int lateness = abs(creature->at.x - situation->gun.x) / GUN_SPEED - spare;
            if (lateness > 0)
                cost += FORECAST_TICKS + lateness;
            if (cost >= best_cost)
                continue;
            if (blocking_row(situation, (struct point){creature->at.x, GUN_BOTTOM}) <
                row_at(creature->at.y))
                cost += FORECAST_TICKS;
            if (cost < best_cost) {
                best_cost = cost;
                best_x = creature->at.x;
            }
        }
    }
    return best_x;
}

static struct centipede_input towards(struct point from, struct point goal)
{
    return (struct centipede_input){.dx = clamp_int(goal.x - from.x, -GUN_SPEED, GUN_SPEED),
                                    .dy = clamp_int(goal.y - from.y, -GUN_SPEED, GUN_SPEED)};
}

static struct point step(const struct situation *situation, struct point gun, struct point goal)
{
    gun_move(situation->field, &gun.x, &gun.y, towards(gun, goal));
    return gun;
}

/* A segment is tested before the gun moves, so `before` matters as well as `after`. */
static int threat(const struct creature *creature, struct point before, struct point after,
                  int tick)
{
    if (creature->at.y > GUN_TOP + 3 * CELL_PIXELS)
        return 0;
    if (creature_meets_gun(creature, before.x, before.y) ||
        creature_meets_gun(creature, after.x, after.y))
        return CONTACT_DANGER;
    const int uncertainty = min_int(2 + 2 * tick, 10);
    return creature->kind == CREATURE_SPIDER && abs(creature->at.x - after.x) <= 9 + uncertainty &&
           abs(creature->at.y - after.y) <= 6 + uncertainty;
}

/* The danger of heading for `goal` and staying there. Earlier threats count for much more. */
static int danger(const struct situation *situation, struct point goal)
{
    struct point gun = situation->gun;
    int total = 0;
    for (int tick = 0; tick < DANGER_TICKS; tick++) {
        const struct forecast_frame *frame = &situation->forecast.frames[tick];
        const struct point next = step(situation, gun, goal);
        const int weight = (DANGER_TICKS - tick) * (DANGER_TICKS - tick);
        for (int i = 0; i < frame->count; i++)
            total += weight * threat(&frame->creatures[i], gun, next, tick);
        gun = next;
    }
    return total;
}

static struct point choose_goal(const struct situation *situation)
{
    static const int retreats[] = {0, -12, 12, -32, 32, -80, 80};
    const struct point firing_place = {choose_firing_x(situation), GUN_BOTTOM};
    struct point best = firing_place;
    int best_cost = danger(situation, firing_place);
    for (int y = GUN_BOTTOM; y <= GUN_TOP; y += CELL_PIXELS) {
        for (size_t i = 0; i < COUNT_OF(retreats); i++) {
            const struct point goal = {situation->gun.x + retreats[i], y};
            const int detour = abs(goal.x - firing_place.x) / 4 + goal.y - firing_place.y;
            const int cost = detour < best_cost ? detour + danger(situation, goal) : INT_MAX;
            if (cost < best_cost) {
                best_cost = cost;
                best = goal;
            }
        }
    }
    return best;
}

/* With one shot at a time, a miss leaves the gun unarmed for half a second. */
static bool is_worth_a_shot(const struct situation *situation, struct point gun)
{
    const int row = blocking_row(situation, gun);
    if (row <= row_at(gun.y) + PRUNING_ROWS)
        return true;
    int y = gun.y + GUN_MUZZLE;
    for (int tick = 0; tick < FORECAST_TICKS && row_at(y + 1) < row; tick++) {
        const struct forecast_frame *frame = &situation->forecast.frames[tick];
        y += situation->shot_speed;
        for (int i = 0; i < frame->count; i++) {
            if (creature_meets_shot(&frame->creatures[i], gun.x, y))
                return true;
        }
    }
    return false;
}

struct centipede_input centipede_bot(const struct centipede *game)
{
    if (game->phase != PHASE_PLAYING || game->tick >= BOT_LAST_TICK)
        return (struct centipede_input){0};
    struct situation situation;
    situation.field = &centipede_current_player(game)->field;
    situation.gun = (struct point){game->life.gun_x, game->life.gun_y};
    situation.shot_speed = rules_of(game)->shot_speed;
    forecast_make(&situation.forecast, game);

    const struct point goal = choose_goal(&situation);
    struct centipede_input input = towards(situation.gun, goal);
    input.fire = game->settings.rules == RULES_SWARM ||
                 is_worth_a_shot(&situation, step(&situation, situation.gun, goal));
    return input;
}
