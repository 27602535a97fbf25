#include "modes/centipede/view.h"

#include <assert.h>
#include <stdio.h>

#include "base/memory.h"
#include "modes/centipede/playfield.h"
#include "sim/centipede/creature_list.h"
#include "sim/centipede/creatures.h"

enum {
    THREAT_ROWS = 12,
    STRIDE_TICKS = 8,
    BURST_POSE_TICKS = 3,
    BURST_TICKS = BURST_POSE_TICKS * SPRITE_POSES,
    POINTS_TICKS = 72,
    EXPLOSION_POSE_TICKS = 10,
    MESSAGE_ROW = 16,
    ENTRY_PIXELS = 5 * CELL_PIXELS, /* for this far in, an arrow marks where a pest entered */
};

/* On a slow link, the cells of a group are sent together. A chain has the group of its slot. */
enum {
    GROUP_GUN = 1,
    GROUP_SPIDER,
    GROUP_FLEAS,
    GROUP_SCORPIONS = GROUP_FLEAS + MAX_FLEAS,
    GROUP_CHAINS = GROUP_SCORPIONS + MAX_SCORPIONS,
    GROUP_SHOTS = GROUP_CHAINS + SWARM_SEGMENTS,
};
static_assert(GROUP_SHOTS + MAX_SHOTS <= INK_GROUPS, "every creature has a group");

static struct sprite sprite_in(const struct centipede *game, enum sprite_kind kind, int x, int y)
{
    return sprite_new(kind, centipede_current_player(game)->wave, x, y);
}

/* From the top down, so that where rows overlap a cap covers a stem. */
static void show_mushrooms(struct playfield *playfield, const struct centipede *game)
{
    const struct mushrooms *field = &centipede_current_player(game)->field;
    for (int row = field->rows; row >= 1; row--) {
        for (int column = 0; column < FIELD_COLUMNS; column++) {
            const int strength = mushroom_strength(field, column, row);
            if (strength == 0)
                continue;
            struct sprite sprite = sprite_in(
                game, mushroom_poisoned(field, column, row) ? SPRITE_POISONED : SPRITE_MUSHROOM,
                column_centre(column), row_centre(row));
            sprite.pose = MUSHROOM_STRENGTH - strength;
            playfield_show(playfield, sprite);
        }
    }
}

static int group_of(const struct centipede *game, const struct creature *creature)
{
    int slot = creature->slot;
    switch (creature->kind) {
    case CREATURE_SPIDER:
        return GROUP_SPIDER;
    case CREATURE_FLEA:
        return GROUP_FLEAS + slot;
    case CREATURE_SCORPION:
        return GROUP_SCORPIONS + slot;
    default:
        while (game->settings.rules == RULES_ARCADE && slot > 0 &&
               game->life.segments[slot].role == SEGMENT_BODY)
            slot--;
        return GROUP_CHAINS + slot;
    }
}

static struct sprite sprite_of(const struct centipede *game, const struct creature *creature)
{
    struct sprite sprite =
        sprite_in(game, sprite_kind_of(creature->kind), creature->at.x, creature->at.y);
    sprite.faces_left = creature->at.dx < 0;
    sprite.group = group_of(game, creature);
    if (game->phase == PHASE_PLAYING)
        sprite.pose = (int)((game->tick / STRIDE_TICKS + creature->slot + creature->link) % 2);
    if (creature->is_diving)
        sprite.colour = sprite_in(game, SPRITE_SCORPION, 0, 0).colour;
    if (row_at(creature->at.y) <= THREAT_ROWS || creature->kind == CREATURE_FLEA)
        sprite.priority = PRIORITY_URGENT;
    return sprite;
}

/* The cabinet has a sound for each pest. Here an arrow shows where it comes in or will land. */
static void show_warning(struct playfield *playfield, const struct centipede *game,
                         const struct creature *creature)
{
    const struct sprite sprite = sprite_of(game, creature);
    const int from_wall = sprite.faces_left ? FIELD_WIDTH - sprite.x : sprite.x;
    if (creature->kind == CREATURE_FLEA)
        playfield_label(playfield, sprite.x, GUN_BOTTOM, sprite_ink(&sprite), "v");
    else if (creature_is_wide(creature) && from_wall < ENTRY_PIXELS)
        playfield_mark_wall(playfield, sprite);
}

/* Bodies go first, so that none hides a head or a pest. */
static void show_creatures(struct playfield *playfield, const struct centipede *game)
{
    struct creature creatures[MAX_CREATURES];
    const int count = creature_list(game, creatures);
    for (int i = 0; i < count && game->phase == PHASE_PLAYING; i++)
        show_warning(playfield, game, &creatures[i]);

    struct sprite sprites[MAX_CREATURES];
    for (int i = 0; i < count; i++)
        sprites[i] = sprite_of(game, &creatures[i]);
    playfield_align(playfield, sprites, count);
    for (int i = 0; i < count; i++) {
        if (sprites[i].kind == SPRITE_BODY)
            playfield_show(playfield, sprites[i]);
    }
    for (int i = count - 1; i >= 0; i--) {
        if (sprites[i].kind != SPRITE_BODY)
            playfield_show(playfield, sprites[i]);
    }
}

