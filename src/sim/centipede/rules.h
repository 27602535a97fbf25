/* What a rule set must supply, and what the two have in common. */
#ifndef SIM_CENTIPEDE_RULES_H
#define SIM_CENTIPEDE_RULES_H

#include "sim/centipede/creatures.h"

/* The values in which revisions of the swarm differ. */
struct swarm_tuning {
    int shot_ticks;                          /* from one shot to the next */
    int least_chase_ticks, most_chase_ticks; /* before the spider changes row */
};

enum { SWARM_REVISIONS = 2 };

const struct swarm_tuning *swarm_tuning_of(const struct centipede *game);

struct centipede_rule_set {
    int shot_speed;
    void (*plant_field)(struct mushrooms *field, struct rng *rng);
    /* Brings on the centipedes of the player's wave: a new one, or the same after a death. */
    void (*start_wave)(struct centipede *game, bool is_new);
    /* One tick of the centipedes alone. It draws no random number, so the bot can forecast it. */
    void (*move_centipedes)(struct centipede *game);
    /* One tick of everything. False if the gun was hit. */
    bool (*play)(struct centipede *game, struct centipede_input input);
    void (*shoot_segment)(struct centipede *game, const struct creature *segment);
    int (*count_segments)(const struct centipede_life *life);
};

extern const struct centipede_rule_set arcade_rules, swarm_rules;

static inline const struct centipede_rule_set *rules_of(const struct centipede *game)
{
    return game->settings.rules == RULES_SWARM ? &swarm_rules : &arcade_rules;
}

static inline struct centipede_player *rules_player(struct centipede *game)
{
    return &game->players[game->turn];
}

static inline struct mushrooms *rules_field(struct centipede *game)
{
    return &rules_player(game)->field;
}

/* The score as the rules see it: the cabinet's counter has six digits. */
static inline int rules_score(const struct centipede *game)
{
    return centipede_current_player(game)->score % 1000000;
}

/* 1 or -1. */
static inline int rules_random_direction(struct rng *rng)
{
    return rng_chance(rng, 1, 2) ? 1 : -1;
}

/* Adds to the score, which may win a life and shortens the wait between side heads. */
void rules_award(struct centipede *game, int points);

/* Records an event for the view, in place of the oldest. */
void rules_flash(struct centipede *game, enum centipede_flash_kind kind, int x, int y, int points);

#endif
