#include "sim/centipede/rules.h"

#include "base/maths.h"

enum { HIGHEST_SCORE = 999999999, QUICKEST_SIDE_HEADS = 16 };

void rules_flash(struct centipede *game, enum centipede_flash_kind kind, int x, int y, int points)
{
    game->flashes[game->next_flash] = (struct centipede_flash){kind, x, y, points, game->tick};
    game->next_flash = (game->next_flash + 1) % MAX_FLASHES;
}

void rules_award(struct centipede *game, int points)
{
    struct centipede_player *player = rules_player(game);
    const int before = player->score;
    player->score = min_int(before + points, HIGHEST_SCORE);

    if (player->score / 10000 != before / 10000)
        player->side_head_period = max_int(player->side_head_period - 2, QUICKEST_SIDE_HEADS);

    if (player->score < player->next_bonus)
        return;
    player->next_bonus += game->settings.bonus;
    if (player->reserve < CENTIPEDE_MOST_RESERVE) {
        player->reserve++;
        game->lives_won++;
        rules_flash(game, FLASH_EXTRA_LIFE, game->life.gun_x, game->life.gun_y, 0);
    }
}
