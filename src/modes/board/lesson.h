/* The lesson on tunnelling: one fast step through a thin wall, judged in two ways. */
#ifndef MODES_BOARD_LESSON_H
#define MODES_BOARD_LESSON_H

#include "engine/mode.h"

bool lesson_open(struct subject *subject, struct options *options, struct error *err);

#endif
