#include "sim/centipede/scorpion.h"

#include "sim/centipede/rules.h"

enum { LEFT_GATE = -9, RIGHT_GATE = 247, LOWEST_ROW = 14 };

bool scorpion_is_due(struct centipede *game, int period)
{
    return game->tick % period == 0 && rng_chance(&game->rng, 1, 4);
}

void scorpion_start(struct centipede *game, struct centipede_scorpion *scorpion, int speed)
{
    const int direction = rules_random_direction(&game->rng);
    const int row = LOWEST_ROW + rng_below(&game->rng, rules_field(game)->rows - LOWEST_ROW);
    *scorpion = (struct centipede_scorpion){
        SCORPION_CROSSING,
        {direction > 0 ? LEFT_GATE : RIGHT_GATE, row_centre(row), direction * speed, 0}};
}

bool scorpion_walk(struct centipede_scorpion *scorpion)
{
    if (scorpion->state == SCORPION_AWAY)
        return false;
    scorpion->at.x += scorpion->at.dx;
    if (scorpion->at.x <= LEFT_GATE || scorpion->at.x >= RIGHT_GATE)
        scorpion->state = SCORPION_AWAY;
    return scorpion->state == SCORPION_CROSSING;
}
