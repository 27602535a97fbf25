#include "sim/centipede/flea.h"

#include "sim/centipede/rules.h"

static int mushroom_limit(int score)
{
    if (score < 120000)
        return score < 20000 ? 5 : 9;
    /* The cabinet halves two decimal digits as though they were binary. */
    return 6 + 8 * (score / 100000) + score / 10000 % 10 / 2;
}

bool flea_is_wanted(const struct centipede *game)
{
    return centipede_current_player(game)->field.low_count <= mushroom_limit(rules_score(game));
}

void flea_start(struct centipede *game, struct centipede_flea *flea, int speed)
{
    const int x = column_centre(rng_below(&game->rng, FIELD_COLUMNS));
    *flea = (struct centipede_flea){FLEA_FALLING,
                                    {x, row_centre(rules_field(game)->rows + 1), 0, -speed}};
}

void flea_fall(struct centipede *game, struct centipede_flea *flea)
{
    if (flea->state == FLEA_AWAY)
        return;
    flea->at.y += flea->at.dy;
    if (flea->at.y < CELL_PIXELS / 2)
        flea->state = FLEA_AWAY;
    else if (game->tick % 4 == 0 && rng_chance(&game->rng, 1, 4))
        mushroom_grow(rules_field(game), column_at(flea->at.x), row_at(flea->at.y + 4));
}

bool flea_shoot(struct centipede_flea *flea)
{
    flea->state = flea->state == FLEA_FALLING ? FLEA_WOUNDED : FLEA_AWAY;
    flea->at.dy = -FLEA_TOP_SPEED;
    return flea->state == FLEA_AWAY;
}
