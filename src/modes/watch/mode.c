#include "modes/watch/mode.h"

#include <strings.h>

#include "engine/launch.h"
#include "engine/live/posts.h"
#include "modes/watch/chooser.h"
#include "modes/watch/spectator.h"

/* Of several games of one player, one that is moving. Null if there is none. */
static const struct post_status *game_of(const struct posts *games, const char *player)
{
    const struct post_status *found = NULL;
    for (const struct post_status *game = games->items; game < games->items + games->count; game++)
        if (strcasecmp(game->player, player) == 0 && (!found || game->state == POST_PLAYING))
            found = game;
    return found;
}

static struct scene *show(struct launch *launch, struct session *session, struct error *err)
{
    const char *player = launch->word_count ? launch->words[0] : NULL;
    struct posts games = posts_list_games(session);
    const struct post_status *game = player             ? game_of(&games, player)
                                     : games.count == 1 ? games.items
                                                        : NULL;
    struct scene *scene = NULL;
    if (game)
        scene = spectator_new(game->id, session, err);
    else if (!player)
        scene = chooser_new(session);
    else
        error_set(err, "%s is not playing now; 'watch' with no name lists who is", player);
    posts_free(&games);
    return scene;
}

const struct mode watch_mode = {
    .name = "watch",
    .operands = "[NAME]",
    .summary = "watch a game that someone is playing now",
    .most_operands = 1,
    .has_word_operands = true,
    .menu_items = (const struct menu_item[]){{MENU_WATCH, "Live games", NULL, NULL, NULL}, {0}},
    .show = show,
};
