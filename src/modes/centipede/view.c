#include "modes/centipede/view.h"

#include <stdio.h>

#include "base/memory.h"
#include "modes/centipede/playfield.h"
#include "sim/centipede/creatures.h"

enum {
    THREAT_ROWS = 12,
    STRIDE_TICKS = 8,
    BURST_POSE_TICKS = 3,
    BURST_TICKS = BURST_POSE_TICKS * SPRITE_POSES,
    POINTS_TICKS = 72,
    WRECK_POSE_TICKS = 10,
    MESSAGE_ROW = 16,
};

static struct figure figure_in(const struct centipede *game, enum sprite sprite, int x, int y)
{
    return figure_new(sprite, centipede_player(game)->wave, x, y);
}

static void show_mushrooms(struct playfield *playfield, const struct centipede *game)
{
    const struct mushrooms *field = &centipede_player(game)->field;
    for (int row = 1; row <= field->rows; row++) {
        for (int column = 0; column < FIELD_COLUMNS; column++) {
            const int strength = mushroom_strength(field, column, row);
            if (strength == 0)
                continue;
            struct figure figure = figure_in(
                game, mushroom_poisoned(field, column, row) ? SPRITE_POISONED : SPRITE_MUSHROOM,
                column_centre(column), row_centre(row));
            figure.pose = MUSHROOM_STRENGTH - strength;
            playfield_show(playfield, figure);
        }
    }
}

static void show_creature(struct playfield *playfield, const struct centipede *game,
                          const struct creature *creature)
{
    static const enum sprite sprites[] = {
        [CREATURE_HEAD] = SPRITE_HEAD,         [CREATURE_BODY] = SPRITE_BODY,
        [CREATURE_SPIDER] = SPRITE_SPIDER,     [CREATURE_FLEA] = SPRITE_FLEA,
        [CREATURE_SCORPION] = SPRITE_SCORPION,
    };
    struct figure figure = figure_in(game, sprites[creature->kind], creature->at.x, creature->at.y);
    figure.faces_left = creature->at.dx < 0;
    if (game->phase == PHASE_PLAYING)
        figure.pose = (int)((game->tick / STRIDE_TICKS + creature->slot + creature->link) % 2);
    if (creature->frenzied)
        figure.colour = figure_in(game, SPRITE_POISONED, 0, 0).colour;
    if (row_at(creature->at.y) <= THREAT_ROWS || creature->kind == CREATURE_FLEA)
        figure.priority = PRIORITY_URGENT;
    playfield_show(playfield, figure);
}

/* Bodies go first, so that none hides a head or a pest. */
static void show_creatures(struct playfield *playfield, const struct centipede *game)
{
    struct creature creatures[MAX_CREATURES];
    const int count = creatures_list(game, creatures);
    for (int i = 0; i < count; i++) {
        if (creatures[i].kind == CREATURE_BODY)
            show_creature(playfield, game, &creatures[i]);
    }
    for (int i = count - 1; i >= 0; i--) {
        if (creatures[i].kind != CREATURE_BODY)
            show_creature(playfield, game, &creatures[i]);
    }
}

static void show_burst(struct playfield *playfield, int x, int y, int pose)
{
    struct figure burst = figure_new(SPRITE_BURST, 1, x, y);
    burst.pose = pose;
    burst.priority = PRIORITY_DECORATION;
    playfield_show(playfield, burst);
}

static void show_flash(struct playfield *playfield, const struct flash *flash, int age)
{
    const struct ink notice = ink_ranked(ink_bold(COLOUR_DEFAULT), PRIORITY_DECORATION);
    if (flash->kind == FLASH_EXTRA_LIFE) {
        playfield_label(playfield, flash->x, flash->y + 2 * CELL_PIXELS, notice, "EXTRA LIFE");
    } else if (age < BURST_TICKS) {
        show_burst(playfield, flash->x, flash->y, age / BURST_POSE_TICKS);
    } else if (flash->kind == FLASH_PRIZE) {
        char points[16];
        snprintf(points, sizeof points, "%d", flash->points);
        playfield_label(playfield, flash->x, flash->y, notice, points);
    }
}

