#include "engine/course_hud.h"

#include <string.h>

#include "base/maths.h"
#include "canvas/blocks.h"

#define GHOST_NAMED_SECONDS 4.0

static void draw_progress(struct canvas *bar, const struct course_hud *hud)
{
    const int last = bar->cols - 2;
    canvas_fill(bar, (struct rect){0, 0, last, 1}, canvas_glyph(bar, '-', HORIZONTAL_LINE),
                ink(COLOUR_FAINT));
    canvas_put(bar, last, 0, '|', ink(COLOUR_FAINT));
    if (!isnan(hud->ghost_progress))
        canvas_put(bar, floor_int(clamp(hud->ghost_progress, 0.0, 1.0) * last), 0, '.',
                   ink(COLOUR_DEFAULT));
    canvas_put(bar, floor_int(clamp(hud->progress, 0.0, 1.0) * last), 0, 'o', ink(COLOUR_DEFAULT));
}

void course_hud_draw(struct canvas *canvas, struct rect *area, const struct course_hud *hud,
                     const struct game_view *view)
{
    struct rect top = rect_take_top(area, 1);
    struct canvas bar = canvas_window(canvas, rect_take_right(&top, top.cols / 4));
    struct canvas row = canvas_window(canvas, top);
    struct canvas advice = canvas_window(canvas, rect_take_top(area, 1));

    /* Whole numbers while it runs, since digits that flicker draw the eye and fill a slow link. */
    int x =
        canvas_printf(&row, 0, 0, ink(COLOUR_DEFAULT), "%3.*f s  %2.0f m/s  ", hud->is_over ? 2 : 0,
                      hud->is_over ? hud->time : floor(hud->time), hud->speed);
    if (view->label)
        x = canvas_text(&row, x, 0, ink(COLOUR_ACCENT), view->label) + 2;
    x = canvas_text(&row, x, 0, ink(COLOUR_DEFAULT), hud->level) + 2;
    if (view->next_medal && x + (int)strlen(view->next_medal) < row.cols)
        x = canvas_text(&row, x, 0, ink(COLOUR_FAINT), view->next_medal) + 2;
    if (!isnan(view->best) && x + (int)strlen("best 100.00 s") < row.cols)
        canvas_printf(&row, x, 0, ink(COLOUR_FAINT), "best %.2f s", view->best);
    draw_progress(&bar, hud);
    if (view->ghost && view->ghost_name && hud->time < GHOST_NAMED_SECONDS) {
        struct canvas corner = canvas_window(
            canvas, (struct rect){area->x, area->y - 1, max_int(area->cols / 2 - 20, 0), 1});
        canvas_printf(&corner, 0, 0, ink(COLOUR_FAINT), "ghost: %s", view->ghost_name);
    }
    if (hud->advice)
        canvas_centre_text(&advice, 0, ink(hud->advice_colour), hud->advice);
}
