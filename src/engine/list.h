/* The cursor and scrolling of a list that is one row an item, moved by keys and the mouse. */
#ifndef ENGINE_LIST_H
#define ENGINE_LIST_H

#include "engine/keys.h"
#include "engine/scene.h"
#include "engine/session.h"

struct list {
    int count;
    bool (*can_choose)(const void *owner, int index); /* false for headings and gaps */
    const void *owner;
    int cursor;
    int top;
    struct rect area; /* as last placed */
    bool shows_help;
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

/*
 * Says what the event asks for. It has then moved the cursor, changed the glyphs, opened the help
 * or, for LIST_BACK, ended the scene; choosing, left and right are for the caller to do.
 */
enum list_action list_handle(struct list *list, struct scene *scene, struct session *session,
                             const struct event *event);

/* Scrolls to keep the cursor within `area`, and marks in its last column where there is more. */
void list_place(struct list *list, struct canvas *canvas, struct rect area);

/* The row of an item, as list_place() last placed it. It is empty if the item is out of sight. */
struct canvas list_row(const struct list *list, struct canvas *canvas, int index);

/* Draws the keys over the canvas, if they have been asked for. */
void list_draw_help(const struct list *list, struct canvas *canvas);

#endif
