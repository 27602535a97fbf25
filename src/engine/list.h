/* The cursor and scrolling of a list that is one row an item, moved by keys and the mouse. */
#ifndef ENGINE_LIST_H
#define ENGINE_LIST_H

#include "engine/keys.h"
#include "engine/scene.h"

struct list {
    int count;
    bool (*can_choose)(const void *owner, int index); /* false for headings and gaps */
    const void *owner;
    int cursor;
    int top;
    struct rect area; /* as last placed */
};

enum list_action {
    LIST_NONE,
    LIST_MOVED,
    LIST_CHOOSE,
    LIST_LEFT,
    LIST_RIGHT,
    LIST_GLYPHS,
    LIST_HELP,
    LIST_BACK
};

extern const struct key_spec list_keys[];

/* With the cursor on the first row that can be chosen. */
struct list list_new(int count, bool (*can_choose)(const void *owner, int index),
                     const void *owner);

/* Moves the cursor, or says what else the event asks for. */
enum list_action list_handle(struct list *list, const struct event *event);

/* Scrolls to keep the cursor within `area`, and marks in its last column where there is more. */
void list_place(struct list *list, struct canvas *canvas, struct rect area);

/* The row of an item, as list_place() last placed it. It is empty if the item is out of sight. */
struct canvas list_row(const struct list *list, struct canvas *canvas, int index);

/* True if the help was showing, and so has taken the event. A key or a click closes it. */
bool list_dismiss_help(bool *shows_help, const struct event *event);
void list_draw_help(struct canvas *canvas);

#endif
