#include "modes/menu/mode.h"

#include "engine/list.h"
#include "modes/menu/menu.h"

static struct scene *show(struct launch *launch, struct session *session, struct error *err)
{
    (void)launch;
    (void)err;
    return menu_new(session);
}

const struct mode menu_mode = {
    .name = "menu",
    .operands = "",
    .summary = "choose among every game, view and built-in level",
    .keys = (const struct key_group[]){{"Keys of the menu", list_keys}, {0}},
    .show = show,
};
