/* Who is playing now and the latest results, for `who`, the list of games to watch and the menu. */
#ifndef MODES_WHO_ACTIVITY_H
#define MODES_WHO_ACTIVITY_H

#include "canvas/canvas.h"
#include "engine/live/broadcast_reader.h"
#include "engine/storage/result_log.h"

enum { ACTIVITY_COLS = 72, ACTIVITY_REFRESH_US = 2000000 };

struct activity {
    struct broadcast_list players; /* those in a game, and those who wait for a race */
    struct result_log latest;
    time_t now;
};

struct activity activity_load(const struct session *session);
void activity_free(struct activity *activity);

/* Whether other people may be playing: in a kiosk, or in the state folder of a server. */
bool activity_is_shared(const struct session *session);

/* "playing", "paused" or "waiting". */
const char *activity_state_name(const struct broadcast_status *player);

/* The width of the longest name, up to a limit. */
int activity_name_cols(const struct broadcast_list *players);
/* On the first row of the canvas. */
void activity_draw_player(const struct broadcast_status *player, int name_cols, bool is_marked,
                          struct canvas *row);

/* The whole list has so many lines. Each can be drawn on the first row of a canvas. */
int activity_line_count(const struct activity *activity);
void activity_draw_line(const struct activity *activity, int line, struct canvas *row);

/* Names and results alone, in two columns. */
int activity_brief_rows(const struct activity *activity);
void activity_draw_brief(const struct activity *activity, struct canvas *canvas);

#endif
