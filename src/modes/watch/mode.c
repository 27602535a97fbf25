#include "modes/watch/mode.h"

#include <strings.h>

#include "engine/launch.h"
#include "engine/live/broadcast_reader.h"
#include "modes/watch/game_list.h"
#include "modes/watch/spectator.h"

/* Of several games of one player, one being played comes first, then one paused, then one over.
 * That last is still worth opening, as the player's next game will follow it. */
static struct scene *watch_player(const char *player, struct session *session, struct error *err)
{
    struct broadcast_list broadcasts = broadcast_list_all(session);
    const struct broadcast_status *found = NULL;
    for (size_t i = 0; i < broadcasts.count; i++) {
        const struct broadcast_status *broadcast = &broadcasts.items[i];
        if (broadcast->state <= BROADCAST_OVER && strcasecmp(broadcast->player, player) == 0 &&
            (!found || broadcast->state < found->state))
            found = broadcast;
    }
    struct scene *scene = found ? spectator_new(found->id, session, err) : NULL;
    if (!found)
        error_set(err, "%s is not playing now; 'watch' with no name lists who is", player);
    broadcast_list_free(&broadcasts);
    return scene;
}

static struct scene *show(struct launch *launch, struct session *session, struct error *err)
{
    if (launch->word_count > 0)
        return watch_player(launch->words[0], session, err);
    struct broadcast_list games = broadcast_list_games(session);
    struct scene *scene =
        games.count == 1 ? spectator_new(games.items[0].id, session, err) : game_list_new(session);
    broadcast_list_free(&games);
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
