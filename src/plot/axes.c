#include "plot/axes.h"

#include <string.h>

#include "base/maths.h"

/* In columns, of a tick in a figure. */
#define TICK_LENGTH 0.4

static const struct style faint = {.colour = COLOUR_FAINT};
static const struct style plain = {.colour = COLOUR_DEFAULT};

static struct pane whole_drawing(const struct pane *pane)
{
    return pane_of_cells(pane->drawing, drawing_bounds(pane->drawing));
}

/* The column and the row of a tick, within the frame; the caller uses one of them. */
static struct vec2 tick_position(const struct pane *pane, struct rect frame,
                                 const struct plot_axis *axis, int index)
{
    const double value = ticks_value(&axis->ticks, index) * (axis->unit != 0.0 ? axis->unit : 1.0);
    const struct vec2 at = camera_project(&pane->camera, vec2(value, value));
    return vec2(clamp(at.x, frame.x, frame.x + frame.cols - 1e-6),
                clamp(at.y, frame.y, frame.y + frame.rows - 1e-6));
}

int axis_label_cols(const struct drawing *drawing, const struct ticks *ticks)
{
    double widest = 0.0;
    for (int i = 0; i < ticks->count; i++)
        widest = fmax(widest, drawing_text_width(drawing, ticks_label(ticks, i).text));
    return floor_int(ceil(widest));
}

void axis_draw_y(const struct pane *pane, struct rect frame, const struct plot_axis *axis, int left)
{
    const struct pane whole = whole_drawing(pane);
    const bool is_figure = drawing_is_figure(pane->drawing);
    const double x = frame.x - 0.5;

    if (!is_figure)
        draw_rule(&whole, faint, vec2(x, frame.y + 0.5), vec2(x, frame.y + frame.rows - 0.5));
    for (int i = 0; i < axis->ticks.count; i++) {
        const double y = tick_position(pane, frame, axis, i).y;
        if (is_figure)
            draw_rule(&whole, plain, vec2(frame.x - TICK_LENGTH, y), vec2(frame.x, y));
        else
            draw_mark(&whole, STYLE(COLOUR_FAINT, .ascii = '+', .unicode = U'┤'), vec2(x, y));
        draw_label(&whole, faint, vec2(frame.x - (is_figure ? 0.7 : 1.0), y), ANCHOR_RIGHT, "%s",
                   ticks_label(&axis->ticks, i).text);
    }
    if (is_figure && axis->name)
        draw_label(&whole, plain, vec2(left + 0.8, frame.y + 0.5 * frame.rows), ANCHOR_ROTATED,
                   "%s", axis->name);
}

static void draw_figure_x(const struct pane *pane, struct rect frame, const struct plot_axis *axis)
{
    const struct pane whole = whole_drawing(pane);
    const double y = frame.y + frame.rows;
    for (int i = 0; i < axis->ticks.count; i++) {
        const double x = tick_position(pane, frame, axis, i).x;
        draw_rule(&whole, plain, vec2(x, y), vec2(x, y + 0.5 * TICK_LENGTH));
        draw_label(&whole, faint, vec2(x, y + 0.65), ANCHOR_MIDDLE, "%s",
                   ticks_label(&axis->ticks, i).text);
    }
    if (axis->name)
        draw_label(&whole, plain, vec2(frame.x + 0.5 * frame.cols, y + 1.55), ANCHOR_MIDDLE, "%s",
                   axis->name);
}

/* In cells the name is set into the right-hand end of the line, which saves a row. */
void axis_draw_x(const struct pane *pane, struct rect frame, const struct plot_axis *axis, int rows)
{
    if (drawing_is_figure(pane->drawing)) {
        draw_figure_x(pane, frame, axis);
        return;
    }
    const struct pane whole = whole_drawing(pane);
    const double y = frame.y + frame.rows + 0.5;
    const int right = frame.x + frame.cols;
    const int name_x =
        axis->name ? right - 2 - (int)drawing_text_width(pane->drawing, axis->name) : right;
    int free_from = frame.x - (rows > 1 ? 2 : 0);

    draw_rule(&whole, faint, vec2(frame.x + 0.5, y), vec2(right - 0.5, y));
    draw_mark(&whole, STYLE(COLOUR_FAINT, .ascii = '+', .unicode = U'└'), vec2(frame.x - 0.5, y));
    for (int i = 0; i < axis->ticks.count; i++) {
        const int x = floor_int(tick_position(pane, frame, axis, i).x);
        const struct number_text label = ticks_label(&axis->ticks, i);
        const int length = (int)strlen(label.text);
        const int start = min_int(x - length / 2, right - length);
        if (rows == 1 && start + length > name_x)
            break;
        draw_mark(&whole, STYLE(COLOUR_FAINT, .ascii = '+', .unicode = U'┬'), vec2(x + 0.5, y));
        if (start >= free_from) {
            draw_label(&whole, faint, vec2(start, y + rows - 1), ANCHOR_LEFT, "%s", label.text);
            free_from = start + length + 1;
        }
    }
    if (axis->name && name_x >= frame.x)
        draw_label(&whole, plain, vec2(name_x, y), ANCHOR_LEFT, " %s ", axis->name);
}

void axes_draw_grid(const struct pane *pane, struct rect frame, const struct plot_axis *x,
                    const struct plot_axis *y)
{
    if (!drawing_is_figure(pane->drawing))
        return;
    const struct pane whole = whole_drawing(pane);
    const struct style grid = STYLE(COLOUR_FAINT, .z_order = Z_BACKDROP);
    const struct style border = STYLE(COLOUR_DEFAULT, .z_order = Z_WALL);
    const struct vec2 low = {frame.x, frame.y};
    const struct vec2 high = {frame.x + frame.cols, frame.y + frame.rows};

    for (int i = 0; x && i < x->ticks.count; i++) {
        const double at = tick_position(pane, frame, x, i).x;
        draw_rule(&whole, grid, vec2(at, low.y), vec2(at, high.y));
    }
    for (int i = 0; y && i < y->ticks.count; i++) {
        const double at = tick_position(pane, frame, y, i).y;
        draw_rule(&whole, grid, vec2(low.x, at), vec2(high.x, at));
    }
    draw_frame(&whole, border, (struct box){low, high});
}
