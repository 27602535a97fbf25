/* Adjusts the predicted state that is drawn on a link with a long delay. See engine/game.h. */
#ifndef MODES_CENTIPEDE_PREDICTION_H
#define MODES_CENTIPEDE_PREDICTION_H

void centipede_ease(void *shown, const void *certain, const void *before, int ticks);

void centipede_avert(void *shown);

#endif
