/* The entry of three initials, by typing or with the arrows. */
#ifndef ENGINE_RUNNER_INITIALS_H
#define ENGINE_RUNNER_INITIALS_H

#include "engine/event.h"
#include "engine/storage/score_table.h"

struct initials {
    char text[SCORE_INITIALS + 1]; /* always three of SCORE_ALPHABET */
    int cursor;                    /* past the last once all are typed */
    bool is_edited;
};

/* Beside the letters and digits themselves. */
extern const struct key_spec initials_keys[];

/* Starts from the first letters and digits of `suggestion`, which may be null. */
struct initials initials_new(const char *suggestion);

/* True when the player has finished. */
bool initials_handle(struct initials *initials, const struct event *event);

/* Takes two rows from `y`, centred. */
void initials_draw(const struct initials *initials, struct canvas *canvas, int y);

#endif
