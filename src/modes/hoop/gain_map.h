/* Which gains are stable, over Kp and Kd, for the first run's hoop, Ki and present speed. */
#ifndef MODES_HOOP_GAIN_MAP_H
#define MODES_HOOP_GAIN_MAP_H

#include "modes/hoop/result.h"

/* The camera's world is the logarithms of Kp and Kd. */
struct camera hoop_draw_gain_map(struct drawing *drawing, struct rect area,
                                 const struct hoop_result *result, const struct study_view *view);

/* The gains at a point of that world. */
struct pid_gains hoop_gain_map_gains(struct vec2 point, double ki);

#endif
