#include "modes/hoop/game_view.h"

#include "base/maths.h"
#include "canvas/blocks.h"
#include "modes/hoop/scenery.h"
#include "plot/gauge.h"

enum { LABEL_COLS = 7, VALUE_COLS = 11, MOST_ARROWS = 5 };

static enum colour lean_colour(double lean)
{
    const double degrees = fabs(to_degrees(lean));
    return degrees < 10.0 ? COLOUR_GOOD : degrees < 20.0 ? COLOUR_WARNING : COLOUR_BAD;
}

static struct ink urgent(enum colour colour)
{
    return ink_with_priority(ink(colour), PRIORITY_URGENT);
}

/* Takes the next row of `area` for a gauge, writes its words, and returns the room for its bar. */
static struct rect take_gauge(struct canvas *canvas, struct rect *area, const char *label,
                              double value, const char *unit)
{
    struct rect row = rect_take_top(area, 1);
    struct canvas left = canvas_window(canvas, rect_take_left(&row, VALUE_COLS));
    struct canvas right = canvas_window(canvas, rect_take_right(&row, VALUE_COLS));

    canvas_text(&left, VALUE_COLS - LABEL_COLS, 0, ink(COLOUR_DEFAULT), label);
    canvas_printf(&right, 1, 0, ink(COLOUR_DEFAULT), "%5.1f %s", hoop_to_tenths(value), unit);
    row.cols -= row.cols > 0 && row.cols % 2 == 0; /* so that it has a middle */
    return row;
}

static void draw_gauges(struct canvas *canvas, struct rect area, const struct hoop_balancing *game,
                        struct vec2 hand)
{
    const struct hoop *hoop = &game->player.scenario.hoop;
    const double lean = game->player.state.lean;
    const double speed = hoop_speed(hoop, &game->player.state);
    const double share_of_top = speed / game->top_speed;

    struct rect bar = take_gauge(canvas, &area, "lean", to_degrees(lean), "deg");
    gauge_draw(canvas, bar, 0.5, 0.5 + lean / to_radians(60.0), urgent(lean_colour(lean)));
    gauge_draw_mark(canvas, bar, 0.5);

    bar = take_gauge(canvas, &area, "hand",
                     hoop_motion_inputs(&game->player).torque - game->side_torque, "N m");
    gauge_draw(canvas, bar, 0.5, 0.5 + hand.x / 4.0, urgent(COLOUR_ACCENT));
    gauge_draw_mark(canvas, bar, 0.5);

    bar = take_gauge(canvas, &area, "speed", speed, "m/s");
    gauge_draw(canvas, bar, 0.0, share_of_top,
               urgent(share_of_top > 0.7   ? COLOUR_GOOD
                      : share_of_top > 0.5 ? COLOUR_WARNING
                                           : COLOUR_BAD));
    gauge_draw_mark(canvas, bar, hoop_critical_speed(hoop) / game->top_speed);
}

/* The ground ahead, from above: arrows show how each stretch will tip the hoop. */
static void draw_road(struct canvas *canvas, struct rect area, const struct hoop_balancing *game)
{
    const struct hoop_bumps *bumps = &game->player.scenario.hoop.bumps;
    struct canvas road = canvas_window(canvas, area);
    const int middle = MOST_ARROWS + 1;
    const int here = road.rows - 2;
    const double row_length = bumps->spacing / 2.0;
    const double first = floor(game->player.state.distance / row_length);

    canvas_centre_text(&road, 0, ink(COLOUR_DEFAULT), "bumps ahead");
    for (int y = 1; y < road.rows; y++) {
        const double tilt = hoop_bumps_tilt(bumps, (first + here - y) * row_length);
        const int arrows =
            bumps->amplitude > 0.0 ? round_int(MOST_ARROWS * fabs(tilt) / bumps->amplitude) : 0;
        for (int i = 1; i <= arrows; i++)
            canvas_put(&road, tilt > 0.0 ? middle + i : middle - i, y, tilt > 0.0 ? '>' : '<',
                       ink_with_priority(ink(COLOUR_GROUND), PRIORITY_DECORATION));
        canvas_put(&road, 0, y, canvas_glyph(canvas, '|', VERTICAL_LINE), ink(COLOUR_FAINT));
        canvas_put(&road, 2 * middle, y, canvas_glyph(canvas, '|', VERTICAL_LINE),
                   ink(COLOUR_FAINT));
    }
    canvas_put(&road, middle, here, 'O', ink_bold(COLOUR_BODY));
}

static void draw_rival(struct drawing *drawing, struct rect area, const struct hoop_balancing *game)
{
    struct canvas *canvas = drawing_canvas(drawing);
    const struct hoop_sample now = hoop_trace_at(&game->rival.trace, game->player.time);
    struct canvas title = canvas_window(canvas, rect_take_top(&area, 1));

    canvas_centre_text(&title, 0, ink(COLOUR_DEFAULT), "controller");
    hoop_draw_scenery(drawing, rect_take_top(&area, area.cols / 2), &game->rival.scenario.hoop,
                      &now.state, STYLE(COLOUR_FAINT, .is_decoration = true));
}

static void draw_scores(struct canvas *row, const struct hoop_balancing *game, const char *level,
                        const struct game_view *view)
{
    const bool is_wide = row->cols >= 64;
    const double left = game->player.scenario.duration - game->player.time;
    int x = canvas_printf(row, 1, 0, ink_with_priority(ink_bold(COLOUR_ACCENT), PRIORITY_URGENT),
                          "%s %.1f m", view->label ? view->label : "you",
                          hoop_balancing_distance(game));
    x = canvas_printf(row, x + 3, 0, ink(COLOUR_DEFAULT), "%s %.1f m   %.0f s%s",
                      is_wide ? "controller" : "PID", hoop_balancing_rival_distance(game),
                      ceil(left - 1e-9) + 0.0, is_wide ? " left" : "");
    if (!is_wide)
        return;
    if (!isnan(view->best))
        x = canvas_printf(row, x + 3, 0, ink(COLOUR_DEFAULT), "best %.1f m", view->best);
    canvas_text(row, x + 3, 0, ink(COLOUR_FAINT), level);
}

void hoop_draw_balancing(struct canvas *canvas, const struct hoop_balancing *game, struct vec2 hand,
                         const char *level, const struct game_view *view)
{
    struct drawing *drawing = drawing_on_canvas(canvas);
    struct rect area = canvas_bounds(canvas);
    struct canvas scores = canvas_window(canvas, rect_take_top(&area, 1));

    draw_scores(&scores, game, level, view);
    draw_gauges(canvas, rect_take_bottom(&area, 3), game, hand);
    if (area.rows > 12) {
        rect_take_top(&area, 1);
        rect_take_bottom(&area, 1);
    }
    if (area.cols >= 64) {
        const int side = max_int(area.cols / 5, 2 * MOST_ARROWS + 5);
        const struct rect right = rect_take_right(&area, side);
        draw_rival(drawing, rect_take_left(&area, side), game);
        draw_road(canvas, rect_centred(right, 2 * MOST_ARROWS + 3, right.rows), game);
    }
    hoop_draw_scenery(
        drawing, area, &game->player.scenario.hoop, &game->player.state,
        STYLE(lean_colour(game->player.state.lean), .line = LINE_SOLID, .is_bold = true));
    drawing_free(drawing);
}
