/* Tries the ways to read a picture, and ranks the candidates that they give. */
#ifndef FORMATS_MAZE_PICTURE_CANDIDATE_SEARCH_H
#define FORMATS_MAZE_PICTURE_CANDIDATE_SEARCH_H

#include "formats/maze_picture/ranking.h"

struct candidate_request {
    struct point given[2]; /* ends that the user gave, which should be floor */
    size_t given_count;
    bool wants_all; /* otherwise ways that could not come near the best are not tried */
};

/* `image` is opaque. The result may be empty, and the caller releases it. */
struct picture_ranking candidate_search(const struct image *image,
                                        const struct candidate_request *request);

#endif
