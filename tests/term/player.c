#include "term/player.h"

#include <stdlib.h>
#include <string.h>

enum { GUN_ZONE_TOP = 18, FIELD_COLS = 62 };

struct point player_gun(struct pty *pty)
{
    for (int y = pty->screen->rows - 1; y >= GUN_ZONE_TOP; y--) {
        uint32_t left = 0;
        for (int x = 0; x < FIELD_COLS; x++) {
            const uint32_t right = pty_screen_cell(pty->screen, x, y).chars[0];
            if ((left == '/' && right == '\\') || (left == U'▟' && right == U'▙'))
                return (struct point){x - 1, y};
            left = right;
        }
    }
    return (struct point){-1, -1};
}

long player_score(struct pty *pty)
{
    const char *label = strstr(pty_text(pty), "SCORE ");
    return label ? strtol(label + strlen("SCORE"), NULL, 10) : -1;
}

bool player_gun_is_at(struct pty *pty, const void *cell)
{
    const struct point gun = player_gun(pty), *wanted = cell;
    return gun.x == wanted->x && gun.y == wanted->y;
}

bool player_gun_is_left_of(struct pty *pty, const void *column)
{
    const int x = player_gun(pty).x;
    return x >= 0 && x < *(const int *)column;
}

bool player_gun_is_right_of(struct pty *pty, const void *column)
{
    return player_gun(pty).x > *(const int *)column;
}

bool player_has_beaten(struct pty *pty, const void *score)
{
    return player_score(pty) > *(const long *)score;
}

bool player_start_game(struct pty *pty)
{
    if (!pty_wait_for_text(pty, "to play"))
        return false;
    pty_type(pty, "\r");
    return pty_wait_for_text(pty, "SCORE") && pty_wait(pty, player_gun_is_right_of, &(int){0});
}
