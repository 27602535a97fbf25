/* All of the marble's game that does not change while it is played. */
#ifndef MODES_MARBLE_GAME_SETUP_H
#define MODES_MARBLE_GAME_SETUP_H

#include "engine/medals.h"
#include "modes/marble/isometric.h"
#include "modes/marble/setup.h"
#include "sim/marble/attempt.h"

struct marble_game_setup {
    const struct marble_setup *setup;
    struct marble_world world;
    struct marble *first;
    struct marble_attempt_rules rules;
    double mass;
    bool is_standard;    /* a built-in level, unchanged */
    uint64_t conditions; /* a hash of all that makes it harder or easier */

    bool has_racing_line; /* the level has `via` lines, and so was made to be played */
    struct medals medals;

    struct isometric *isometric; /* drawing changes this cache */
};

struct marble_game_setup *marble_game_setup_new(const struct marble_setup *setup,
                                                const struct options *options, struct error *err);
void marble_game_setup_free(struct marble_game_setup *game);

/* An input is a push in hundredths of the strongest: to the right, and up the screen. */
enum { MARBLE_FULL_PUSH = 100 };

struct vec2 marble_push_of_input(struct point input);
struct point marble_input_of_push(struct vec2 push);

static inline struct point marble_expert_input(const struct marble_attempt *attempt)
{
    return marble_input_of_push(marble_attempt_follow_line(attempt, 1.0, 0.0));
}

#endif
