/* An alphabet says which symbols of a grid are walls. Every way to divide the commonest symbols
 * into wall and floor is scored, by how people use those symbols and by how plausible a maze
 * results. */
#ifndef FORMATS_MAZE_TEXT_ALPHABET_H
#define FORMATS_MAZE_TEXT_ALPHABET_H

#include "formats/maze_text/metadata.h"
#include "formats/maze_text/symbol_grid.h"

struct alphabet {
    struct symbol_set walls;
    struct symbol_set material; /* the common symbols, wall or floor, which cannot be marks */
    double odds;                /* as a logarithm */
    bool is_usual;              /* all its walls and floor are the usual ones */
    bool is_named;              /* it comes from --walls */
    const char *doubt;          /* why this is hardly a maze, or null */
};

/* Gives the likeliest alphabet and, if there is one, the likeliest in which the first one's
 * commonest wall is floor. Returns how many it gave. */
size_t alphabets_propose(const struct symbol_grid *grid, const struct metadata *metadata,
                         struct alphabet alphabets[2]);

/* The one that --walls names. */
struct alphabet alphabet_named(const struct symbol_grid *grid, const char *walls);

/* Writes the symbols of the set that are on the grid, the commonest first, with `separator`
 * between them. Returns how many there are, though not all may fit. */
int alphabet_list(const struct symbol_grid *grid, const struct symbol_set *set,
                  const char *separator, char *text, size_t size);

#endif
