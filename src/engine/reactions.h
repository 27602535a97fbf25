/* Handlers for keys that several studies share. Each returns the reaction for act() to give. */
#ifndef ENGINE_REACTIONS_H
#define ENGINE_REACTIONS_H

#include "engine/knob.h"
#include "engine/study.h"

/* `by` is 1 or -1. Pages have different coordinates, so zoom and pan are reset. */
static inline enum study_reaction react_turn_page(const struct study_action *action, int by,
                                                  int pages)
{
    action->view->page = (action->view->page + pages + by) % pages;
    action->view->viewport = (struct camera_viewport){0};
    return REACTION_REDRAW;
}

static inline enum study_reaction react_toggle_layer(const struct study_action *action,
                                                     unsigned layer)
{
    action->view->layers ^= layer;
    return REACTION_REDRAW;
}

static inline enum study_reaction react_set(const struct study_action *action, const char *option,
                                            double value)
{
    options_set_number(action->options, option, value, FROM_USER);
    return REACTION_SOLVE;
}

/* Flips a flag, or takes the next of the choices. */
static inline enum study_reaction react_cycle(const struct study_action *action, const char *option)
{
    knob_turn(&(struct study_knob){.option = option}, 1, action->options);
    return REACTION_SOLVE;
}

#endif
