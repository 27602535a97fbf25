#include "modes/watch/chooser.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/dialog.h"
#include "engine/list.h"
#include "engine/stack.h"
#include "modes/watch/spectator.h"
#include "modes/who/hall.h"

enum { REFRESH_US = 1000000 };

struct chooser {
    struct scene scene;
    struct scene *stack;
    struct session *session;
    struct broadcast_list games;
    int64_t refresh_at_us;
    struct list list;
    bool shows_help;
    struct error trouble; /* with the last game that was chosen */
};

static bool any_row(const void *owner, int index)
{
    (void)owner;
    (void)index;
    return true;
}

static uint64_t chosen_id(const struct chooser *chooser)
{
    return chooser->games.count ? chooser->games.items[chooser->list.cursor].id : 0;
}

/* The cursor stays on its game while others come and go. */
static void refresh(struct chooser *chooser)
{
    const uint64_t chosen = chosen_id(chooser);
    broadcast_list_free(&chooser->games);
    chooser->games = broadcast_list_games(chooser->session);
    chooser->list.count = (int)chooser->games.count;
    if (chooser->list.cursor >= chooser->list.count)
        chooser->list.cursor = 0;
    for (int i = 0; i < chooser->list.count; i++)
        if (chooser->games.items[i].id == chosen)
            chooser->list.cursor = i;
}

static int64_t advance(struct scene *scene, int64_t now_us)
{
    struct chooser *chooser = (struct chooser *)scene;
    if (now_us >= chooser->refresh_at_us) {
        refresh(chooser);
        chooser->refresh_at_us = now_us + REFRESH_US;
    }
    return chooser->refresh_at_us;
}

static void handle(struct scene *scene, const struct event *event, int64_t now_us)
{
    (void)now_us;
    struct chooser *chooser = (struct chooser *)scene;
    if (list_dismiss_help(&chooser->shows_help, event))
        return;
    const enum list_action action = list_handle(&chooser->list, event);
    if (action != LIST_NONE)
        chooser->trouble.message[0] = '\0';
    if (action == LIST_CHOOSE && chooser->games.count) {
        struct scene *game = spectator_new(chosen_id(chooser), chooser->session, &chooser->trouble);
        if (game)
            stack_push(chooser->stack, game, NULL, NULL);
    } else if (action == LIST_GLYPHS) {
        session_next_glyphs(chooser->session);
    } else if (action == LIST_HELP) {
        chooser->shows_help = true;
    } else if (action == LIST_BACK) {
        scene->is_done = true;
    }
}

static void draw(struct scene *scene, struct canvas *canvas)
{
    struct chooser *chooser = (struct chooser *)scene;
    const struct rect area = dialog_page(
        canvas, HALL_COLS, "LIVE GAMES", &chooser->trouble,
        chooser->games.count ? "{Up Down} move   {Enter} watch   {q} back" : "{q} back");
    if (chooser->games.count == 0)
        canvas_paragraph(canvas, area, ink(COLOUR_DEFAULT),
                         "Nobody is playing. Games are listed here as they begin.");
    const int name_cols = hall_name_cols(&chooser->games);
    list_place(&chooser->list, canvas, area);
    for (int i = 0; i < chooser->list.count; i++) {
        struct canvas row = list_row(&chooser->list, canvas, i);
        hall_draw_player(&chooser->games.items[i], name_cols, i == chooser->list.cursor, &row);
    }
    if (chooser->shows_help)
        list_draw_help(canvas);
}

static void destroy(struct scene *scene)
{
    broadcast_list_free(&((struct chooser *)scene)->games);
    free(scene);
}

struct scene *chooser_new(struct session *session)
{
    static const struct scene_type type = {
        .handle = handle, .advance = advance, .draw = draw, .destroy = destroy};
    struct chooser *chooser = memory_new(1, sizeof *chooser);
    chooser->scene = (struct scene){.type = &type, .mouse = MOUSE_BUTTONS};
    chooser->stack = stack_new();
    chooser->session = session;
    chooser->list = list_new(0, any_row, NULL);
    refresh(chooser);
    stack_push(chooser->stack, &chooser->scene, NULL, NULL);
    return chooser->stack;
}
