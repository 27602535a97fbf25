/*
 * It finds the creatures by their characters, and their speeds by comparing frames. It taps one
 * cell at a time, at the speed of a running gun, towards the best place to shoot from that is safe
 * to reach. Like a person, it knows where it has sent the gun without waiting to see it arrive.
 */
#include "screen_player.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

/* Places are in cells of the game, from 0 at the bottom left, and times in frames. */
enum {
    CELLS = 30,
    GUN_ROWS = 6,
    MOST_THINGS = 40,
    TRACK_FRAMES = 8,
    TAP_FRAMES = 4,
    FORESIGHT_FRAMES = 24,
    DOUBT_FRAMES = 30 /* for which the gun on the screen may lag behind the taps */
};

static const double shot_speed = 7.0 / 8.0;

enum kind { KIND_HEAD, KIND_BODY, KIND_SPIDER, KIND_FLEA, KIND_SCORPION };

struct thing {
    enum kind kind;
    struct vec2 at, velocity;
};

struct sight {
    struct thing things[MOST_THINGS];
    int count;
    bool is_mushroom[CELLS][CELLS]; /* by row, then column */
    bool has_gun;
    struct point gun;
};

struct screen_player {
    int frame, tapped_at, fired_at;
    struct sight sights[TRACK_FRAMES + 1]; /* by frame, in a ring */
    struct point gun;                      /* where the taps have sent it */
    struct point guns[DOUBT_FRAMES];       /* likewise, by frame, in a ring */
};

struct screen_player *screen_player_new(void)
{
    return memory_new(1, sizeof(struct screen_player));
}

/* Returns how many characters it has read. */
static int read_figure(struct sight *sight, const char *text, struct vec2 at)
{
    static const struct {
        const char *text;
        enum kind kind;
        double heading;
    } figures[] = {{"/oo\\", KIND_SPIDER, 0}, {"\\oo/", KIND_SPIDER, 0}, {"@>", KIND_HEAD, 1},
                   {"<@", KIND_HEAD, -1},     {"()", KIND_BODY, 0},      {"}{", KIND_FLEA, 0},
                   {"==", KIND_SCORPION, 0},  {"\"\"", KIND_SCORPION, 0}};
    for (size_t i = 0; i < COUNT_OF(figures) && sight->count < MOST_THINGS; i++) {
        const size_t width = strlen(figures[i].text);
        if (strncmp(text, figures[i].text, width) == 0) {
            at.x += ((double)width - 2.0) / 4.0;
            sight->things[sight->count++] =
                (struct thing){figures[i].kind, at, {figures[i].heading, 0}};
            return (int)width;
        }
    }
    const struct point cell = {(int)at.x, (int)at.y};
    if (strncmp(text, "/\\", 2) == 0 && cell.y < GUN_ROWS) {
        sight->has_gun = true;
        sight->gun = cell;
        return 2;
    }
    if (strchr("qXx-", *text))
        sight->is_mushroom[cell.y][cell.x] = true;
    return 1;
}

static void read_screen(struct sight *sight, const struct canvas *screen)
{
    *sight = (struct sight){0};
    for (int row = 0; row < CELLS; row++) {
        char line[2 * CELLS + 1] = "";
        for (int x = 0; x < 2 * CELLS; x++)
            line[x] = (char)canvas_get(screen, 1 + x, CELLS - row).glyph;
        for (int x = 0; x < 2 * CELLS;)
            x += line[x] == ' ' ? 1 : read_figure(sight, line + x, vec2(x / 2.0, row));
    }
}

static const struct thing *nearest(const struct sight *sight, enum kind kind, struct vec2 to)
{
    const struct thing *best = NULL;
    for (const struct thing *thing = sight->things; thing < sight->things + sight->count; thing++)
        if (thing->kind == kind &&
            (!best || vec2_distance(thing->at, to) < vec2_distance(best->at, to)))
            best = thing;
    return best;
}

/* Bodies look alike, so each is taken to move as the nearest head does. */
static void judge_speeds(struct sight *sight, const struct sight *before)
{
    for (struct thing *thing = sight->things; thing < sight->things + sight->count; thing++) {
        const struct thing *was = nearest(before, thing->kind, thing->at);
        const struct vec2 moved = was && vec2_distance(was->at, thing->at) < 4.0
                                      ? vec2_sub(thing->at, was->at)
                                      : vec2(0, 0);
        if (thing->kind == KIND_HEAD)
            thing->velocity.x *= moved.y == 0.0 && fabs(moved.x) == 1.0 ? 0.125 : 0.25;
        else if (thing->kind != KIND_BODY)
            thing->velocity = vec2_scale(moved, 1.0 / TRACK_FRAMES);
    }
    for (struct thing *thing = sight->things; thing < sight->things + sight->count; thing++) {
        const struct thing *head =
            thing->kind == KIND_BODY ? nearest(sight, KIND_HEAD, thing->at) : NULL;
        if (head)
            thing->velocity.x = head->at.y == thing->at.y ? head->velocity.x : -head->velocity.x;
    }
}

static bool is_blocked(const struct sight *sight, struct point cell)
{
    return cell.x < 0 || cell.x >= CELLS || cell.y < 0 || sight->is_mushroom[cell.y][cell.x];
}

/* A centipede goes down a row and turns back at a wall or a mushroom. */
static struct vec2 foresee(const struct sight *sight, const struct thing *thing, double frames)
{
    struct vec2 at = vec2_along(thing->at, thing->velocity, frames);
    if (thing->kind == KIND_SPIDER)
        at.y = fabs(at.y);
    if (thing->kind > KIND_BODY || thing->velocity.x == 0.0)
        return at;
    int heading = (int)sign(thing->velocity.x);
    struct point cell = {round_int(thing->at.x - 0.1 * heading), (int)thing->at.y};
    double left = fabs(at.x - thing->at.x) + heading * (thing->at.x - cell.x);
    for (int step = 0; step < (int)left; step++) {
        if (is_blocked(sight, (struct point){cell.x + heading, cell.y})) {
            heading = -heading;
            cell.y = abs(cell.y - 1);
        } else {
            cell.x += heading;
        }
    }
    return vec2(cell.x + heading * (left - floor(left)), cell.y);
}

