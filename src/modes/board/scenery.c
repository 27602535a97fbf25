#include "modes/board/scenery.h"

#include "base/maths.h"
#include "modes/board/walls.h"

struct point board_screen_size(const struct board *board, struct rect area)
{
    const double scale = fmin(max_int(area.cols - 2, 0) / board->size.x,
                              2.0 * max_int(area.rows - 2, 0) / board->size.y);
    return (struct point){
        min_int(max_int(round_int(board->size.x * scale), 1) + 2, area.cols),
        min_int(max_int(round_int(board->size.y * scale / 2.0), 1) + 2, area.rows)};
}

struct camera board_camera(const struct board *board, struct rect area,
                           const struct camera_viewport *viewport)
{
    const double zoom = viewport != NULL ? fmax(viewport->zoom, 1.0) : 1.0;
    const struct point whole = board_screen_size(board, area);
    const struct rect framed = rect_centred(area, round_int((whole.x - 2) * zoom) + 2,
                                            round_int((whole.y - 2) * zoom) + 2);
    const struct rect inside = {framed.x + 1, framed.y + 1, max_int(framed.cols - 2, 0),
                                max_int(framed.rows - 2, 0)};
    /* The viewport enlarges what fits the camera's area, and that has already grown. */
    struct camera_viewport grown = viewport != NULL ? *viewport : (struct camera_viewport){0};
    grown.zoom = zoom / fmax(fmin((double)inside.cols / max_int(whole.x - 2, 1),
                                  (double)inside.rows / max_int(whole.y - 2, 1)),
                             1.0);
    return camera_fit(inside, board_bounds(board), Y_DOWN, &grown);
}

struct style board_hole_style(void)
{
    /* Without colour, a solid hole would look like the ball. */
    return STYLE(colour_muted(COLOUR_VIOLET), .z_order = Z_SCENERY, .ascii = 'O', .unicode = 'O');
}

void board_draw_ball(const struct pane *pane, enum colour colour, char ascii, struct vec2 centre,
                     double radius)
{
    /* A ball of one character is given a background colour, to stand out among solid walls. */
    const struct canvas *canvas = drawing_canvas(pane->drawing);
    /* Bold would brighten only some of the blocks that make up a solid ball. */
    const bool is_bold = !canvas || canvas->glyphs == GLYPHS_ASCII;
    const struct style style =
        STYLE(colour, .z_order = Z_MOVER, .ascii = ascii, .is_bold = is_bold);
    if (canvas && canvas->coloured && radius * pane->camera.scale.x < DRAW_MIN_DISC_COLS)
        draw_mark(pane, STYLE(colour, .z_order = Z_MOVER, .ascii = ascii, .is_badge = true),
                  centre);
    else
        draw_disc(pane, style, centre, radius);
}

void board_draw_scenery(const struct pane *pane, const struct board *board, const char *title)
{
    const struct rect area = pane->camera.area;
    if (area.cols < 1 || area.rows < 1)
        return;

    board_draw_walls(pane, board);
    draw_polyline(pane, STYLE(COLOUR_FAINT, LINE_DOTS, Z_GUIDE), board->waypoints,
                  board->waypoint_count);
    const bool is_crowded = board_wall_rendering(pane, board) == WALLS_SHADED;
    for (size_t i = 0; i < board->hole_count; i++) {
        if (is_crowded)
            draw_mark(pane, STYLE(board_hole_style().colour, .z_order = Z_GUIDE, .ascii = '.'),
                      board->holes[i]);
        else
            draw_disc(pane, board_hole_style(), board->holes[i], board->hole_radius);
    }
    if (!drawing_is_figure(pane->drawing))
        draw_text(pane->drawing,
                  &(struct rect){area.x + 1, area.y - 1, max_int(area.cols - 2, 0), 1},
                  STYLE(COLOUR_DEFAULT, .is_bold = true), " %s ", title);
}
