/* One way to read a picture, while it is being judged. Positions are in the working picture. */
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

/* What the ends rest on, from the surest down. */
enum ends_evidence {
    ENDS_SHOWN,  /* marks or gaps show both */
    ENDS_HINTED, /* plain dots do, or two marks among many */
    ENDS_STUBS,  /* corridors run out through the outer wall into padding of its colour */
    ENDS_MIDDLE, /* one is shown, and the other is the middle or the far corner */
    ENDS_CORNERS,
    ENDS_UNKNOWN
};

struct picture_end {
    struct point at;
    const char *reason; /* null if it is unknown */
};

struct candidate {
    char description[120]; /* of the choices that made it: "black walls on white, unevenly lit" */

    struct grid inside; /* the outer wall and all within it */
    struct grid floor;  /* the part of that which is not wall */
    struct blobs parts; /* of the floor. Those that are chosen are more than dents in the outline */
    struct widths widths;
    struct picture_marks marks;         /* in other colours */
    struct picture_marks spots, arrows; /* in the walls' colour: inside, and across the outline */
    bool has_light_walls, has_tiles;
    bool had_cracks;   /* which were closed */
    bool follows_wall; /* its outline does, and is not just a box */

    struct picture_gap gaps[MOST_GAPS]; /* in reading order */
    size_t gap_count;                   /* which may be more than are kept */
    size_t opening_count;               /* those of lesser parts of the floor too */
    double wall_share;                  /* of the outline */

    struct picture_end start, goal;
    enum ends_evidence evidence;
    char ends_fault[200];
    double missed_marks;   /* that lie outside the outline, and not at one of two gaps */
    const char *ends_note; /* or null */

    bool is_framed; /* more walls run round it, a corridor away; known only if it is not joined */
    bool is_joined; /* the ends are known, and in one part of the floor */
    struct grid_path route;
    double score;
    double ends_factor; /* the part of the score that is for its ends */
    const char *doubt;  /* its weakest point */
};

/* The stages, in their order. */
void candidate_find_gaps(struct candidate *candidate);
void candidate_find_ends(struct candidate *candidate);
void candidate_score(struct candidate *candidate);

/* Sets `route`, which stays empty unless the ends are joined. */
void candidate_find_route(struct candidate *candidate);

/* The two places where corridors reach out of a closed maze, if there are two. */
bool candidate_find_stubs(const struct candidate *candidate, struct point stubs[2]);

/* Whether most of the smaller floor of the two is floor in the other too. */
bool candidates_agree_on_floor(const struct candidate *a, const struct candidate *b);

/* Whether they agree on the floor, on the ends in either order, and on whether a route joins
 * those. */
bool candidates_give_same_answer(const struct candidate *a, const struct candidate *b);

void candidate_free(struct candidate *candidate);

#endif
