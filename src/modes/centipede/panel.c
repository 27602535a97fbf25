#include "modes/centipede/panel.h"

#include <stdio.h>

#include "base/maths.h"
#include "modes/centipede/large_sprites.h"
#include "modes/centipede/legend.h"
#include "modes/centipede/small_sprites.h"
#include "sim/centipede/creature_list.h"
#include "sim/centipede/creatures.h"

enum { LEFT = 1, WIDTH = 16, FOOTER_LINES = 4, MOST_GUNS = 3, TARGETS = LEGEND_ENTRIES - 1 };

enum { EXTRA_LIFE_TICKS = 120, LEGEND_CELL_COLS = 4 };

/* A message in place of the cabinet's sound for an extra life or a cleared wave; or empty. */
struct notice {
    char text[24];
};

static struct notice notice_of(const struct centipede *game)
{
    struct notice notice = {""};
    if (game->phase == PHASE_PLAYING && game->life.wave_gap > 0)
        snprintf(notice.text, sizeof notice.text, "WAVE %d CLEARED",
                 centipede_current_player(game)->wave);
    for (int i = 0; i < MAX_FLASHES && game->phase != PHASE_OVER; i++) {
        const struct centipede_flash *flash = &game->flashes[i];
        if (flash->kind == FLASH_EXTRA_LIFE && game->tick - flash->tick < EXTRA_LIFE_TICKS)
            snprintf(notice.text, sizeof notice.text, "EXTRA LIFE");
    }
    return notice;
}

/* Whether such a pest is on the field, when the cabinet would be playing its sound. */
static bool is_pest_present(const struct centipede *game, enum sprite_kind kind)
{
    struct creature creatures[MAX_CREATURES];
    const int count = game->phase == PHASE_PLAYING ? creature_list(game, creatures) : 0;
    for (int i = 0; i < count; i++) {
        if (sprite_kind_of(creatures[i].kind) == kind && !sprite_is_segment(kind))
            return true;
    }
    return false;
}

static int shown_score(const struct centipede_player *player, const struct game_view *view)
{
    return view->is_unscored ? 0 : player->score;
}

static int best_score(const struct centipede *game, const struct game_view *view)
{
    const int playing = max_int(game->players[0].score, game->players[1].score);
    return max_int(floor_int(view->best), view->label ? 0 : playing);
}

static void draw_number(struct canvas *panel, int y, const char *name, struct ink ink, int value)
{
    canvas_text(panel, LEFT, y, ink, name);
    int x = LEFT + WIDTH;
    do {
        canvas_put(panel, --x, y, (uint32_t)('0' + value % 10), ink);
        value /= 10;
    } while (value > 0);
}

/* Spare guns, or their number when they do not fit. */
static void draw_lives(struct canvas *panel, int y, const struct centipede_player *player)
{
    canvas_text(panel, LEFT, y, ink(COLOUR_DEFAULT), "LIVES");
    const struct sprite gun = sprite_new(SPRITE_GUN, player->wave, 0, 0);
    if (player->reserve > MOST_GUNS) {
        small_sprite_draw(panel, LEFT + WIDTH - 5, y, &gun, false);
        canvas_printf(panel, LEFT + WIDTH - 2, y, ink(COLOUR_DEFAULT), "x%d", player->reserve);
        return;
    }
    for (int i = 0; i < player->reserve; i++)
        small_sprite_draw(panel, LEFT + WIDTH - 2 - 3 * i, y, &gun, false);
}

/* Returns the next free line. */
static int draw_scores(struct canvas *panel, const struct centipede *game,
                       const struct game_view *view)
{
    const struct centipede_player *player = centipede_current_player(game);
    const struct ink banner = ink_bold(sprite_new(SPRITE_BODY, player->wave, 0, 0).colour);
    int y = 0;
    if (game->settings.players > 1)
        canvas_printf(panel, LEFT, y, banner, "PLAYER %d", game->turn + 1);
    else
        canvas_text(panel, LEFT, y, banner, "CENTIPEDE");
    if (view->label)
        canvas_text(panel, LEFT, y + 1, ink_reverse(COLOUR_ACCENT), view->label);
    y += 2;
    draw_number(panel, y++, "SCORE", ink_bold(COLOUR_DEFAULT), shown_score(player, view));
    if (game->settings.players > 1) {
        draw_number(panel, y++, game->turn == 0 ? "2UP" : "1UP", ink(COLOUR_DEFAULT),
                    shown_score(&game->players[1 - game->turn], view));
    }
    draw_number(panel, y++, "BEST", ink(COLOUR_DEFAULT), best_score(game, view));
    canvas_text(panel, LEFT, y++, ink_reverse(COLOUR_DEFAULT), notice_of(game).text);
    draw_number(panel, y++, "WAVE", ink(COLOUR_DEFAULT), player->wave);
    draw_lives(panel, y++, player);
    draw_number(panel, y++, "NEXT", ink(COLOUR_DEFAULT), player->next_bonus);
    return y;
}

