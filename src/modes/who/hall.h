/* Who is playing now and the latest results, for `who`, the list of games to watch and the menu. */
#ifndef MODES_WHO_HALL_H
#define MODES_WHO_HALL_H

#include "canvas/canvas.h"
#include "engine/live/broadcast_reader.h"
#include "engine/storage/result_log.h"

enum { HALL_COLS = 72, HALL_REFRESH_US = 2000000 };

struct hall {
    struct broadcast_list players; /* those in a game, and those who wait for a race */
    struct result_log latest;
    time_t now;
};

struct hall hall_load(const struct session *session);
void hall_free(struct hall *hall);

/* Whether others are to be expected: in a kiosk, or in the state folder of a server. */
bool hall_is_shared(const struct session *session);

/* "playing", "paused" or "waiting". */
const char *hall_state_name(const struct broadcast_status *player);

/* The width of the longest name, within reason, and a player on the first row of the canvas. */
int hall_name_cols(const struct broadcast_list *players);
void hall_draw_player(const struct broadcast_status *player, int name_cols, bool is_marked,
                      struct canvas *row);

/* All of it as lines, one of which is drawn on the first row of the canvas. */
int hall_line_count(const struct hall *hall);
void hall_draw_line(const struct hall *hall, int line, struct canvas *row);

/* Names and results alone, in two columns. */
int hall_brief_rows(const struct hall *hall);
void hall_draw_brief(const struct hall *hall, struct canvas *canvas);

#endif