static struct point step_towards(const struct sight *sight, struct point from, struct point goal)
{
    const struct point across = {from.x + sign_int(goal.x - from.x), from.y};
    const struct point along = {from.x, from.y + sign_int(goal.y - from.y)};
    if (goal.y != from.y && !is_blocked(sight, along))
        return along;
    return is_blocked(sight, across) ? from : across;
}

static double danger(const struct sight *sight, struct point gun, struct point goal)
{
    double total = 0.0;
    for (int frames = TAP_FRAMES; frames <= FORESIGHT_FRAMES; frames += TAP_FRAMES) {
        gun = step_towards(sight, gun, goal);
        for (const struct thing *thing = sight->things; thing < sight->things + sight->count;
             thing++) {
            if (thing->at.y > GUN_ROWS + 8)
                continue;
            const struct vec2 at = foresee(sight, thing, frames);
            const double margin = thing->kind == KIND_SPIDER ? 0.8 + frames / 12.0 : 0.4;
            const double gap = fmax(fabs(at.x - gun.x), fabs(at.y - gun.y)) - 1.0;
            total += fmax(margin - gap, 0.0) * 400.0 / frames;
        }
    }
    return total;
}

static int first_mushroom_above(const struct sight *sight, struct point gun)
{
    int row = gun.y + 1;
    while (row < CELLS && !sight->is_mushroom[row][gun.x])
        row++;
    return row;
}

/* Where a shot that is fired from that row after `delay` would meet the thing. */
static struct vec2 meeting(const struct sight *sight, const struct thing *thing, int row,
                           double delay)
{
    return foresee(sight, thing,
                   delay + fmax(thing->at.y - row, 0.0) / (shot_speed - thing->velocity.y));
}

static int choose_column(const struct sight *sight, struct point gun)
{
    int best = CELLS / 2;
    double least = INFINITY;
    for (const struct thing *thing = sight->things; thing < sight->things + sight->count; thing++)
        for (int delay = 0; delay < 60 && thing->at.y > gun.y; delay += TAP_FRAMES) {
            const struct vec2 at = meeting(sight, thing, gun.y, delay);
            const struct point place = {clamp_int(round_int(at.x), 0, CELLS - 1), gun.y};
            const double cost = delay + 2.0 * at.y +
                                20.0 * max_int(abs(place.x - gun.x) - delay / TAP_FRAMES, 0) +
                                (first_mushroom_above(sight, place) < at.y ? 60.0 : 0.0);
            if (cost < least) {
                least = cost;
                best = place.x;
            }
        }
    return best;
}

static struct point choose_goal(const struct sight *sight, struct point gun)
{
    static const int retreats[] = {0, -1, 1, -3, 3, -6, 6};
    const struct point wish = {choose_column(sight, gun), 0};
    struct point best = wish;
    double least = danger(sight, gun, wish);
    for (int row = 0; row < GUN_ROWS && least > 0.0; row++)
        for (size_t i = 0; i < COUNT_OF(retreats); i++) {
            const struct point goal = {gun.x + retreats[i], row};
            const double cost = danger(sight, gun, goal) + 1.0 + 0.2 * abs(goal.x - wish.x) + row;
            if (cost < least) {
                least = cost;
                best = goal;
            }
        }
    return best;
}

static bool is_worth_a_shot(const struct sight *sight, struct point gun)
{
    const int blocked_at = first_mushroom_above(sight, gun);
    for (const struct thing *thing = sight->things; thing < sight->things + sight->count; thing++) {
        const struct vec2 at = meeting(sight, thing, gun.y, 1.0);
        if (at.y > gun.y && at.y <= blocked_at && fabs(at.x - gun.x) < 0.7)
            return true;
    }
    return blocked_at < gun.y + 10;
}

/* The screen is believed once it shows the gun where no recent tap has sent it. */
static void find_gun(struct screen_player *player, struct point shown)
{
    bool is_expected = false;
    for (int i = 0; i < DOUBT_FRAMES; i++)
        is_expected |= point_same(player->guns[i], shown);
    if (!is_expected)
        player->gun = shown;
}

struct screen_player_keys screen_player_look(struct screen_player *player,
                                             const struct canvas *screen)
{
    struct screen_player_keys keys = {0};
    const int frame = ++player->frame;
    struct sight *sight = &player->sights[frame % (TRACK_FRAMES + 1)];
    read_screen(sight, screen);
    judge_speeds(sight, &player->sights[(frame + 1) % (TRACK_FRAMES + 1)]);
    if (sight->has_gun)
        find_gun(player, sight->gun);
    player->guns[frame % DOUBT_FRAMES] = player->gun;
    if (!sight->has_gun)
        return keys;

    if (frame >= player->tapped_at + TAP_FRAMES) {
        const struct point next = step_towards(sight, player->gun, choose_goal(sight, player->gun));
        keys.tap = (struct point){next.x - player->gun.x, next.y - player->gun.y};
        player->tapped_at = point_same(next, player->gun) ? player->tapped_at : frame;
        player->gun = next;
    }
    keys.fire = frame >= player->fired_at + TAP_FRAMES && frame >= player->tapped_at + 2 &&
                is_worth_a_shot(sight, player->gun);
    player->fired_at = keys.fire ? frame : player->fired_at;
    return keys;
}
