/*
 * Proposes homotopy classes, the most promising first. A class is one way round the obstacles: a
 * choice of the side on which each is passed. A rough model of a run gives each edge of the roadmap
 * a time. The real times of the classes that were tried correct the model on their edges, and
 * unused edges are assumed to be quicker than it says. So both new classes and variations of the
 * best are proposed, until none that is left could beat it.
 */
#ifndef SIM_BOARD_HOMOTOPY_H
#define SIM_BOARD_HOMOTOPY_H

#include "sim/board/board.h"
#include "sim/board/path.h"
#include "sim/board/space.h"

struct homotopy_search;

/* For routes up to about `longest` in length. Null if the board has too many obstacles. */
struct homotopy_search *homotopy_search_new(const struct board_space *space, struct vec2 start,
                                            struct vec2 goal, const struct board_limits *limits,
                                            double longest);
void homotopy_search_free(struct homotopy_search *search);

/* The taut path of a class not yet proposed. False if none is likely to beat `time`. */
bool homotopy_search_next(struct homotopy_search *search, double time, struct board_path *path);

/* Reports the optimised time of the last class proposed, or INFINITY if optimising failed. */
void homotopy_search_report(struct homotopy_search *search, double time);

/* The steps taken in searching so far. */
size_t homotopy_search_work(const struct homotopy_search *search);

#endif
