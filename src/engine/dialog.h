/* Lines and boxes that speak to the player, over a game or in a menu. */
#ifndef ENGINE_DIALOG_H
#define ENGINE_DIALOG_H

#include "canvas/canvas.h"

/* In a prompt, keys are picked out by braces: "{p} pause". These give or take its length. */
int dialog_prompt_cols(const char *prompt);
int dialog_prompt(struct canvas *canvas, int x, int y, const char *prompt);

/* Where it is too long, its first items are left out. Three spaces come between items. */
void dialog_centre_prompt(struct canvas *canvas, int y, const char *prompt);

/* Clears and frames a box in the middle of `area`, if it fits there. Returns its inside. */
struct canvas dialog_open(struct canvas *canvas, struct rect area, int cols, int rows);

/* Shows a trouble, if the message is not empty, over the top rows. Returns how many. */
int dialog_notice(struct canvas *canvas, const struct error *notice);

/* A whole screen with a title, any notice and a prompt. Returns the rest, `cols` wide at most. */
struct rect dialog_page(struct canvas *canvas, int cols, const char *title,
                        const struct error *notice, const char *prompt);

#endif
