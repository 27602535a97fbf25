/* What every level with medals must hold to, in whichever game. */
#ifndef ARCADE_MEDALS_H
#define ARCADE_MEDALS_H

#include <stdbool.h>

/*
 * For one level, as in "maze slalom": the still bot earns no medal, nor does any one key, whether
 * it is held, repeated or pressed once, and each such run ends; the novice earns at least bronze if
 * `is_easy`, and never gold; the expert earns gold. With `seeds` above 0, for each --seed up to it.
 */
void assert_medals_are_fair(const char *command, bool is_easy, int seeds);

/* The same for each built-in level that has medals. The first three are the easy ones. */
void assert_all_medals_are_fair(const char *mode, int seeds);

#endif
