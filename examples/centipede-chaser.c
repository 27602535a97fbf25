/*
 * A Centipede player that keeps firing, and stays under the lowest creature.
 *
 *     cc -o centipede-chaser centipede-chaser.c
 *     cellcade centipede --program ./centipede-chaser
 *
 * Each line read is the state as JSON, in pixels with y upwards. The answer is "dx dy fire".
 * A better player would use a JSON library, and get out of the spider's way.
 */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The number after the next `key`. */
static long number_after(const char *text, const char *key)
{
    const char *found = strstr(text, key);
    return found ? strtol(found + strlen(key), NULL, 10) : 0;
}

static long step_towards_prey(const char *gun, const char *creatures)
{
    const char *end = strchr(creatures, ']');
    const long gun_x = number_after(gun, "\"x\":");
    long prey_x = gun_x;
    long prey_y = LONG_MAX;

    for (const char *at = strchr(creatures, '{'); at && at < end; at = strchr(at + 1, '{')) {
        const long y = number_after(at, "\"y\":");
        if (y < prey_y) {
            /* A shot climbs 7 pixels a tick, so aim at where the creature will be. */
            prey_x = number_after(at, "\"x\":") + number_after(at, "\"dx\":") * y / 7;
            prey_y = y;
        }
    }
    return prey_x - gun_x; /* the gun takes at most 4 of it */
}

int main(void)
{
    static char line[1 << 17];
    while (fgets(line, sizeof line, stdin)) {
        const char *gun = strstr(line, "\"gun\"");
        const char *creatures = strstr(line, "\"creatures\"");
        printf("%ld 0 1\n", gun && creatures ? step_towards_prey(gun, creatures) : 0);
        fflush(stdout); /* or the answer would wait in a buffer */
    }
    return 0;
}