/* A pest's name lights up while it is on the field. Short of room, the first entries are left
 * out, since they explain themselves. */
static void draw_legend(struct canvas *panel, struct rect area, const struct centipede *game,
                        const struct centipede_layout *layout)
{
    const struct centipede_cell_size cell = {min_int(layout->cell.cols, LEGEND_CELL_COLS),
                                             fmin(layout->cell.lines, LEGEND_CELL_COLS / 2.0)};
    const int pitch = layout_is_large(layout) ? 3 : 2;
    const int count = clamp_int((area.rows - 1) / pitch, 0, TARGETS);
    const int top = area.y + (area.rows - count * pitch + 1) / 2;
    for (int i = 0; i < count; i++) {
        const struct centipede_legend_entry *entry = &centipede_legend[TARGETS - count + i];
        const int y = top + i * pitch;
        const struct sprite sprite =
            sprite_new(entry->kind, centipede_current_player(game)->wave, 0, 0);
        const struct ink faint = ink(COLOUR_FAINT);
        const struct ink name =
            is_pest_present(game, entry->kind) ? ink_bold(sprite.colour) : faint;
        if (layout_is_large(layout)) {
            const int margin = (8 - large_sprite_width(panel, entry->kind, cell)) / 2;
            large_sprite_draw(panel, LEFT + margin, y, &sprite, cell);
            canvas_text(panel, LEFT + 9, y, name, entry->name);
            canvas_text(panel, LEFT + 9, y + 1, faint, entry->points);
        } else {
            small_sprite_draw(panel, LEFT + (4 - small_sprite_width(entry->kind)) / 2, y, &sprite,
                              false);
            canvas_text(panel, LEFT + 6, y, name, entry->name);
        }
    }
}

static void draw_footer(struct canvas *panel, int y, const struct centipede *game,
                        const struct game_view *view)
{
    const struct ink faint = ink(COLOUR_FAINT);
    const struct centipede_settings *settings = &game->settings;
    canvas_text(panel, LEFT, y, faint,
                settings->rules == RULES_SWARM ? "swarm rules"
                : settings->hard               ? "arcade, hard"
                                               : "arcade, easy");
    if (view->label)
        return;
    canvas_text(panel, LEFT, y + 1, faint, view->autofire ? "f autofire on" : "f autofire off");
    canvas_text(panel, LEFT, y + 2, faint, "p pause  ? keys");
    canvas_text(panel, LEFT, y + 3, faint, "q quit");
}

static void draw_status_line(struct canvas *line, const struct centipede *game,
                             const struct game_view *view)
{
    const struct centipede_player *player = centipede_current_player(game);
    int x = LEFT;
    if (game->settings.players > 1)
        x = canvas_printf(line, x, 0, ink(COLOUR_ACCENT), "%dUP ", game->turn + 1);
    x = canvas_printf(line, x, 0, ink_bold(COLOUR_DEFAULT), "SCORE %-6d",
                      shown_score(player, view));
    x = canvas_printf(line, x, 0, ink(COLOUR_DEFAULT), "  BEST %-6d  WAVE %-2d  LIVES %d  ",
                      best_score(game, view), player->wave, player->reserve);
    const struct notice notice = notice_of(game);
    if (*notice.text)
        canvas_text(line, x, 0, ink_reverse(COLOUR_DEFAULT), notice.text);
    else if (view->label)
        canvas_text(line, x, 0, ink_reverse(COLOUR_ACCENT), view->label);
    else
        canvas_text(line, x, 0, ink(COLOUR_FAINT), "? keys");
}

void centipede_draw_panel(const struct centipede *game, const struct game_view *view,
                          const struct centipede_layout *layout, struct canvas *canvas)
{
    struct canvas panel = canvas_window(canvas, layout->panel);
    if (!layout_has_side_panel(layout)) {
        draw_status_line(&panel, game, view);
        return;
    }
    const int y = draw_scores(&panel, game, view);
    const int foot = layout->panel.rows - FOOTER_LINES;
    draw_legend(&panel, (struct rect){0, y, panel.cols, foot - y}, game, layout);
    draw_footer(&panel, foot, game, view);
}
