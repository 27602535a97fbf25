/* Makes a game that was played ahead, for a far link, fit to be shown. See game.h. */
#ifndef MODES_CENTIPEDE_EASING_H
#define MODES_CENTIPEDE_EASING_H

void centipede_ease(void *shown, const void *certain, const void *before, int ticks);

void centipede_avert(void *shown);

#endif
