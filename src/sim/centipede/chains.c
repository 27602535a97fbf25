#include "sim/centipede/chains.h"

#include <assert.h>

#include "sim/centipede/rules.h"

static_assert(SWARM_SEGMENTS <= PATH_CELLS, "the longest chain fits its queue");

struct centipede_chain chain_entering(int length, int column, int row, int heading)
{
    struct centipede_chain chain = {.length = length};
    for (int link = 0; link < length; link++) {
        chain.path[link] = (struct centipede_path_cell){(int8_t)column, (int8_t)row,
                                                        (int8_t)-heading, .crawl = CRAWL_MUST_TURN};
    }
    return chain;
}

static bool must_turn(struct centipede_path_cell cell, const struct mushrooms *field)
{
    const int ahead = cell.column + cell.heading;
    if (cell.crawl == CRAWL_MUST_TURN || ahead < 0 || ahead >= FIELD_COLUMNS)
        return true;
    return cell.crawl == CRAWL_SIDEWAYS && !cell.climbing &&
           mushroom_strength(field, cell.column, cell.row - 1);
}

static struct centipede_path_cell next_cell(struct centipede_path_cell cell,
                                            const struct mushrooms *field)
{
    if (cell.crawl == CRAWL_DIVING) {
        cell.row--;
    } else if (must_turn(cell, field)) {
        cell.climbing = cell.row == 1 || (cell.climbing && cell.row < GUN_ZONE_ROWS);
        cell.row = (int8_t)(cell.row + (cell.climbing ? 1 : -1));
        cell.heading = (int8_t)-cell.heading;
        cell.crawl = CRAWL_DROPPED;
    } else {
        cell.column = (int8_t)(cell.column + cell.heading);
        cell.crawl = CRAWL_SIDEWAYS;
    }

    if (mushroom_poisoned(field, cell.column, cell.row))
        cell.crawl = CRAWL_DIVING;
    else if (cell.crawl == CRAWL_DIVING && cell.row == 1)
        cell.crawl = CRAWL_DROPPED;
    return cell;
}

void chains_step(struct centipede_life *life, const struct mushrooms *field)
{
    for (int i = 0; i < SWARM_SEGMENTS; i++) {
        struct centipede_chain *chain = &life->chains[i];
        if (chain->length == 0)
            continue;
        const struct centipede_path_cell cell = next_cell(chain_cell(chain, 0), field);
        chain->head = (chain->head + PATH_CELLS - 1) % PATH_CELLS;
        chain->path[chain->head] = cell;
    }
}

static void drop_front(struct centipede_chain *chain, int links)
{
    chain->head = (chain->head + links) % PATH_CELLS;
    chain->length -= links;
}

/* There is a slot for every segment, so one is free whenever a chain can be split. */
static struct centipede_chain *free_slot(struct centipede_life *life)
{
    struct centipede_chain *chain = life->chains;
    while (chain->length > 0)
        chain++;
    return chain;
}

static void reverse(struct centipede_path_cell *head)
{
    head->climbing = false;
    if (head->crawl == CRAWL_DIVING)
        head->heading = (int8_t)-head->heading;
    else
        head->crawl = CRAWL_MUST_TURN;
}

void chains_shoot(struct centipede *game, const struct creature *target)
{
    struct centipede_chain *chain = &game->life.chains[target->slot];
    const struct centipede_path_cell hit = chain_cell(chain, target->link);
    mushroom_grow(rules_field(game), hit.column, hit.row);

    if (target->link == 0) {
        drop_front(chain, 1);
        return;
    }
    if (target->link < chain->length - 1) {
        struct centipede_chain *rear = free_slot(&game->life);
        *rear = *chain;
        drop_front(rear, target->link + 1);
        reverse(&rear->path[rear->head]);
    }
    chain->length = target->link;
}

int chains_count_segments(const struct centipede_life *life)
{
    int count = 0;
    for (int i = 0; i < SWARM_SEGMENTS; i++)
        count += life->chains[i].length;
    return count;
}
