#include "modes/centipede/prediction.h"

#include "base/maths.h"
#include "sim/centipede/centipede.h"

/* At most a cell a tick: twice the gun's top speed, so it soon catches up, yet skips no cell. */
static int approach(int from, int to, int ticks)
{
    return clamp_int(to, from - ticks * CELL_PIXELS, from + ticks * CELL_PIXELS);
}

static void hide_uncertain_rewards(struct centipede *shown, const struct centipede *certain)
{
    for (int i = 0; i < CENTIPEDE_PLAYERS; i++) {
        shown->players[i].score = certain->players[i].score;
        shown->players[i].reserve = certain->players[i].reserve;
        shown->players[i].next_bonus = certain->players[i].next_bonus;
    }
    for (struct centipede_flash *flash = shown->flashes; flash < shown->flashes + MAX_FLASHES;
         flash++)
        if (flash->tick > certain->tick &&
            (flash->kind == FLASH_POINTS || flash->kind == FLASH_EXTRA_LIFE))
            flash->kind = FLASH_NONE;
    if (certain->life.wave_gap == 0)
        shown->life.wave_gap = 0;
}

void centipede_ease(void *shown, const void *certain, const void *before, int ticks)
{
    struct centipede *game = shown;
    const struct centipede *earlier = before;
    hide_uncertain_rewards(game, certain);
    if (game->phase == PHASE_PLAYING && earlier->phase == PHASE_PLAYING) {
        game->life.gun_x = approach(earlier->life.gun_x, game->life.gun_x, ticks);
        game->life.gun_y = approach(earlier->life.gun_y, game->life.gun_y, ticks);
    }
}

/* The creature passes through the gun. */
void centipede_avert(void *shown)
{
    struct centipede *game = shown;
    game->phase = PHASE_PLAYING;
    game->lives_lost--;
}
