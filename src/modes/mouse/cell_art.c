#include "modes/mouse/cell_art.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

struct painter {
    const struct mouse_moment *moment;
    struct canvas *canvas;
    struct point pitch, origin;
};

static uint32_t wall_glyph(const struct canvas *canvas, enum mouse_wall_state state,
                           bool is_upright, bool is_underlined)
{
    if (state == MOUSE_WALL_NONE || state == MOUSE_WALL_IMAGINED)
        return state == MOUSE_WALL_NONE ? ' ' : 'x';
    if (is_underlined)
        return (uint32_t)(state == MOUSE_WALL_FOUND ? (is_upright ? '|' : '_')
                                                    : (is_upright ? ':' : '.'));
    if (state == MOUSE_WALL_FOUND)
        return is_upright ? canvas_glyph(canvas, '|', 0x2502) : canvas_glyph(canvas, '-', 0x2500);
    return is_upright ? ':' : canvas_glyph(canvas, '.', 0x00b7);
}

static struct ink wall_ink(enum mouse_wall_state state)
{
    return state == MOUSE_WALL_FOUND ? ink_bold(COLOUR_DEFAULT) : ink(mouse_wall_colour(state));
}

/* The characters of a square: a post, a side or the inside of a cell. */
static struct rect rect_of(const struct painter *painter, struct point square)
{
    const struct point pitch = painter->pitch;
    return (struct rect){
        painter->origin.x + square.x / 2 * pitch.x + square.x % 2,
        painter->origin.y + square.y / 2 * pitch.y + square.y % 2,
        square.x % 2 ? pitch.x - 1 : 1,
        square.y % 2 ? max_int(pitch.y - 1, 1) : 1,
    };
}

static void paint_side(const struct painter *painter, struct point square)
{
    const enum mouse_wall_state state = mouse_wall_state(painter->moment, square.x, square.y);
    if (state != MOUSE_WALL_NONE)
        canvas_fill(painter->canvas, rect_of(painter, square),
                    wall_glyph(painter->canvas, state, square.y % 2, painter->pitch.y == 1),
                    wall_ink(state));
}

static enum mouse_wall_state state_at(const struct painter *painter, int x, int y)
{
    return grid_contains(&painter->moment->mouse->maze.grid, x, y)
               ? mouse_wall_state(painter->moment, x, y)
               : MOUSE_WALL_NONE;
}

/* At one row to a cell, a post only joins the underscores to either side of it. */
static void paint_post(const struct painter *painter, struct point square)
{
    const struct rect rect = rect_of(painter, square);
    const enum mouse_wall_state left = state_at(painter, square.x - 1, square.y);
    const enum mouse_wall_state right = state_at(painter, square.x + 1, square.y);
    const bool is_found = left == MOUSE_WALL_FOUND || right == MOUSE_WALL_FOUND ||
                          state_at(painter, square.x, square.y - 1) == MOUSE_WALL_FOUND ||
                          state_at(painter, square.x, square.y + 1) == MOUSE_WALL_FOUND;
    if (painter->pitch.y > 1)
        canvas_put(painter->canvas, rect.x, rect.y, '+',
                   wall_ink(is_found ? MOUSE_WALL_FOUND : MOUSE_WALL_UNKNOWN));
    else if (left == right && state_at(painter, square.x, square.y - 1) == MOUSE_WALL_NONE)
        canvas_put(painter->canvas, rect.x, rect.y, wall_glyph(painter->canvas, left, false, true),
                   wall_ink(left));
}

static void paint_line(const struct painter *painter, struct rect rect, int row, const char *text,
                       int count, struct ink ink)
{
    const int indent = painter->pitch.y == 1 ? 0 : (rect.cols - count + 1) / 2;
    canvas_printf(painter->canvas, rect.x + indent, rect.y + row, ink, "%.*s", count, text);
}

/* Where the wall below is an underscore in the cell, the text leaves one column for it. */
static void paint_text(const struct painter *painter, struct rect rect, const char *text,
                       struct ink ink, bool is_underlined)
{
    const int room = max_int(rect.cols - is_underlined, 1);
    const int length = (int)strlen(text);
    const int lines = min_int((length + room - 1) / room, rect.rows);
    /* A number that was cut short or broken would be misread. */
    if (length > room && (size_t)length == strspn(text, "0123456789")) {
        paint_line(painter, rect, (rect.rows - 1) / 2, "~", 1, ink);
        return;
    }
    for (int line = 0; line < lines; line++)
        paint_line(painter, rect, (rect.rows - lines) / 2 + line, text + (ptrdiff_t)line * room,
                   min_int(length - line * room, room), ink);
}

/* Where a letter or a star hides neither text nor all of a wall. False if there is no such place.
 */
