/* A candidate is one way to read a picture, from its floor to its ends and its score. Positions are
 * pixels of the working picture, which may be a reduced one. */
#ifndef FORMATS_MAZE_PICTURE_CANDIDATE_H
#define FORMATS_MAZE_PICTURE_CANDIDATE_H

#include "formats/maze_picture/picture_marks.h"
#include "sim/maze/blobs.h"
#include "sim/maze/search.h"

enum { MOST_GAPS = 16 };

/* An opening in the outer wall. */
struct picture_gap {
    struct point middle;
    double width;
};

/* How the ends were found, from the surest way down. */
enum ends_evidence {
    ENDS_SHOWN,  /* marks or gaps show both */
    ENDS_HINTED, /* uncoloured dots show them, or two marks among many */
    ENDS_STUBS,  /* corridors run out through the outer wall into padding of its colour */
    ENDS_MIDDLE, /* one is shown, and the other is the middle or the far corner */
    ENDS_CORNERS,
    ENDS_UNKNOWN
};

struct picture_end {
    struct point at;
    const char *reason; /* null if it is unknown */
};

struct picture_candidate {
    char description[120]; /* of the choices that made it: "black walls on white, unevenly lit" */

    struct grid inside; /* the outer wall and all within it */
    struct grid floor;  /* the part of that which is not wall */
    struct blobs parts; /* of the floor; all are chosen but mere dents in the outline */
    struct widths widths;
    struct picture_marks marks;         /* in other colours */
    struct picture_marks spots, arrows; /* in the walls' colour: inside, and across the outline */
    bool has_light_walls, has_tiles;
    bool had_cracks;   /* narrow openings in its walls were closed */
    bool follows_wall; /* its outline follows the outer wall, and is not just a box */

    struct picture_gap gaps[MOST_GAPS]; /* in reading order */
    size_t gap_count;                   /* which may be more than are kept */
    size_t opening_count; /* gaps, counting those that lead to small parts of the floor */
    double wall_share;    /* of the outline */

    struct picture_end start, goal;
    enum ends_evidence evidence;
    char ends_fault[200];
    double missed_marks;   /* a penalty for marks outside the outline and not at a gap */
    const char *ends_note; /* or null */

    bool is_framed; /* another wall runs round it; only worked out if it is not joined */
    bool is_joined; /* the ends are known, and in one part of the floor */
    struct grid_path route;
    double score;
    double ends_factor; /* the part of the score that is for its ends */
    const char *doubt;  /* its worst factor, in words for the user */
};

/* The three stages, in order. They are in gaps.c, ends.c and score.c. */
void candidate_find_gaps(struct picture_candidate *candidate);
void candidate_find_ends(struct picture_candidate *candidate);
void candidate_score(struct picture_candidate *candidate);

/* Sets `route`, which stays empty unless the ends are joined. */
void candidate_find_route(struct picture_candidate *candidate);

/* For a maze whose padding has the colour of its walls, so that no gap shows: finds the corridors
 * that stick out of the rest. False unless there are two. */
bool candidate_find_stubs(const struct picture_candidate *candidate, struct point stubs[2]);

/* Whether most of the smaller floor of the two is floor in the other too. */
bool candidates_agree_on_floor(const struct picture_candidate *a,
                               const struct picture_candidate *b);

/* Whether they agree on the floor, on the ends in either order, and on whether a route joins
 * those. */
bool candidates_give_same_answer(const struct picture_candidate *a,
                                 const struct picture_candidate *b);

void candidate_free(struct picture_candidate *candidate);

#endif
