#include "modes/race/mode.h"

#include "engine/launch.h"
#include "modes/race/race.h"

static struct scene *show(struct launch *launch, struct session *session, struct error *err)
{
    return race_new(launch->word_count ? launch->words[0] : NULL, session, err);
}

static const struct menu_item menu_items[] = {
    {MENU_PLAY, "Race", NULL, NULL,
     "start the same game of Centipede as another player, and see how they are doing"},
    {0},
};

const struct mode race_mode = {
    .name = "race",
    .operands = "[NAME]",
    .summary = "race NAME, or whoever comes, at one game of Centipede",
    .most_operands = 1,
    .has_word_operands = true,
    .menu_items = menu_items,
    .show = show,
};
