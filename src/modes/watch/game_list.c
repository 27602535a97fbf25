#include "modes/watch/game_list.h"

#include <stdlib.h>

#include "base/memory.h"
#include "engine/dialog.h"
#include "engine/list.h"
#include "engine/stack.h"
#include "modes/watch/spectator.h"
#include "modes/who/activity.h"

enum { REFRESH_US = 1000000 };

struct game_list {
    struct scene scene;
    struct scene *stack;
    struct session *session;
    struct broadcast_list games;
    int64_t refresh_at_us;
    struct list list;
    struct error error; /* with the last game that was chosen */
};

static bool any_row(const void *owner, int index)
{
    (void)owner;
    (void)index;
    return true;
}

static uint64_t chosen_id(const struct game_list *game_list)
{
    return game_list->games.count ? game_list->games.items[game_list->list.cursor].id : 0;
}

/* The cursor stays on its game while others come and go. */
static void refresh(struct game_list *game_list)
{
    const uint64_t chosen = chosen_id(game_list);
    broadcast_list_free(&game_list->games);
    game_list->games = broadcast_list_games(game_list->session);
    game_list->list.count = (int)game_list->games.count;
    if (game_list->list.cursor >= game_list->list.count)
        game_list->list.cursor = 0;
    for (int i = 0; i < game_list->list.count; i++)
        if (game_list->games.items[i].id == chosen)
            game_list->list.cursor = i;
}

static int64_t advance(struct scene *scene, int64_t now_us)
{
    struct game_list *game_list = (struct game_list *)scene;
    if (now_us >= game_list->refresh_at_us) {
        refresh(game_list);
        game_list->refresh_at_us = now_us + REFRESH_US;
    }
    return game_list->refresh_at_us;
}

static void handle(struct scene *scene, const struct event *event, int64_t now_us)
{
    (void)now_us;
    struct game_list *game_list = (struct game_list *)scene;
    const enum list_action action = list_handle(&game_list->list, scene, game_list->session, event);
    if (action != LIST_NONE)
        game_list->error.message[0] = '\0';
    if (action == LIST_CHOOSE && game_list->games.count) {
        struct scene *game =
            spectator_new(chosen_id(game_list), game_list->session, &game_list->error);
        if (game)
            stack_push(game_list->stack, game, NULL, NULL);
    }
}

static void draw(struct scene *scene, struct canvas *canvas)
{
    struct game_list *game_list = (struct game_list *)scene;
    const struct rect area = dialog_page(
        canvas, ACTIVITY_COLS, "LIVE GAMES", &game_list->error,
        game_list->games.count ? "{Up Down} move   {Enter} watch   {q} back" : "{q} back");
    if (game_list->games.count == 0)
        canvas_paragraph(canvas, area, ink(COLOUR_DEFAULT),
                         "Nobody is playing. Games are listed here as they begin.");
    const int name_cols = activity_name_cols(&game_list->games);
    list_place(&game_list->list, canvas, area);
    for (int i = 0; i < game_list->list.count; i++) {
        struct canvas row = list_row(&game_list->list, canvas, i);
        activity_draw_player(&game_list->games.items[i], name_cols, i == game_list->list.cursor,
                             &row);
    }
    list_draw_help(&game_list->list, canvas);
}

static void destroy(struct scene *scene)
{
    broadcast_list_free(&((struct game_list *)scene)->games);
    free(scene);
}

struct scene *game_list_new(struct session *session)
{
    static const struct scene_type type = {
        .handle = handle, .advance = advance, .draw = draw, .destroy = destroy};
    struct game_list *game_list = memory_new(1, sizeof *game_list);
    game_list->scene = (struct scene){.type = &type, .mouse = MOUSE_BUTTONS};
    game_list->stack = stack_new();
    game_list->session = session;
    game_list->list = list_new(0, any_row, NULL);
    refresh(game_list);
    stack_push(game_list->stack, &game_list->scene, NULL, NULL);
    return game_list->stack;
}