static bool find_spare_place(const struct canvas *canvas, struct rect rect, struct point *place)
{
    const int columns[] = {rect.x + rect.cols / 2, rect.x, rect.x + rect.cols - 1};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        *place = (struct point){columns[i], rect.y + rect.rows / 2};
        if (canvas_get(canvas, place->x, place->y).glyph == ' ')
            return true;
    }
    const uint32_t floor = canvas_get(canvas, place->x, place->y).glyph;
    *place = (struct point){columns[0], place->y};
    return rect.cols == 1 || ((floor == '_' || floor == '.') &&
                              canvas_get(canvas, place->x, place->y).glyph == floor);
}

static void paint_cell(const struct painter *painter, struct point square)
{
    const struct mouse_moment *moment = painter->moment;
    struct canvas *canvas = painter->canvas;
    const struct mouse_mark *mark = mouse_snapshot_mark(&moment->snapshot, square.x, square.y);
    const struct rect rect = rect_of(painter, square);
    const enum colour colour = mouse_cell_colour(mark->colour);
    const char end = mouse_end_letter(moment->mouse, (struct point){square.x / 2, square.y / 2});
    const bool is_underlined = painter->pitch.y == 1 &&
                               mouse_wall_state(moment, square.x, square.y + 1) != MOUSE_WALL_NONE;
    struct point spare;

    if (!(moment->layers & MOUSE_HIDES_TEXT) && painter->pitch.x > 3 && mark->text[0] &&
        !(end && painter->pitch.y == 1))
        paint_text(painter, rect, mark->text, ink(COLOUR_CYAN), is_underlined);
    const bool has_spare = find_spare_place(canvas, rect, &spare);
    for (int y = rect.y; colour != COLOUR_DEFAULT && canvas->coloured && y < rect.y + rect.rows;
         y++)
        for (int x = rect.x; x < rect.x + rect.cols; x++)
            canvas_put(canvas, x, y, canvas_get(canvas, x, y).glyph, ink_reverse(colour));
    if (has_spare && end)
        canvas_put(canvas, spare.x, spare.y, (uint32_t)end,
                   ink_reverse(end == 'S' ? COLOUR_START : COLOUR_GOAL));
    else if (has_spare && colour != COLOUR_DEFAULT && !canvas->coloured)
        canvas_put(canvas, spare.x, spare.y, '*', ink(colour));
}

static void paint_mouse(const struct painter *painter)
{
    static const char ascii[MOUSE_HEADINGS] = {'^', '/', '>', '\\', 'v', '/', '<', '\\'};
    static const uint32_t unicode[MOUSE_HEADINGS] = {0x25b2, '/', 0x25ba, '\\',
                                                     0x25bc, '/', 0x25c4, '\\'};
    const struct mouse_snapshot *snapshot = &painter->moment->snapshot;
    const struct rect rect = rect_of(painter, snapshot->square);
    struct ink bright = ink_with_priority(ink_reverse(COLOUR_BODY), PRIORITY_URGENT);
    const int x = rect.x + rect.cols / 2;
    const int y = rect.y + rect.rows / 2;
    bright.style |= INK_BOLD;
    if (rect.cols >= 3) {
        canvas_put(painter->canvas, x - 1, y, '(', bright);
        canvas_put(painter->canvas, x + 1, y, ')', bright);
    }
    canvas_put(painter->canvas, x, y,
               canvas_glyph(painter->canvas, ascii[snapshot->heading], unicode[snapshot->heading]),
               bright);
}

void mouse_paint(const struct mouse_moment *moment, struct canvas *canvas, struct point pitch,
                 struct point origin)
{
    const struct painter painter = {moment, canvas, pitch, origin};
    const struct mouse_snapshot *snapshot = &moment->snapshot;
    for (struct point square = {0, 0}; square.y < snapshot->rows; square.y++) {
        for (square.x = 0; square.x < snapshot->columns; square.x++) {
            if ((square.x + square.y) % 2)
                paint_side(&painter, square);
            else if (square.x % 2 == 0)
                paint_post(&painter, square);
        }
    }
    for (struct point square = {1, 1}; square.y < snapshot->rows; square.y += 2)
        for (square.x = 1; square.x < snapshot->columns; square.x += 2)
            paint_cell(&painter, square);
    paint_mouse(&painter);
}

void mouse_paint_legend(struct canvas *canvas, int y, struct point pitch)
{
    static const char *const meanings[] = {[MOUSE_WALL_UNKNOWN] = " not found  ",
                                           [MOUSE_WALL_FOUND] = " found  ",
                                           [MOUSE_WALL_IMAGINED] = " set where there is none"};
    int x = canvas_text(canvas, 0, y, ink(COLOUR_FAINT), "Walls: ");
    for (enum mouse_wall_state state = MOUSE_WALL_UNKNOWN; state <= MOUSE_WALL_IMAGINED; state++) {
        canvas_put(canvas, x++, y, wall_glyph(canvas, state, true, pitch.y == 1), wall_ink(state));
        if (state != MOUSE_WALL_IMAGINED)
            canvas_put(canvas, x++, y, wall_glyph(canvas, state, false, pitch.y == 1),
                       wall_ink(state));
        x = canvas_text(canvas, x, y, ink(COLOUR_FAINT), meanings[state]);
    }
}
