#include "sim/centipede/gun.h"

#include "base/maths.h"
#include "sim/centipede/flea.h"
#include "sim/centipede/rules.h"
#include "sim/centipede/spider.h"

enum {
    MUSHROOM_POINTS = 1,
    BODY_POINTS = 10,
    HEAD_POINTS = 100,
    FLEA_POINTS = 200,
    SCORPION_POINTS = 1000,
};

/* A gun may move within its own cell, and so can leave a mushroom that grew on it. */
static bool is_open(const struct mushrooms *field, int from_x, int from_y, int x, int y)
{
    const int column = column_at(x), row = row_at(y);
    return !mushroom_strength(field, column, row) ||
           (column == column_at(from_x) && row == row_at(from_y));
}

void gun_move(const struct mushrooms *field, int *x, int *y, struct centipede_input input)
{
    const int to_x =
        clamp_int(*x + clamp_int(input.dx, -GUN_SPEED, GUN_SPEED), GUN_LEFT, GUN_RIGHT);
    const int to_y =
        clamp_int(*y + clamp_int(input.dy, -GUN_SPEED, GUN_SPEED), GUN_BOTTOM, GUN_TOP);
    if (is_open(field, *x, *y, to_x, *y))
        *x = to_x;
    if (is_open(field, *x, *y, *x, to_y))
        *y = to_y;
}

void gun_fire(struct centipede *game, struct centipede_shot *shot)
{
    *shot = (struct centipede_shot){true, game->life.gun_x, game->life.gun_y + GUN_MUZZLE};
    game->shots_fired[game->turn]++;
}

bool shot_fly(struct centipede *game, struct centipede_shot *shot)
{
    struct mushrooms *field = rules_field(game);
    const int column = column_at(shot->x), row = row_at(shot->y + 1);
    const int strength = mushroom_strength(field, column, row);
    if (row <= field->rows && strength == 0) {
        shot->y += rules_of(game)->shot_speed;
        return true;
    }
    mushroom_damage(field, column, row);
    game->shots_landed[game->turn] += strength > 0;
    if (strength == 1)
        rules_award(game, MUSHROOM_POINTS);
    shot->flying = false;
    return false;
}

/* Returns the points earned: none for a wound. */
static int hurt(struct centipede *game, const struct creature *creature)
{
    switch (creature->kind) {
    case CREATURE_SPIDER:
        return spider_shoot(&game->life);
    case CREATURE_FLEA:
        return flea_shoot(&game->life.fleas[creature->slot]) ? FLEA_POINTS : 0;
    case CREATURE_SCORPION:
        game->life.scorpions[creature->slot].state = SCORPION_AWAY;
        return SCORPION_POINTS;
    default:
        rules_of(game)->shoot_segment(game, creature);
        return creature->kind == CREATURE_HEAD ? HEAD_POINTS : BODY_POINTS;
    }
}

void shot_strike(struct centipede *game, struct centipede_shot *shot,
                 const struct creature *creature)
{
    shot->flying = false;
    game->shots_landed[game->turn]++;
    const int points = hurt(game, creature);
    if (points == 0)
        return;
    rules_award(game, points);
    rules_flash(game, creature_is_wide(creature) ? FLASH_POINTS : FLASH_KILL, creature->at.x,
                creature->at.y, points);
}
