#include "modes/scores/screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/dialog.h"
#include "engine/list.h"
#include "engine/stack.h"
#include "modes/replay/mode.h"

struct screen {
    struct scene scene;
    struct scene *stack;
    struct session *session;
    struct listing listing;
    struct list list;
    struct error failure; /* with the last recording that was chosen */
};

static bool is_score(const void *listing, int index)
{
    const enum listing_kind kind = ((const struct listing *)listing)->lines[index].kind;
    return kind == LISTED_SCORE || kind == LISTED_RESULT;
}

static const char *current_recording(const struct screen *screen)
{
    return screen->listing.count ? screen->listing.lines[screen->list.cursor].recording : NULL;
}

static void handle(struct scene *scene, const struct event *event, int64_t now_us)
{
    (void)now_us;
    struct screen *screen = (struct screen *)scene;
    const enum list_action action = list_handle(&screen->list, scene, screen->session, event);
    if (action != LIST_NONE)
        screen->failure.message[0] = '\0';
    if (action == LIST_CHOOSE && current_recording(screen))
        replay_push(screen->stack, current_recording(screen), screen->session, &screen->failure);
}

static void draw(struct scene *scene, struct canvas *canvas)
{
    struct screen *screen = (struct screen *)scene;
    const struct listing *listing = &screen->listing;
    const struct rect area = dialog_page(
        canvas, LISTING_COLS, "HIGH SCORES",
        screen->failure.message[0] ? &screen->failure : &screen->session->notice,
        current_recording(screen) ? "{Up Down} move   {Enter} watch this game   {q} back"
        : listing->count          ? "{Up Down} move   {q} back"
                                  : "{q} back");
    if (listing->count == 0)
        canvas_paragraph(canvas, area, ink(COLOUR_DEFAULT), LISTING_EMPTY);
    list_place(&screen->list, canvas, area);
    for (int i = 0; i < listing->count; i++) {
        struct canvas row = list_row(&screen->list, canvas, i);
        listing_draw_line(&listing->lines[i], i == screen->list.cursor, &row);
    }
    list_draw_help(&screen->list, canvas);
}

static void destroy(struct scene *scene)
{
    struct screen *screen = (struct screen *)scene;
    listing_free(&screen->listing);
    free(screen);
}

struct scene *scores_screen_new(struct session *session, enum listing_extent extent)
{
    static const struct scene_type type = {
        .handle = handle, .advance = scene_wait_for_input, .draw = draw, .destroy = destroy};
    struct screen *screen = memory_new(1, sizeof *screen);
    screen->scene = (struct scene){.type = &type, .mouse = MOUSE_BUTTONS};
    screen->stack = stack_new();
    screen->session = session;
    screen->listing = listing_load(session, extent);
    screen->list = list_new(screen->listing.count, is_score, &screen->listing);
    stack_push(screen->stack, &screen->scene, NULL, NULL);
    return screen->stack;
}
