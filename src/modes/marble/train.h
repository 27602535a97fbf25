/* `cellcade marble --train FILE`: evolving a network, with its learning curve. */
#ifndef MODES_MARBLE_TRAIN_H
#define MODES_MARBLE_TRAIN_H

#include "engine/mode.h"

/* `input` is the level that the command was given, or its default level, or null. */
bool marble_train_open(struct mode_subject *subject, const struct input *input,
                       const struct options *options, struct error *err);

#endif
