#include "modes/board/game_view.h"

#include <stdio.h>

#include "modes/board/scenery.h"
#include "plot/gauge.h"

/* A board is enlarged, and follows the ball, until the ball's radius is this many columns. */
#define LEAST_BALL_COLS 1.0

/* How far, in its radii, the ball may get from the middle of the view before that moves. */
#define DEAD_ZONE_RADII ((struct vec2){16.0, 11.0})

enum { PANEL_COLS = 18, PANEL_ROWS = 19, PANEL_NEEDS_COLS = 64, GAUGE_COLS = 15, GAUGE_ROWS = 7 };

struct layout {
    struct rect board, panel, line; /* a screen has the panel or the line */
};

struct point labyrinth_least_size(const void *state)
{
    (void)state;
    return (struct point){30, 12};
}

static double zoom_for(const struct board *board, struct rect area)
{
    const double scale = max_int(board_screen_size(board, area).x - 2, 1) / board->size.x;
    return fmax(LEAST_BALL_COLS / (board->ball_radius * scale), 1.0);
}

static struct layout lay_out(const struct board *board, struct point screen)
{
    struct layout layout = {.board = {0, 0, screen.x, screen.y}};
    if (screen.x < PANEL_NEEDS_COLS || screen.y < PANEL_ROWS) {
        layout.line = rect_take_top(&layout.board, 1);
        return layout;
    }
    /* The panel keeps close to the board, and the two are centred together. */
    struct rect left = layout.board;
    rect_take_right(&left, PANEL_COLS);
    if (zoom_for(board, left) == 1.0)
        layout.board =
            rect_centred(layout.board, board_screen_size(board, left).x + PANEL_COLS, screen.y);
    layout.panel =
        rect_centred(rect_take_right(&layout.board, PANEL_COLS), PANEL_COLS - 2, PANEL_ROWS);
    layout.panel.x++;
    return layout;
}

struct vec2 labyrinth_pointed_tilt(const struct labyrinth *game, struct point screen,
                                   struct point pointer)
{
    const struct rect area = lay_out(&game->setup.board, screen).board;
    const struct vec2 offset = vec2(pointer.x + 0.5 - (area.x + area.cols / 2.0),
                                    2.0 * (pointer.y + 0.5 - (area.y + area.rows / 2.0)));
    /* Level over a cell or two, and gentle near the middle, where the fine work is done. */
    const double reach = fmax(fmin(area.cols / 2.0, area.rows) - 3.0, 1.0);
    const double share = clamp((vec2_length(offset) - 1.5) / reach, 0.0, 1.0);
    return vec2_scale(vec2_unit(offset), share * (0.3 + 0.7 * share));
}

struct rect labyrinth_play_area(const void *state, struct point screen)
{
    return lay_out(&((const struct labyrinth *)state)->setup.board, screen).board;
}

/* Moving the view redraws the whole board, so it moves in jumps, to just ahead of the ball. */
struct vec2 labyrinth_next_focus(const struct labyrinth *game)
{
    const struct vec2 dead_zone = vec2_scale(DEAD_ZONE_RADII, game->setup.board.ball_radius);
    const struct vec2 off = vec2_sub(game->ball.position, game->focus);
    const double leap = 1.5;
    return vec2_add(game->focus, vec2(fabs(off.x) > dead_zone.x ? leap * off.x : 0.0,
                                      fabs(off.y) > dead_zone.y ? leap * off.y : 0.0));
}

static struct camera follow_ball(const struct labyrinth *game, struct rect area)
{
    const struct board *board = &game->setup.board;
    /* On a screen too small for the dead zone, the view is dragged along by the ball. */
    const struct vec2 reach =
        vec2_scale(vec2(0.3 * area.cols, 0.6 * area.rows), board->ball_radius / LEAST_BALL_COLS);
    const struct vec2 ball = game->ball.position;
    struct camera_viewport viewport = {
        zoom_for(board, area),
        vec2(clamp(game->focus.x, ball.x - reach.x, ball.x + reach.x),
             clamp(game->focus.y, ball.y - reach.y, ball.y + reach.y)),
        true};
    /* Moving by whole cells keeps the walls from shimmering. */
    const struct vec2 scale = board_camera(board, area, &viewport).scale;
    viewport.focus = vec2(round(viewport.focus.x * scale.x) / scale.x,
                          round(viewport.focus.y * scale.y) / scale.y);
    return board_camera(board, area, &viewport);
}

