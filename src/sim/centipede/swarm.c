/* The swarm rules: more of everything, on a shorter field. */
#include "base/maths.h"
#include "sim/centipede/chains.h"
#include "sim/centipede/creature_list.h"
#include "sim/centipede/flea.h"
#include "sim/centipede/gun.h"
#include "sim/centipede/rules.h"
#include "sim/centipede/scorpion.h"
#include "sim/centipede/spatial_hash.h"
#include "sim/centipede/spider.h"

enum {
    ROWS = 26,
    FIRST_MUSHROOMS = 40,
    MOST_MUSHROOMS = 90,
    FIRST_SEGMENTS = 12,
    FIRST_STEP_TICKS = 5,
    LEAST_STEP_TICKS = 3,
    SHOT_SPEED = 4,
    FIRST_FLEA_WAVE = 2,
    FLEA_TICKS = 45,
    FIRST_SCORPION_WAVE = 3,
    SCORPION_PERIOD = 120,
    POISON_SPACING = 3,
};

/* One for each revision. In revision 1, a gun that stood still in the middle shot every spider. */
static const struct swarm_tuning tunings[SWARM_REVISIONS] = {
    {.shot_ticks = 6, .least_chase_ticks = 14, .most_chase_ticks = 28},
    {.shot_ticks = 8, .least_chase_ticks = 11, .most_chase_ticks = 20},
};

const struct swarm_tuning *swarm_tuning_of(const struct centipede *game)
{
    return &tunings[game->settings.revision - 1];
}

static void plant_field(struct mushrooms *field, struct rng *rng)
{
    *field = (struct mushrooms){.rows = ROWS, .capacity = MOST_MUSHROOMS};
    while (field->count < FIRST_MUSHROOMS) {
        const int column = rng_below(rng, FIELD_COLUMNS);
        mushroom_grow(field, column, 2 + rng_below(rng, ROWS - 2));
    }
}

/* Each chain enters somewhere in its own share of the field's width. */
static void start_wave(struct centipede *game, bool is_new)
{
    (void)is_new;
    const int wave = rules_player(game)->wave;
    const int segments = min_int(FIRST_SEGMENTS + 2 * (wave - 1), SWARM_SEGMENTS);
    const int chains = wave >= 6 ? 3 : wave >= 3 ? 2 : 1;
    const int share = FIELD_COLUMNS / chains;
    for (int i = 0; i < chains; i++) {
        const int column = i * share + rng_below(&game->rng, share);
        game->life.chains[i] = chain_entering((segments + i) / chains, column, ROWS + 1,
                                              rules_random_direction(&game->rng));
    }
    game->life.step_timer = 0;
}

static void move_chains(struct centipede *game)
{
    const int wave = rules_player(game)->wave;
    if (++game->life.step_timer < max_int(FIRST_STEP_TICKS - (wave - 1) / 2, LEAST_STEP_TICKS))
        return;
    game->life.step_timer = 0;
    chains_step(&game->life, rules_field(game));
}

static void fire(struct centipede *game, bool wanted)
{
    struct centipede_life *life = &game->life;
    if (life->shot_timer > 0)
        life->shot_timer--;
    for (int i = 0; i < MAX_SHOTS && wanted && life->shot_timer == 0; i++) {
        if (!life->shots[i].flying) {
            gun_fire(game, &life->shots[i]);
            life->shot_timer = swarm_tuning_of(game)->shot_ticks;
        }
    }
}

static void lay_poison(struct mushrooms *field, int x, int row)
{
    const int column = column_at(x);
    if (x == column_centre(column) && column % POISON_SPACING == 1 &&
        mushroom_grow(field, column, row))
        mushroom_poison(field, column, row);
}

static void move_scorpions(struct centipede *game)
{
    bool due =
        rules_player(game)->wave >= FIRST_SCORPION_WAVE && scorpion_is_due(game, SCORPION_PERIOD);
    for (int i = 0; i < MAX_SCORPIONS; i++) {
        struct centipede_scorpion *scorpion = &game->life.scorpions[i];
        if (due && scorpion->state == SCORPION_AWAY) {
            scorpion_start(game, scorpion, 1);
            due = false;
        }
        if (scorpion_walk(scorpion))
            lay_poison(rules_field(game), scorpion->at.x, row_at(scorpion->at.y));
    }
}

static void move_fleas(struct centipede *game)
{
    struct centipede_life *life = &game->life;
    if (life->flea_timer > 0)
        life->flea_timer--;
    const bool wanted = rules_player(game)->wave >= FIRST_FLEA_WAVE && flea_is_wanted(game);
    const bool sheltered = mushrooms_in_column(rules_field(game), column_at(life->gun_x));
    const int speed = sheltered ? 2 : FLEA_TOP_SPEED;
    for (int i = 0; i < MAX_FLEAS; i++) {
        struct centipede_flea *flea = &life->fleas[i];
        if (wanted && life->flea_timer == 0 && flea->state == FLEA_AWAY) {
            flea_start(game, flea, speed);
            life->flea_timer = FLEA_TICKS;
        }
        if (flea->state == FLEA_FALLING)
            flea->at.dy = -speed;
        flea_fall(game, flea);
    }
}

/* Moves the shots, and returns false if the gun is hit by something that they have left alive. */
static bool collide(struct centipede *game)
{
    struct centipede_life *life = &game->life;
    struct creature creatures[MAX_CREATURES];
    struct spatial_hash hash;
    spatial_hash_build(&hash, creatures, creature_list(game, creatures));
    for (struct centipede_shot *shot = life->shots; shot < life->shots + MAX_SHOTS; shot++) {
        if (!shot->flying || !shot_fly(game, shot))
            continue;
        const struct creature *target = spatial_hash_meet_shot(&hash, shot->x, shot->y);
        if (target) {
            shot_strike(game, shot, target);
            spatial_hash_build(&hash, creatures, creature_list(game, creatures));
        }
    }
    return !spatial_hash_meet_gun(&hash, life->gun_x, life->gun_y);
}

static bool play(struct centipede *game, struct centipede_input input)
{
    struct centipede_life *life = &game->life;
    move_chains(game);
    gun_move(rules_field(game), &life->gun_x, &life->gun_y, input);
    spider_tick(game);
    move_scorpions(game);
    move_fleas(game);
    fire(game, input.fire);
    return collide(game);
}

const struct centipede_rule_set swarm_rules = {
    .shot_speed = SHOT_SPEED,
    .plant_field = plant_field,
    .start_wave = start_wave,
    .move_centipedes = move_chains,
    .play = play,
    .shoot_segment = chains_shoot,
    .count_segments = chains_count_segments,
};
