/* The mouse's maze in characters. At one row to a cell, a wall below a cell is its underscore. */
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "modes/mouse/scene.h"

struct painter {
    const struct mouse_moment *moment;
    struct canvas *canvas;
    struct point pitch, origin;
};

static uint32_t wall_glyph(const struct canvas *canvas, enum wall_look look, bool is_upright,
                           bool is_underlined)
{
    if (look == WALL_NONE || look == WALL_IMAGINED)
        return look == WALL_NONE ? ' ' : 'x';
    if (is_underlined)
        return (uint32_t)(look == WALL_FOUND ? (is_upright ? '|' : '_') : (is_upright ? ':' : '.'));
    if (look == WALL_FOUND)
        return is_upright ? canvas_glyph(canvas, '|', 0x2502) : canvas_glyph(canvas, '-', 0x2500);
    return is_upright ? ':' : canvas_glyph(canvas, '.', 0x00b7);
}

static struct ink wall_ink(enum wall_look look)
{
    return look == WALL_FOUND ? ink_bold(COLOUR_DEFAULT) : ink(mouse_wall_colour(look));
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
    const enum wall_look look = mouse_wall_look(painter->moment, square.x, square.y);
    if (look != WALL_NONE)
        canvas_fill(painter->canvas, rect_of(painter, square),
                    wall_glyph(painter->canvas, look, square.y % 2, painter->pitch.y == 1),
                    wall_ink(look));
}

static enum wall_look look_at(const struct painter *painter, int x, int y)
{
    return grid_contains(&painter->moment->mouse->maze.grid, x, y)
               ? mouse_wall_look(painter->moment, x, y)
               : WALL_NONE;
}

/* Under a cell, a post only joins the underscores to either side. */
static void paint_post(const struct painter *painter, struct point square)
{
    const struct rect rect = rect_of(painter, square);
    const enum wall_look left = look_at(painter, square.x - 1, square.y);
    const enum wall_look right = look_at(painter, square.x + 1, square.y);
    const bool is_found = left == WALL_FOUND || right == WALL_FOUND ||
                          look_at(painter, square.x, square.y - 1) == WALL_FOUND ||
                          look_at(painter, square.x, square.y + 1) == WALL_FOUND;
    if (painter->pitch.y > 1)
        canvas_put(painter->canvas, rect.x, rect.y, '+',
                   wall_ink(is_found ? WALL_FOUND : WALL_UNKNOWN));
    else if (left == right && look_at(painter, square.x, square.y - 1) == WALL_NONE)
        canvas_put(painter->canvas, rect.x, rect.y, wall_glyph(painter->canvas, left, false, true),
                   wall_ink(left));
}

static void paint_line(const struct painter *painter, struct rect rect, int row, const char *text,
                       int count, struct ink ink)
{
    const int indent = painter->pitch.y == 1 ? 0 : (rect.cols - count + 1) / 2;
    canvas_printf(painter->canvas, rect.x + indent, rect.y + row, ink, "%.*s", count, text);
}

/* Text may take all of a cell that has no wall below it, and otherwise leaves some of that. */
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
    const struct mouse_mark *mark = mouse_scene_mark(&moment->scene, square.x, square.y);
    const struct rect rect = rect_of(painter, square);
    const enum colour colour = mouse_cell_colour(mark->colour);
    const char end = mouse_end_letter(moment->mouse, (struct point){square.x / 2, square.y / 2});
    const bool is_underlined =
        painter->pitch.y == 1 && mouse_wall_look(moment, square.x, square.y + 1) != WALL_NONE;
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
    static const char plain[MOUSE_HEADINGS] = {'^', '/', '>', '\\', 'v', '/', '<', '\\'};
    static const uint32_t fancy[MOUSE_HEADINGS] = {0x25b2, '/', 0x25ba, '\\',
                                                   0x25bc, '/', 0x25c4, '\\'};
    const struct mouse_scene *scene = &painter->moment->scene;
    const struct rect rect = rect_of(painter, scene->square);
    struct ink bright = ink_with_priority(ink_reverse(COLOUR_BODY), PRIORITY_URGENT);
    const int x = rect.x + rect.cols / 2;
    const int y = rect.y + rect.rows / 2;
    bright.style |= INK_BOLD;
    if (rect.cols >= 3) {
        canvas_put(painter->canvas, x - 1, y, '(', bright);
        canvas_put(painter->canvas, x + 1, y, ')', bright);
    }
    canvas_put(painter->canvas, x, y,
               canvas_glyph(painter->canvas, plain[scene->heading], fancy[scene->heading]), bright);
}

void mouse_paint(const struct mouse_moment *moment, struct canvas *canvas, struct point pitch,
                 struct point origin)
{
    const struct painter painter = {moment, canvas, pitch, origin};
    const struct mouse_scene *scene = &moment->scene;
    for (struct point square = {0, 0}; square.y < scene->rows; square.y++) {
        for (square.x = 0; square.x < scene->columns; square.x++) {
            if ((square.x + square.y) % 2)
                paint_side(&painter, square);
            else if (square.x % 2 == 0)
                paint_post(&painter, square);
        }
    }
    for (struct point square = {1, 1}; square.y < scene->rows; square.y += 2)
        for (square.x = 1; square.x < scene->columns; square.x += 2)
            paint_cell(&painter, square);
    paint_mouse(&painter);
}

void mouse_paint_legend(struct canvas *canvas, int y, struct point pitch)
{
    static const char *const meanings[] = {[WALL_UNKNOWN] = " not found  ",
                                           [WALL_FOUND] = " found  ",
                                           [WALL_IMAGINED] = " set where there is none"};
    int x = canvas_text(canvas, 0, y, ink(COLOUR_FAINT), "Walls: ");
    for (enum wall_look look = WALL_UNKNOWN; look <= WALL_IMAGINED; look++) {
        canvas_put(canvas, x++, y, wall_glyph(canvas, look, true, pitch.y == 1), wall_ink(look));
        if (look != WALL_IMAGINED)
            canvas_put(canvas, x++, y, wall_glyph(canvas, look, false, pitch.y == 1),
                       wall_ink(look));
        x = canvas_text(canvas, x, y, ink(COLOUR_FAINT), meanings[look]);
    }
}
