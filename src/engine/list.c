#include "engine/list.h"

#include <stddef.h>

#include "base/maths.h"

enum move {
    MOVE_UP = LIST_BACK + 1,
    MOVE_DOWN,
    MOVE_PAGE_UP,
    MOVE_PAGE_DOWN,
    MOVE_FIRST,
    MOVE_LAST
};

const struct key_spec list_keys[] = {
    {"Up k w Shift-Tab", MOVE_UP, "move up", NULL},
    {"Down j s Tab", MOVE_DOWN, "move down", NULL},
    {"PgUp", MOVE_PAGE_UP, "move up a page", NULL},
    {"PgDn", MOVE_PAGE_DOWN, "move down a page", NULL},
    {"Home", MOVE_FIRST, "go to the first entry", NULL},
    {"End", MOVE_LAST, "go to the last entry", NULL},
    {"Enter Space", LIST_CHOOSE, "choose; so does a second click", NULL},
    {"Right l d ]", LIST_RIGHT, "open the levels, or take the next value", NULL},
    {"Left h a [", LIST_LEFT, "close them, or take the previous value", NULL},
    {"g", LIST_GLYPHS, "change the glyphs", NULL},
    {"?", LIST_HELP, "list the keys", NULL},
    {"q Esc", LIST_BACK, "go back", NULL},
    {0},
};

/* To the first row that can be chosen, going by `step` from `index` and round the ends. */
static void seek(struct list *list, int index, int step)
{
    for (int tried = 0; tried < list->count; tried++, index += step) {
        index = (index + list->count) % list->count;
        if (list->can_choose(list->owner, index)) {
            list->cursor = index;
            return;
        }
    }
}

/* Likewise, but stops at the ends. */
static void seek_within(struct list *list, int index, int step)
{
    const int before = list->cursor;
    seek(list, clamp_int(index, 0, list->count - 1), step);
    if ((list->cursor - before) * step < 0)
        seek(list, step > 0 ? list->count - 1 : 0, -step);
}

struct list list_new(int count, bool (*can_choose)(const void *owner, int index), const void *owner)
{
    struct list list = {.count = count, .can_choose = can_choose, .owner = owner};
    seek(&list, 0, 1);
    return list;
}

static enum list_action handle_mouse(struct list *list, const struct event *event)
{
    if (event->button == WHEEL_UP || event->button == WHEEL_DOWN) {
        const int step = event->button == WHEEL_UP ? -1 : 1;
        seek_within(list, list->cursor + step, step);
        return LIST_MOVED;
    }
    const int index = list->top + event->cell.y - list->area.y;
    if (event->button != BUTTON_LEFT || !rect_contains(list->area, event->cell.x, event->cell.y) ||
        index >= list->count || !list->can_choose(list->owner, index))
        return LIST_NONE;
    const bool was_current = index == list->cursor;
    list->cursor = index;
    return was_current ? LIST_CHOOSE : LIST_MOVED;
}

static enum list_action navigate(struct list *list, const struct event *event)
{
    if (event->kind == EVENT_MOUSE_PRESS)
        return handle_mouse(list, event);
    const int action = keys_action(list_keys, event);
    const int step = action == MOVE_UP || action == MOVE_PAGE_UP || action == MOVE_LAST ? -1 : 1;
    if (action == MOVE_UP || action == MOVE_DOWN)
        seek(list, list->cursor + step, step);
    else if (action == MOVE_PAGE_UP || action == MOVE_PAGE_DOWN)
        seek_within(list, list->cursor + step * max_int(list->area.rows - 1, 1), step);
    else if (action == MOVE_FIRST || action == MOVE_LAST)
        seek(list, action == MOVE_FIRST ? 0 : list->count - 1, step);
    else /* a key held a little long must not go through several screens */
        return event->is_repeat && (action == LIST_CHOOSE || action == LIST_BACK)
                   ? LIST_NONE
                   : (enum list_action)action;
    return LIST_MOVED;
}

enum list_action list_handle(struct list *list, struct scene *scene, struct session *session,
                             const struct event *event)
{
    if (list->shows_help) {
        if ((event->kind == EVENT_KEY && !event->is_repeat) || event->kind == EVENT_MOUSE_PRESS)
            list->shows_help = false;
        return LIST_NONE;
    }
    const enum list_action action = navigate(list, event);
    if (action == LIST_GLYPHS)
        session_next_glyphs(session);
    else if (action == LIST_HELP)
        list->shows_help = true;
    else if (action == LIST_BACK)
        scene->is_done = true;
    return action;
}

void list_place(struct list *list, struct canvas *canvas, struct rect area)
{
    /* A margin keeps the heading above the cursor in sight. */
    const int margin = clamp_int((area.rows - 1) / 2, 0, 2);
    list->area = area;
    list->top = clamp_int(list->top, list->cursor + margin + 1 - area.rows, list->cursor - margin);
    list->top = clamp_int(list->top, 0, list->count - area.rows);

    struct canvas edge = canvas_window(canvas, rect_take_right(&area, 1));
    if (list->top > 0)
        canvas_put(&edge, 0, 0, '^', ink(COLOUR_FAINT));
    if (list->top + edge.rows < list->count)
        canvas_put(&edge, 0, edge.rows - 1, 'v', ink(COLOUR_FAINT));
}

struct canvas list_row(const struct list *list, struct canvas *canvas, int index)
{
    const struct rect area = list->area;
    const int y = index - list->top;
    if (y < 0 || y >= area.rows)
        return (struct canvas){0};
    return canvas_window(canvas, (struct rect){area.x, area.y + y, max_int(area.cols - 1, 0), 1});
}

void list_draw_help(const struct list *list, struct canvas *canvas)
{
    if (list->shows_help)
        keys_draw_help(canvas, (const struct key_spec *const[]){list_keys, NULL});
}
