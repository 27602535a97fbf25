/* --tunnelling: one fast step through a thin wall, tested at its ends and by a sweep. */
#ifndef MODES_BOARD_TUNNELLING_H
#define MODES_BOARD_TUNNELLING_H

#include "engine/mode.h"

bool tunnelling_open(struct mode_subject *subject, struct options *options, struct error *err);

#endif
