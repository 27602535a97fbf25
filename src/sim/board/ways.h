/*
 * Proposes ways round the obstacles, the most promising first. A rough model of a run gives each
 * edge of the roadmap a time. What the proposed ways really take corrects the model on their edges,
 * and edges that no way has used get the benefit of the doubt. So whole new ways are tried, and so
 * are changes to the best one, until nothing that is left could beat it.
 */
#ifndef SIM_BOARD_WAYS_H
#define SIM_BOARD_WAYS_H

#include "sim/board/board.h"
#include "sim/board/path.h"
#include "sim/board/space.h"

struct board_ways;

/* Of ways up to about `longest`. Null if the board has too many obstacles. */
struct board_ways *board_ways_new(const struct space *space, struct vec2 start, struct vec2 goal,
                                  const struct board_limits *limits, double longest);
void board_ways_free(struct board_ways *ways);

/* The taut path of a way not yet proposed. False if none is likely to beat `time`. */
bool board_ways_next(struct board_ways *ways, double time, struct path *path);

/* What the last way took, or INFINITY if that could not be found out. */
void board_ways_report(struct board_ways *ways, double time);

/* The steps taken in searching so far. */
size_t board_ways_work(const struct board_ways *ways);

#endif