static void show_flashes(struct playfield *playfield, const struct centipede *game)
{
    for (int i = 0; i < MAX_FLASHES; i++) {
        const struct flash *flash = &game->flashes[i];
        if (flash->kind != FLASH_NONE && game->tick - flash->tick < POINTS_TICKS)
            show_flash(playfield, flash, (int)(game->tick - flash->tick));
    }
}

/* A fireball, and sparks that fly out of it. */
static void show_wreck(struct playfield *playfield, const struct centipede *game)
{
    static const struct point sparks[] = {{-8, 0}, {-6, 5}, {0, 7},   {6, 5},
                                          {8, 0},  {6, -5}, {-6, -5}, {0, -7}};
    const int x = game->life.gun_x, y = game->life.gun_y;
    const int age = game->phase_ticks / WRECK_POSE_TICKS;
    for (size_t i = 0; i < COUNT_OF(sparks) && age >= 1 && age <= SPRITE_POSES; i++)
        show_burst(playfield, x + sparks[i].x * age, y + sparks[i].y * age, age - 1);

    struct figure fireball = figure_in(game, SPRITE_BURST, x, y);
    fireball.pose = age / 2 % SPRITE_POSES;
    fireball.colour = COLOUR_RED;
    fireball.trim = COLOUR_YELLOW;
    fireball.priority = PRIORITY_URGENT;
    playfield_show(playfield, fireball);
}

static void show_gun(struct playfield *playfield, const struct centipede *game)
{
    struct figure gun = figure_in(game, SPRITE_GUN, game->life.gun_x, game->life.gun_y);
    gun.priority = PRIORITY_URGENT;
    playfield_show(playfield, gun);
}

static void show_shots(struct playfield *playfield, const struct centipede *game)
{
    for (int i = 0; i < MAX_SHOTS; i++) {
        const struct shot *shot = &game->life.shots[i];
        if (shot->flying)
            playfield_show(playfield, figure_in(game, SPRITE_SHOT, shot->x, shot->y));
    }
}

static void show_message(struct playfield *playfield, const struct centipede *game)
{
    const struct player *player = centipede_player(game);
    char text[48] = "";
    if (game->phase == PHASE_BANNER)
        snprintf(text, sizeof text, "  PLAYER %d  ", game->turn + 1);
    else if (game->phase == PHASE_PLAYING && game->life.wave_gap > 0)
        snprintf(text, sizeof text, "  WAVE %d CLEARED  ", player->wave);
    else if (game->phase == PHASE_REPAIRING && player->reserve > 1)
        snprintf(text, sizeof text, "  %d LIVES LEFT  ", player->reserve);
    else if (game->phase == PHASE_REPAIRING && player->reserve == 1)
        snprintf(text, sizeof text, "  LAST LIFE  ");
    else if (game->phase == PHASE_REPAIRING)
        snprintf(text, sizeof text, "  NO LIVES LEFT  ");
    playfield_label(playfield, FIELD_WIDTH / 2, row_centre(MESSAGE_ROW),
                    ink_reverse(COLOUR_DEFAULT), text);
}

void centipede_draw_field(const struct centipede *game, const struct layout *layout,
                          struct canvas *canvas)
{
    struct playfield playfield;
    playfield_open(&playfield, canvas, layout);
    show_mushrooms(&playfield, game);
    if (game->phase != PHASE_OVER)
        show_flashes(&playfield, game);
    if (game->phase == PHASE_PLAYING) {
        show_shots(&playfield, game);
        show_message(&playfield, game);
    }
    show_creatures(&playfield, game);
    if (game->phase == PHASE_DYING)
        show_wreck(&playfield, game);
    else if (game->phase == PHASE_PLAYING || game->phase == PHASE_BANNER)
        show_gun(&playfield, game);
    if (game->phase != PHASE_PLAYING)
        show_message(&playfield, game);
}
