/* The part of `cellcade maze` in which a micromouse explores: --mouse and --program. */
#ifndef MODES_MOUSE_MODE_H
#define MODES_MOUSE_MODE_H

#include "engine/mode.h"

extern const struct option_spec mouse_options[];

bool mouse_is_wanted(const struct options *options);

/* Each is as a mode's open(). Of many inputs, those that are no maze are passed over. */
bool mouse_open(struct mode_subject *subject, const struct input *input, struct options *options,
                struct error *err);
bool mouse_open_many(struct mode_subject *subject, const struct input *inputs, size_t count,
                     struct options *options, struct error *err);

#endif