static void draw_ghost(const struct labyrinth *ghost, const struct pane *pane)
{
    const struct vec2 centre = ghost->ball.position;
    const double radius = ghost->setup.board.ball_radius;
    const struct style style = STYLE(COLOUR_ACCENT, .z_order = Z_MARK, .ascii = '%');
    if (drawing_dots_per_column(pane->drawing) > 1.0 && radius * pane->camera.scale.x >= 1.0)
        draw_circle(pane, style, centre, 0.85 * radius);
    else
        draw_mark(pane, style, centre);
}

/* A small ring of whole characters is only clutter, so brackets stand for it. */
static void draw_goal(const struct labyrinth *game, const struct pane *pane)
{
    const struct vec2 goal = game->rules.goal;
    const double cols = game->rules.goal_radius * pane->camera.scale.x;
    if (cols * drawing_dots_per_column(pane->drawing) > 4.0)
        draw_circle(pane, STYLE(COLOUR_GOOD), goal, game->rules.goal_radius);
    else if (cols > 2.0)
        draw_label(pane, STYLE(COLOUR_GOOD, .z_order = Z_SCENERY), goal, ANCHOR_MIDDLE, "(   )");
    draw_badge(pane, COLOUR_GOOD, goal, 'G');
}

/* Until it moves, the ball is named, on the side where there is more room. */
static void point_out_ball(const struct labyrinth *game, const struct pane *pane)
{
    const struct board *board = &game->setup.board;
    const double side = board->start.x < board->size.x / 2.0 ? 1.0 : -1.0;
    const double gap = board->ball_radius + 1.5 / pane->camera.scale.x;
    draw_label(pane, STYLE(COLOUR_YELLOW, .z_order = Z_MARK, .is_bold = true),
               vec2(board->start.x + side * gap, board->start.y),
               side > 0.0 ? ANCHOR_LEFT : ANCHOR_RIGHT, side > 0.0 ? "< you" : "you >");
}

/* `view` is null for the poster. */
static void draw_field_of_play(const struct labyrinth *game, const struct game_view *view,
                               struct canvas *canvas, struct camera camera)
{
    const struct board *board = &game->setup.board;
    const struct pane pane = pane_of(drawing_on_canvas(canvas), camera);
    board_draw_scenery(&pane, board, game->setup.level->name);
    draw_goal(game, &pane);
    if (view && game->ticks == 0)
        point_out_ball(game, &pane);
    else if (view && view->ghost && game->ball.state == BOARD_BALL_ROLLING)
        draw_ghost(view->ghost, &pane);

    /* A ball that is done sinks out of sight. */
    static const enum colour colours[] = {COLOUR_YELLOW, COLOUR_BAD, COLOUR_GOOD};
    const double size = 1.0 - (double)game->ticks_since_end / TICKS_PER_SECOND * 1.5;
    const struct vec2 centre = vec2_along(game->ball.position, vec2_unit(game->ball.velocity),
                                          (1.0 - size) * board->hole_radius);
    board_draw_ball(&pane, colours[game->ball.state],
                    game->ball.state == BOARD_BALL_FELL ? 'X' : '@', centre,
                    board->ball_radius * size);
    drawing_free(pane.drawing);
}

static void draw_tilt_gauge(const struct labyrinth *game, struct canvas *panel, int y)
{
    const struct rect inside = canvas_frame(panel, (struct rect){0, y, GAUGE_COLS, GAUGE_ROWS},
                                            ink(COLOUR_FAINT), game->is_braking ? "brake" : "tilt");
    const struct point middle = {inside.x + inside.cols / 2, inside.y + inside.rows / 2};
    canvas_put(panel, middle.x, middle.y, '+', ink(COLOUR_FAINT));
    canvas_put(panel, middle.x + round_int(game->tilt.x * (inside.rows - 1)),
               middle.y + round_int(game->tilt.y * (inside.rows - 1) / 2.0), 'o',
               ink_bold(COLOUR_ACCENT));
}

/* Speed matters only to a ball that is making for the goal, and has little room left to brake. */
static bool must_brake(const struct labyrinth *game)
{
    const double reaction_seconds = 0.5;
    const struct board_ball *ball = &game->ball;
    const struct vec2 way = vec2_sub(game->rules.goal, ball->position);
    const double speed = vec2_length(ball->velocity);
    const double needed = braking_distance(speed, game->rules.limits.accel) +
                          speed * reaction_seconds + game->rules.goal_radius;
    return speed > game->rules.catch_speed && vec2_length(way) < needed &&
           (vec2_dot(way, ball->velocity) > 0.0 || vec2_length(way) < game->rules.goal_radius) &&
           board_space_segment_is_clear(&game->setup.space, ball->position, game->rules.goal,
                                        game->setup.space.tolerance);
}

