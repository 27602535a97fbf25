#include "sim/centipede/segments.h"

#include "base/maths.h"
#include "sim/centipede/rules.h"

enum {
    ENTRY_ROW = FIELD_ROWS + 1,
    ENTRY_X = 119,
    LEFT_TURN_X = 7,
    RIGHT_TURN_X = 232,
    SIDE_ENTRY_ROW = 8,
    LEFT_SIDE_X = -5,
    RIGHT_SIDE_X = 243,
};

static struct centipede_segment lone_head(int x, int row, int direction)
{
    return (struct centipede_segment){
        SEGMENT_HEAD, .at = {x, row_centre(row), direction * SEGMENT_FAST, -SEGMENT_FAST}};
}

void segments_enter(struct centipede_life *life, int length, int speed, struct rng *rng)
{
    const int direction = rules_random_direction(rng);
    for (int i = 0; i < length; i++) {
        life->segments[i] =
            (struct centipede_segment){i == 0 ? SEGMENT_HEAD : SEGMENT_BODY,
                                       .at = {ENTRY_X - direction * i * CELL_PIXELS,
                                              row_centre(ENTRY_ROW), direction * speed, -speed}};
    }
    for (int i = length; i < ARCADE_SEGMENTS; i++) {
        const int x = rng_below(rng, 32) * CELL_PIXELS - 1;
        life->segments[i] = lone_head(x, ENTRY_ROW, rules_random_direction(rng));
    }
}

bool segments_add_side_head(struct centipede_life *life, struct rng *rng)
{
    for (int i = ARCADE_SEGMENTS - 1; i >= 0; i--) {
        if (life->segments[i].role == SEGMENT_DEAD) {
            const int direction = rules_random_direction(rng);
            life->segments[i] =
                lone_head(direction < 0 ? LEFT_SIDE_X : RIGHT_SIDE_X, SIDE_ENTRY_ROW, direction);
            return true;
        }
    }
    return false;
}

int segments_count(const struct centipede_life *life)
{
    int count = 0;
    for (int i = 0; i < ARCADE_SEGMENTS; i++)
        count += life->segments[i].role != SEGMENT_DEAD;
    return count;
}

static bool is_just_ahead(const struct centipede_motion *at, const struct centipede_motion *other)
{
    if (other->y != at->y || other == at)
        return false;
    const int gap = at->dx > 0 ? other->x - at->x : at->x - other->x - 1;
    return gap >= 0 && gap <= 11;
}

bool segments_lie_ahead(const struct centipede_life *life, const struct centipede_motion *at)
{
    for (int i = 0; i < ARCADE_SEGMENTS; i++) {
        if (is_just_ahead(at, &life->segments[i].at) && life->segments[i].role != SEGMENT_DEAD)
            return true;
    }
    return life->fleas[0].state != FLEA_AWAY && is_just_ahead(at, &life->fleas[0].at);
}

static int column_ahead(const struct centipede_motion *at)
{
    return column_at(at->x + sign_int(at->dx) * CELL_PIXELS);
}

/* On the cabinet the entry row holds the score and the spare lives, and heads turn at them. */
static bool is_entry_blocked(int column)
{
    return (column >= 4 && column <= 7) || (column >= 13 && column <= 17);
}

/* Also poisons a head that meets a poisoned mushroom. */
static bool head_turns(const struct centipede_life *life, const struct mushrooms *field,
                       struct centipede_segment *head)
{
    const struct centipede_motion *at = &head->at;
    if (head->poisoned || (at->dx < 0 ? at->x <= LEFT_TURN_X : at->x >= RIGHT_TURN_X))
        return true;
    const int column = column_ahead(at), row = row_at(at->y);
    head->poisoned = mushroom_poisoned(field, column, row);
    return mushroom_strength(field, column, row) ||
           (row == ENTRY_ROW && is_entry_blocked(column)) || segments_lie_ahead(life, at);
}

static void release_tail(struct centipede_life *life, int head)
{
    int last = head;
    while (last + 1 < ARCADE_SEGMENTS && life->segments[last + 1].role == SEGMENT_BODY)
        last++;
    struct centipede_segment *tail = &life->segments[last];
    if (last == head || tail->at.y > GUN_BOTTOM)
        return;
    tail->role = SEGMENT_HEAD;
    tail->at.dx = -tail->at.dx;
    tail->at.dy = 0;
}

/* A released tail's first turn stays in its row. */
static void turn_flat(struct centipede_motion *at)
{
    at->dx = -at->dx;
    at->dy = abs(at->dx);
    at->x += sign_int(at->dx) * CELL_PIXELS / 2;
}

static void turn(struct centipede_life *life, int slot)
{
    struct centipede_segment *segment = &life->segments[slot];
    struct centipede_motion *at = &segment->at;
    if (at->dy == 0) {
        turn_flat(at);
        return;
    }
    if (at->dy > 0 && at->y >= GUN_TOP) {
        at->dy = -at->dy;
    } else if (at->dy < 0 && at->y <= GUN_BOTTOM) {
        at->dy = -at->dy;
        segment->poisoned = false;
        if (segment->role == SEGMENT_HEAD)
            release_tail(life, slot);
    }
    at->x += at->dx;
    at->y += at->dy;
    if (at->y % CELL_PIXELS == CELL_PIXELS / 2)
        at->dx = -at->dx;
}

static void move(struct centipede_life *life, const struct mushrooms *field, int slot, bool alone)
{
    struct centipede_segment *segment = &life->segments[slot];
    struct centipede_motion *at = &segment->at;
    if (at->y % CELL_PIXELS != 0) {
        turn(life, slot);
        return;
    }
    if (at->y == GUN_BOTTOM && segment->role == SEGMENT_HEAD && !segment->poisoned)
        life->side_heads_coming = true;
    if (alone) {
        at->dx = sign_int(at->dx) * SEGMENT_FAST;
        at->dy = at->dy > 0 ? SEGMENT_FAST : -SEGMENT_FAST;
    }
    if (segment->role == SEGMENT_HEAD ? head_turns(life, field, segment)
                                      : abs(life->segments[slot - 1].at.y - at->y) >= CELL_PIXELS)
        turn(life, slot);
    else
        at->x += at->dx;
}

void segments_move(struct centipede *game)
{
    struct centipede_life *life = &game->life;
    const bool alone = segments_count(life) == 1;
    for (int slot = ARCADE_SEGMENTS - 1; slot >= 0; slot--) {
        if (life->segments[slot].role != SEGMENT_DEAD)
            move(life, rules_field(game), slot, alone);
    }
}

void segments_shoot(struct centipede *game, const struct creature *target)
{
    struct centipede_segment *segment = &game->life.segments[target->slot];
    segment->role = SEGMENT_DEAD;
    if (target->slot + 1 < ARCADE_SEGMENTS && segment[1].role == SEGMENT_BODY)
        segment[1].role = SEGMENT_HEAD;
    mushroom_grow(rules_field(game), column_ahead(&segment->at), row_at(segment->at.y));
}
