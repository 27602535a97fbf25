/* Centipede at 80x24, as a player at a test terminal sees it. */
#ifndef TERM_PLAYER_H
#define TERM_PLAYER_H

#include "support/pty.h"

/* Presses Enter at the title, and waits for the gun to appear. */
bool player_start_game(struct pty *pty);

/* The gun's left cell; x is -1 when it is not on the screen. */
struct point player_gun(struct pty *pty);

/* -1 when it is not on the screen. */
long player_score(struct pty *pty);

/* Conditions for pty_wait(). The data is a struct point, an int column, or a long score. */
bool player_gun_is_at(struct pty *pty, const void *cell);
bool player_gun_is_left_of(struct pty *pty, const void *column);
bool player_gun_is_right_of(struct pty *pty, const void *column);
bool player_has_beaten(struct pty *pty, const void *score);

#endif
