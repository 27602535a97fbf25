/* The rules of the 1981 cabinet, program revision 3. */
#include "sim/centipede/creature_list.h"
#include "sim/centipede/flea.h"
#include "sim/centipede/gun.h"
#include "sim/centipede/rules.h"
#include "sim/centipede/scorpion.h"
#include "sim/centipede/segments.h"
#include "sim/centipede/spider.h"

enum { PLANTING_TRIES = 46, SCORPION_PERIOD = 256 };

static void plant_field(struct mushrooms *field, struct rng *rng)
{
    *field = (struct mushrooms){.rows = FIELD_ROWS, .capacity = FIELD_ROWS * FIELD_COLUMNS};
    for (int i = 0; i < PLANTING_TRIES; i++) {
        const int column = rng_below(rng, 32);
        if (column < FIELD_COLUMNS)
            mushroom_grow(field, column, 27 - i % 26);
    }
}

static void start_wave(struct centipede *game, bool is_new)
{
    struct centipede_player *player = rules_player(game);
    if (is_new && player->chain_speed == SEGMENT_SLOW) {
        player->chain_speed = SEGMENT_FAST;
    } else if (is_new) {
        player->chain_length =
            player->chain_length > 1 ? player->chain_length - 1 : ARCADE_SEGMENTS;
        player->chain_speed = rules_score(game) < 40000 ? SEGMENT_SLOW : SEGMENT_FAST;
    }
    segments_enter(&game->life, player->chain_length, player->chain_speed, &game->rng);
}

static bool meets_gun(const struct centipede_life *life, enum creature_kind kind,
                      struct centipede_motion at)
{
    return creature_meets_gun(&(struct creature){kind, .at = at}, life->gun_x, life->gun_y);
}

static bool segment_meets_gun(const struct centipede_life *life)
{
    for (int i = 0; i < ARCADE_SEGMENTS; i++) {
        const struct centipede_segment *segment = &life->segments[i];
        if (segment->role != SEGMENT_DEAD && meets_gun(life, CREATURE_BODY, segment->at))
            return true;
    }
    return false;
}

static void move_shot(struct centipede *game, bool fire)
{
    struct centipede_shot *shot = &game->life.shots[0];
    if (!shot->flying && fire)
        gun_fire(game, shot);
    if (!shot->flying || !shot_fly(game, shot))
        return;
    struct creature creatures[MAX_CREATURES];
    const int count = creature_list(game, creatures);
    for (int i = 0; i < count && shot->flying; i++) {
        if (creature_meets_shot(&creatures[i], shot->x, shot->y))
            shot_strike(game, shot, &creatures[i]);
    }
}

static void send_side_heads(struct centipede *game)
{
    struct centipede_player *player = rules_player(game);
    if (!game->life.side_heads_coming || segments_count(&game->life) == 0)
        return;
    if (game->side_head_timer > 0) {
        game->side_head_timer--;
    } else if (segments_add_side_head(&game->life, &game->rng)) {
        if (player->side_head_period >= 96)
            player->side_head_period -= 8;
        game->side_head_timer = player->side_head_period;
    }
}

/* On the cabinet the flea and the scorpion are one sprite, so they never meet. */
static bool sprite_is_free(const struct centipede_life *life)
{
    return life->fleas[0].state == FLEA_AWAY && life->scorpions[0].state == SCORPION_AWAY;
}

static void move_scorpion(struct centipede *game)
{
    struct centipede_scorpion *scorpion = &game->life.scorpions[0];
    if (sprite_is_free(&game->life) && rules_player(game)->chain_length <= 10 &&
        scorpion_is_due(game, SCORPION_PERIOD)) {
        const bool fast = rules_score(game) >= 20000 && rng_chance(&game->rng, 3, 4);
        scorpion_start(game, scorpion, fast ? 2 : 1);
    }
    if (scorpion_walk(scorpion))
        mushroom_poison(rules_field(game), column_at(scorpion->at.x), row_at(scorpion->at.y));
}

static void move_flea(struct centipede *game)
{
    struct centipede_flea *flea = &game->life.fleas[0];
    if (sprite_is_free(&game->life) && rules_player(game)->chain_length < ARCADE_SEGMENTS &&
        flea_is_wanted(game))
        flea_start(game, flea, rules_score(game) >= 60000 ? 3 : 2);
    flea_fall(game, flea);
}

/* Each creature is tested against the gun just after its own move, as on the cabinet. */
static bool play(struct centipede *game, struct centipede_input input)
{
    struct centipede_life *life = &game->life;
    segments_move(game);
    if (segment_meets_gun(life))
        return false;
    gun_move(rules_field(game), &life->gun_x, &life->gun_y, input);
    spider_tick(game);
    if (spider_is_out(&life->spider) && meets_gun(life, CREATURE_SPIDER, life->spider.at))
        return false;
    move_shot(game, input.fire);
    send_side_heads(game);
    move_scorpion(game);
    move_flea(game);
    return life->fleas[0].state == FLEA_AWAY || !meets_gun(life, CREATURE_FLEA, life->fleas[0].at);
}

const struct centipede_rule_set arcade_rules = {
    .shot_speed = 7,
    .plant_field = plant_field,
    .start_wave = start_wave,
    .move_centipedes = segments_move,
    .play = play,
    .shoot_segment = segments_shoot,
    .count_segments = segments_count,
};
