/* A rectangle of whole cells. */
#ifndef SIM_MAZE_CELL_BOX_H
#define SIM_MAZE_CELL_BOX_H

#include <stdbool.h>

#include "base/maths.h"
#include "base/vec2.h"

/* The cells from `low` to `high`, both included. */
struct cell_box {
    struct point low, high;
};

static inline int cell_box_width(struct cell_box box)
{
    return box.high.x - box.low.x + 1;
}

static inline int cell_box_height(struct cell_box box)
{
    return box.high.y - box.low.y + 1;
}

static inline int cell_box_side(struct cell_box box)
{
    return max_int(cell_box_width(box), cell_box_height(box));
}

static inline struct vec2 cell_box_centre(struct cell_box box)
{
    return vec2(0.5 * (box.low.x + box.high.x), 0.5 * (box.low.y + box.high.y));
}

static inline struct cell_box cell_box_grown(struct cell_box box, int margin)
{
    return (struct cell_box){{box.low.x - margin, box.low.y - margin},
                             {box.high.x + margin, box.high.y + margin}};
}

static inline struct cell_box cell_box_union(struct cell_box a, struct cell_box b)
{
    return (struct cell_box){{min_int(a.low.x, b.low.x), min_int(a.low.y, b.low.y)},
                             {max_int(a.high.x, b.high.x), max_int(a.high.y, b.high.y)}};
}

static inline bool cell_box_contains(struct cell_box outer, struct cell_box inner)
{
    return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y &&
           outer.high.x >= inner.high.x && outer.high.y >= inner.high.y;
}

static inline bool cell_boxes_meet(struct cell_box a, struct cell_box b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

#endif