/* The bar is half full at the most speed that the goal can catch. */
static void draw_speed(const struct labyrinth *game, struct canvas *panel, int y)
{
    const double share = vec2_length(game->ball.velocity) / game->rules.catch_speed;
    const struct rect bar = {0, y + 1, GAUGE_COLS, 1};
    canvas_text(panel, 0, y, ink(COLOUR_FAINT), "speed");
    const bool is_too_fast = must_brake(game);
    if (is_too_fast)
        canvas_text(panel, GAUGE_COLS / 2, y, ink_bold(COLOUR_WARNING), "too fast");
    gauge_draw(panel, bar, 0.0, share / 2.0, ink(is_too_fast ? COLOUR_WARNING : COLOUR_GOOD));
    gauge_draw_mark(panel, bar, 0.5);
}

static int draw_time(struct canvas *canvas, int x, int y, const char *name, double seconds,
                     struct ink figure)
{
    x = canvas_printf(canvas, x, y, ink(COLOUR_FAINT), "%-6s", name);
    return isnan(seconds) ? canvas_text(canvas, x, y, ink(COLOUR_FAINT), "   none  ")
                          : canvas_printf(canvas, x, y, figure, "%7.2f s", seconds);
}

static void draw_panel(const struct labyrinth *game, const struct game_view *view, double clock,
                       struct canvas *panel)
{
    draw_time(panel, 0, 0, "TIME", clock, ink_bold(COLOUR_DEFAULT));
    draw_time(panel, 0, 1, "BEST", view->best, ink(COLOUR_DEFAULT));
    if (view->next_medal)
        canvas_printf(panel, 0, 2, ink(COLOUR_FAINT), "%s", view->next_medal);
    if (view->ghost_name)
        canvas_printf(panel, 0, 3, ink(COLOUR_ACCENT), "ghost %s", view->ghost_name);
    draw_tilt_gauge(game, panel, 5);
    draw_speed(game, panel, 6 + GAUGE_ROWS);

    const struct rect rest = {0, 9 + GAUGE_ROWS, panel->cols, panel->rows - 9 - GAUGE_ROWS};
    if (view->label != NULL)
        canvas_paragraph(panel, rest, ink_bold(COLOUR_ACCENT), view->label);
    else
        canvas_paragraph(panel, rest, ink(COLOUR_FAINT),
                         "Arrows nudge.   Space brakes.   r tries again.");
}

/* On the board's lower edge: a warning if there is one, or else what the level teaches. */
static void draw_advice(const struct labyrinth *game, const struct game_view *view,
                        struct canvas *canvas, struct rect board)
{
    const double warning_seconds = 3.0, seconds_left = labyrinth_seconds_until_stuck(game);
    struct canvas edge =
        canvas_window(canvas, (struct rect){board.x, board.y + board.rows, board.cols, 1});
    char text[128];
    if (view->label != NULL || game->ball.state != BOARD_BALL_ROLLING || game->stop != STOP_NONE)
        return;
    if (seconds_left <= warning_seconds) {
        snprintf(text, sizeof text, " Keep rolling, or the run ends in %.0f ", ceil(seconds_left));
        canvas_centre_text(&edge, 0, ink_bold(COLOUR_WARNING), text);
    } else if (game->setup.level->hint[0]) {
        snprintf(text, sizeof text, " %s ", game->setup.level->hint);
        canvas_centre_text(&edge, 0, ink(COLOUR_ACCENT), text);
    }
}

void labyrinth_draw(const void *state, const struct game_view *view, struct canvas *canvas)
{
    const struct labyrinth *game = state;
    const struct layout layout =
        lay_out(&game->setup.board, (struct point){canvas->cols, canvas->rows});
    const struct camera camera = follow_ball(game, layout.board);
    draw_field_of_play(game, view, canvas, camera);
    draw_advice(game, view, canvas, camera.area);

    /* Hundredths cannot be read while they run, and would cost a slow link every frame. */
    const int64_t tenths = game->ticks * 10 / TICKS_PER_SECOND;
    const double clock =
        game->ball.state == BOARD_BALL_ROLLING ? (double)tenths / 10.0 : labyrinth_seconds(game);
    struct canvas panel = canvas_window(canvas, layout.panel);
    draw_panel(game, view, clock, &panel);
    struct canvas line = canvas_window(canvas, layout.line);
    const int x = draw_time(&line, 0, 0, "TIME", clock, ink_bold(COLOUR_DEFAULT));
    draw_time(&line, x + 1, 0, "BEST", view->best, ink(COLOUR_DEFAULT));
}

void labyrinth_draw_poster(const void *state, struct canvas *canvas)
{
    const struct labyrinth *game = state;
    draw_field_of_play(game, NULL, canvas,
                       board_camera(&game->setup.board, canvas_bounds(canvas), NULL));
}
