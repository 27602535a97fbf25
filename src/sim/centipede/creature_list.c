#include "sim/centipede/creature_list.h"

#include "sim/centipede/chains.h"
#include "sim/centipede/spider.h"

/* A creature that could pass a shot within one tick has a taller hit box. */
enum { USUAL_REACH = 4, TALL_REACH = 6 };

static struct creature *list_pests(const struct centipede_life *life, int entry_y,
                                   struct creature *next)
{
    if (spider_is_out(&life->spider)) {
        *next++ = (struct creature){CREATURE_SPIDER, life->spider.at, .shot_reach = USUAL_REACH};
    }
    for (int i = 0; i < MAX_FLEAS; i++) {
        const struct centipede_flea *flea = &life->fleas[i];
        const bool wounded = flea->state == FLEA_WOUNDED;
        if (flea->state != FLEA_AWAY && flea->at.y < entry_y) {
            *next++ = (struct creature){CREATURE_FLEA, flea->at, wounded ? TALL_REACH : USUAL_REACH,
                                        .slot = i, .is_diving = wounded};
        }
    }
    for (int i = 0; i < MAX_SCORPIONS; i++) {
        const struct centipede_scorpion *scorpion = &life->scorpions[i];
        if (scorpion->state == SCORPION_CROSSING)
            *next++ = (struct creature){CREATURE_SCORPION, scorpion->at, USUAL_REACH, .slot = i};
    }
    return next;
}

static struct creature *list_segments(const struct centipede_life *life, int entry_y,
                                      struct creature *next)
{
    for (int i = ARCADE_SEGMENTS - 1; i >= 0; i--) {
        const struct centipede_segment *segment = &life->segments[i];
        if (segment->role != SEGMENT_DEAD && segment->at.y < entry_y) {
            *next++ = (struct creature){
                segment->role == SEGMENT_HEAD ? CREATURE_HEAD : CREATURE_BODY, segment->at,
                USUAL_REACH, .slot = i, .is_diving = segment->poisoned};
        }
    }
    return next;
}

static struct creature *list_chains(const struct centipede_life *life, int entry_y,
                                    struct creature *next)
{
    for (int i = 0; i < SWARM_SEGMENTS; i++) {
        for (int link = 0; link < life->chains[i].length; link++) {
            const struct centipede_path_cell cell = chain_cell(&life->chains[i], link);
            const struct centipede_motion at = {column_centre(cell.column), row_centre(cell.row),
                                                cell.heading, cell.climbing ? 1 : -1};
            if (at.y < entry_y) {
                *next++ = (struct creature){link == 0 ? CREATURE_HEAD : CREATURE_BODY,
                                            at,
                                            TALL_REACH,
                                            i,
                                            link,
                                            cell.crawl == CRAWL_DIVING};
            }
        }
    }
    return next;
}

int creature_list(const struct centipede *game, struct creature list[MAX_CREATURES])
{
    const int entry_y = row_centre(centipede_current_player(game)->field.rows + 1);
    struct creature *next = list_pests(&game->life, entry_y, list);
    if (game->settings.rules == RULES_SWARM)
        next = list_chains(&game->life, entry_y, next);
    else
        next = list_segments(&game->life, entry_y, next);
    return (int)(next - list);
}
