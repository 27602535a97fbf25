#include "sim/centipede/forecast.h"

#include "sim/centipede/creature_list.h"
#include "sim/centipede/rules.h"
#include "sim/centipede/scorpion.h"
#include "sim/centipede/spider.h"

/* Straight on but for the floor and the walls: when and how it will swerve cannot be seen. */
static void extrapolate_spider(struct centipede_spider *spider)
{
    struct centipede_motion *at = &spider->at;
    if (spider->state == SPIDER_CHASING) {
        if (at->dx < 0 ? at->x <= GUN_LEFT : at->x >= GUN_RIGHT)
            at->dx = -at->dx;
        at->dy = at->y % CELL_PIXELS == 0 ? 0 : at->dy;
    } else if (at->dy < 0 && at->y <= GUN_BOTTOM) {
        at->dy = -at->dy;
    }
    at->x += spider->state == SPIDER_VERTICAL ? 0 : at->dx;
    at->y += at->dy;
}

static void extrapolate_pests(struct centipede_life *life)
{
    if (spider_is_out(&life->spider))
        extrapolate_spider(&life->spider);
    for (int i = 0; i < MAX_FLEAS; i++)
        life->fleas[i].at.y += life->fleas[i].at.dy;
    for (int i = 0; i < MAX_SCORPIONS; i++)
        scorpion_walk(&life->scorpions[i]);
}

void forecast_make(struct forecast *forecast, const struct centipede *game)
{
    struct centipede future = *game;
    future.rng = rng_seeded(0);
    for (int tick = 0; tick < FORECAST_TICKS; tick++) {
        struct forecast_frame *frame = &forecast->frames[tick];
        rules_of(game)->move_centipedes(&future);
        extrapolate_pests(&future.life);
        frame->count = creature_list(&future, frame->creatures);
    }
}
