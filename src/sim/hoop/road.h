/* The road of the slalom. A place is a distance along its middle, and an offset to the right. */
#ifndef SIM_HOOP_ROAD_H
#define SIM_HOOP_ROAD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ROAD_HALF_WIDTH 3.5
#define ROAD_VERGE 1.0 /* of grass on each side; beyond it is the ditch */
#define ROAD_STONE_WIDTH 1.0

/* A length of road that is the same throughout. */
struct road_stretch {
    double from, to;
    double curvature; /* 1/m, positive to the right */
    double descent;   /* metres of fall for each metre along */
    double wind;      /* m/s² to the right */
    bool is_icy;
};

struct road_mark {
    enum road_mark_kind { ROAD_GATE, ROAD_STONE } kind;
    double along, offset, width;
};

/* All zeros is a road of no length. */
struct road {
    struct road_stretch *stretches;
    size_t stretch_count, stretch_capacity;
    struct road_mark *marks; /* in order */
    size_t mark_count, mark_capacity;
};

/* Adds `length` metres like `stretch`, whose ends are ignored. */
void road_extend(struct road *road, struct road_stretch stretch, double length);

/* Puts a mark where the road now ends. */
void road_add_mark(struct road *road, enum road_mark_kind kind, double offset, double width);

struct road road_generate(uint64_t seed);
void road_free(struct road *road);

double road_length(const struct road *road);
int road_gate_count(const struct road *road);

/* Beyond an end, the stretch at that end. The road must have some length. */
const struct road_stretch *road_stretch_at(const struct road *road, double along);

/* How far the middle at `to` lies to the right of the tangent at `from`, for gentle bends. */
double road_lateral_shift(const struct road *road, double from, double to);

uint64_t road_hash(const struct road *road);

#endif
