/* All of the marble's game that does not change while it is played. */
#ifndef MODES_MARBLE_TRACK_H
#define MODES_MARBLE_TRACK_H

#include "engine/medals.h"
#include "modes/marble/isometric.h"
#include "modes/marble/setup.h"
#include "sim/marble/race.h"

struct marble_track {
    const struct marble_setup *setup;
    struct marble_world world;
    struct marble *first;
    struct marble_race_rules rules;
    double mass;
    bool is_standard;    /* a built-in level, unchanged */
    uint64_t conditions; /* a hash of all that makes it harder or easier */

    bool has_way; /* its level gives the way, and so was made to be played */
    struct medals medals;

    struct isometric *isometric; /* drawing keeps its last picture of the ground there */
};

struct marble_track *marble_track_new(const struct marble_setup *setup,
                                      const struct options *options, struct error *err);
void marble_track_free(struct marble_track *track);

/* An input is a push in hundredths of the strongest: to the right, and up the screen. */
enum { TRACK_FULL_PUSH = 100 };

struct vec2 marble_track_push(struct point input);
struct point marble_track_input(struct vec2 push);

static inline struct point marble_track_expert(const struct marble_race *race)
{
    return marble_track_input(marble_race_follow(race, 1.0, 0.0));
}

#endif
