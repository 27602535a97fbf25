#include "centipede/staging.h"

#include <limits.h>
#include <string.h>

#include "base/maths.h"
#include "sim/centipede/rules.h"

struct centipede_settings staged_settings(void)
{
    return (struct centipede_settings){RULES_ARCADE, .lives = 3, .bonus = 12000, .players = 1,
                                       .revision = 1};
}

struct centipede staged_new(enum centipede_rules rules, uint64_t seed)
{
    struct centipede_settings settings = staged_settings();
    settings.rules = rules;
    settings.revision = centipede_newest_revision(rules);
    struct centipede game;
    centipede_start(&game, settings, seed);
    return game;
}

void staged_clear_segments(struct centipede *game)
{
    memset(game->life.segments, 0, sizeof game->life.segments);
    memset(game->life.chains, 0, sizeof game->life.chains);
}

struct centipede staged_empty(enum centipede_rules rules)
{
    struct centipede game = staged_new(rules, 1);
    struct mushrooms *field = rules_field(&game);
    *field = (struct mushrooms){.rows = field->rows, .capacity = field->capacity};
    staged_clear_segments(&game);
    game.life.spider.timer = INT_MAX;
    game.life.wave_gap = INT_MAX;
    return game;
}

void staged_chain(struct centipede *game, int slot, int length, int x, int y, int dx)
{
    for (int i = 0; i < length; i++) {
        game->life.segments[slot + i] =
            (struct centipede_segment){i == 0 ? SEGMENT_HEAD : SEGMENT_BODY,
                                       .at = {x - sign_int(dx) * i * CELL_PIXELS, y, dx, -abs(dx)}};
    }
}

void staged_swarm_chain(struct centipede *game, int length, int column, int row, int heading)
{
    struct centipede_chain *chain = &game->life.chains[0];
    *chain = (struct centipede_chain){.length = length};
    for (int i = 0; i < length; i++) {
        chain->path[i] = (struct centipede_path_cell){(int8_t)(column - heading * i), (int8_t)row,
                                                      (int8_t)heading, .crawl = CRAWL_SIDEWAYS};
    }
}

void staged_shoot(struct centipede *game, int x, int y)
{
    game->life.shots[0] = (struct centipede_shot){true, x, y - rules_of(game)->shot_speed};
    staged_wait(game, 1);
}

void staged_death(struct centipede *game)
{
    while (game->phase == PHASE_BANNER)
        staged_wait(game, 1);
    game->life.fleas[0] =
        (struct centipede_flea){FLEA_WOUNDED, {game->life.gun_x, game->life.gun_y + 2, 0, -2}};
    do
        staged_wait(game, 1);
    while (game->phase == PHASE_DYING || game->phase == PHASE_REPAIRING);
}

void staged_wait(struct centipede *game, int ticks)
{
    while (ticks-- > 0)
        centipede_tick(game, (struct centipede_input){0});
}

void staged_wait_safely(struct centipede *game, int ticks)
{
    while (ticks-- > 0) {
        const bool was_playing = game->phase == PHASE_PLAYING;
        const int lives_lost = game->lives_lost;
        staged_wait(game, 1);
        if (was_playing && game->phase == PHASE_DYING) {
            game->phase = PHASE_PLAYING;
            game->lives_lost = lives_lost;
        }
    }
}