static void show_burst(struct playfield *playfield, int x, int y, int pose)
{
    struct sprite burst = sprite_new(SPRITE_BURST, 1, x, y);
    burst.pose = pose;
    burst.priority = PRIORITY_DECORATION;
    playfield_show(playfield, burst);
}

static void show_flash(struct playfield *playfield, const struct centipede_flash *flash, int age)
{
    const struct ink notice = ink_with_priority(ink_bold(COLOUR_DEFAULT), PRIORITY_DECORATION);
    if (age < BURST_TICKS) {
        show_burst(playfield, flash->x, flash->y, age / BURST_POSE_TICKS);
    } else if (flash->kind == FLASH_POINTS) {
        char points[16];
        snprintf(points, sizeof points, "%d", flash->points);
        playfield_label(playfield, flash->x, flash->y, notice, points);
    }
}

static void show_flashes(struct playfield *playfield, const struct centipede *game)
{
    for (int i = 0; i < MAX_FLASHES; i++) {
        const struct centipede_flash *flash = &game->flashes[i];
        const bool is_on_field = flash->kind != FLASH_NONE && flash->kind != FLASH_EXTRA_LIFE;
        if (is_on_field && game->tick - flash->tick < POINTS_TICKS)
            show_flash(playfield, flash, (int)(game->tick - flash->tick));
    }
}

/* A fireball, and sparks that fly out of it. */
static void show_gun_explosion(struct playfield *playfield, const struct centipede *game)
{
    static const struct point sparks[] = {{-8, 0}, {-6, 5}, {0, 7},   {6, 5},
                                          {8, 0},  {6, -5}, {-6, -5}, {0, -7}};
    const int x = game->life.gun_x, y = game->life.gun_y;
    const int age = game->phase_ticks / EXPLOSION_POSE_TICKS;
    for (size_t i = 0; i < COUNT_OF(sparks) && age >= 1 && age <= SPRITE_POSES; i++)
        show_burst(playfield, x + sparks[i].x * age, y + sparks[i].y * age, age - 1);

    struct sprite fireball = sprite_in(game, SPRITE_BURST, x, y);
    fireball.pose = age / 2 % SPRITE_POSES;
    fireball.colour = COLOUR_RED;
    fireball.priority = PRIORITY_URGENT;
    playfield_show(playfield, fireball);
}

static void show_gun(struct playfield *playfield, const struct centipede *game)
{
    struct sprite gun = sprite_in(game, SPRITE_GUN, game->life.gun_x, game->life.gun_y);
    gun.priority = PRIORITY_URGENT;
    gun.group = GROUP_GUN;
    playfield_show(playfield, gun);
}

static void show_shots(struct playfield *playfield, const struct centipede *game)
{
    for (int i = 0; i < MAX_SHOTS; i++) {
        const struct centipede_shot *shot = &game->life.shots[i];
        if (!shot->flying)
            continue;
        struct sprite sprite = sprite_in(game, SPRITE_SHOT, shot->x, shot->y);
        sprite.group = GROUP_SHOTS + i;
        playfield_show(playfield, sprite);
    }
}

/* Only while play is stopped, since it hides part of the field. */
static void show_message(struct playfield *playfield, const struct centipede *game)
{
    const struct centipede_player *player = centipede_current_player(game);
    char text[48] = "";
    if (game->phase == PHASE_BANNER)
        snprintf(text, sizeof text, "  PLAYER %d  ", game->turn + 1);
    else if (game->phase == PHASE_REPAIRING && player->reserve > 1)
        snprintf(text, sizeof text, "  %d LIVES LEFT  ", player->reserve);
    else if (game->phase == PHASE_REPAIRING && player->reserve == 1)
        snprintf(text, sizeof text, "  LAST LIFE  ");
    else if (game->phase == PHASE_REPAIRING)
        snprintf(text, sizeof text, "  NO LIVES LEFT  ");
    playfield_label(playfield, FIELD_WIDTH / 2, row_centre(MESSAGE_ROW),
                    ink_reverse(COLOUR_DEFAULT), text);
}

void centipede_draw_field(const struct centipede *game, const struct centipede_layout *layout,
                          struct canvas *canvas)
{
    struct playfield playfield;
    playfield_open(&playfield, canvas, layout);
    show_mushrooms(&playfield, game);
    if (game->phase != PHASE_OVER)
        show_flashes(&playfield, game);
    if (game->phase == PHASE_PLAYING)
        show_shots(&playfield, game);
    show_creatures(&playfield, game);
    if (game->phase == PHASE_DYING)
        show_gun_explosion(&playfield, game);
    else if (game->phase == PHASE_PLAYING || game->phase == PHASE_BANNER)
        show_gun(&playfield, game);
    if (game->phase != PHASE_PLAYING)
        show_message(&playfield, game);
}
