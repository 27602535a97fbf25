/* Prompts, boxes and notices, drawn over a game or in a menu. */
#ifndef ENGINE_DIALOG_H
#define ENGINE_DIALOG_H

#include "canvas/canvas.h"

/*
 * A prompt has its keys in braces, "{p} pause", and they are drawn highlighted. The first of these
 * returns its width; the second draws it, and returns the column after it.
 */
int dialog_prompt_cols(const char *prompt);
int dialog_prompt(struct canvas *canvas, int x, int y, const char *prompt);

/* Where it is too long, its first items are left out. Three spaces come between items. */
void dialog_centre_prompt(struct canvas *canvas, int y, const char *prompt);

/* Clears and frames a box in the middle of `area`, if it fits there. Returns its inside. */
struct canvas dialog_open(struct canvas *canvas, struct rect area, int cols, int rows);

/* Shows the message, unless it is empty, over the top rows. Returns how many it took. */
int dialog_notice(struct canvas *canvas, const struct error *notice);

/* Draws a page's title, notice and prompt. Returns the area between them, `cols` wide at most. */
struct rect dialog_page(struct canvas *canvas, int cols, const char *title,
                        const struct error *notice, const char *prompt);

#endif
