/* Recordings store these hashes, so the values and their order are fixed for good. */
#include "base/hash.h"
#include "base/memory.h"
#include "sim/centipede/centipede.h"
#include "sim/centipede/chains.h"

static uint64_t hash_values(uint64_t hash, const int64_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = hash_integer(hash, values[i]);
    return hash;
}

#define HASH(hash, ...) \
    hash_values(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

static uint64_t hash_motion(uint64_t hash, struct centipede_motion at)
{
    return HASH(hash, at.x, at.y, at.dx, at.dy);
}

static uint64_t hash_player(uint64_t hash, const struct centipede_player *player)
{
    hash = HASH(hash, player->score, player->next_bonus, player->reserve, player->wave,
                player->chain_length, player->chain_speed, player->side_head_period);
    for (int row = 1; row <= player->field.rows; row++) {
        for (int column = 0; column < FIELD_COLUMNS; column++)
            hash = hash_byte(hash, player->field.cells[row][column]);
    }
    return hash;
}

static uint64_t hash_centipedes(uint64_t hash, const struct centipede_life *life)
{
    for (int i = 0; i < ARCADE_SEGMENTS; i++) {
        const struct centipede_segment *segment = &life->segments[i];
        hash = hash_motion(HASH(hash, segment->role, segment->poisoned), segment->at);
    }
    for (int i = 0; i < SWARM_SEGMENTS; i++) {
        hash = hash_integer(hash, life->chains[i].length);
        for (int link = 0; link < life->chains[i].length; link++) {
            const struct centipede_path_cell cell = chain_cell(&life->chains[i], link);
            hash = HASH(hash, cell.column, cell.row, cell.heading, cell.crawl, cell.climbing);
        }
    }
    return hash;
}

static uint64_t hash_life(uint64_t hash, const struct centipede_life *life)
{
    hash = HASH(hash, life->gun_x, life->gun_y, life->wave_gap, life->side_heads_coming,
                life->step_timer, life->shot_timer, life->flea_timer);
    for (int i = 0; i < MAX_SHOTS; i++)
        hash = HASH(hash, life->shots[i].flying, life->shots[i].x, life->shots[i].y);
    hash = HASH(hash, life->spider.state, life->spider.timer, life->spider.goal_row);
    hash = hash_motion(hash, life->spider.at);
    for (int i = 0; i < MAX_FLEAS; i++)
        hash = hash_motion(hash_integer(hash, life->fleas[i].state), life->fleas[i].at);
    for (int i = 0; i < MAX_SCORPIONS; i++)
        hash = hash_motion(hash_integer(hash, life->scorpions[i].state), life->scorpions[i].at);
    return hash_centipedes(hash, life);
}

uint64_t centipede_hash(const struct centipede *game)
{
    const struct centipede_settings *settings = &game->settings;
    uint64_t hash = HASH(HASH_START, settings->rules, settings->lives, settings->bonus,
                         settings->hard, settings->players);
    if (settings->revision > 1) /* revision 1 was hashed without it */
        hash = hash_integer(hash, settings->revision);
    hash = HASH(hash, (int64_t)(game->rng.state >> 32), (int64_t)(game->rng.state & UINT32_MAX));
    hash =
        HASH(hash, game->tick, game->phase, game->phase_ticks, game->turn, game->side_head_timer);
    for (int i = 0; i < settings->players; i++)
        hash = hash_player(hash, &game->players[i]);
    return hash_life(hash, &game->life);
}
