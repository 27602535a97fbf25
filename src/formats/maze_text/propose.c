#include "formats/maze_text/propose.h"

#include <stdio.h>
#include <string.h>

#include "formats/maze_text/cell_codes.h"
#include "formats/maze_text/characters.h"
#include "formats/maze_text/lattice.h"
#include "formats/maze_text/readers.h"
#include "formats/maze_text/stated_ends.h"
#include "formats/maze_text/symbol_grid_reader.h"

/* Differences between the odds of two alphabets, as logarithms. */
static const double CLEAR_ODDS = 0.75;   /* below it, neither is taken unless it is the usual one */
static const double DOUBTFUL_ODDS = 2.5; /* below it, a note names the other */
static const double REMOTE_ODDS = 5.0;   /* above it, the other is not offered */

static void propose(struct maze_file *file, struct maze_reading *reading,
                    const struct metadata *metadata, double score)
{
    stated_ends_apply(metadata, reading);
    metadata_report(metadata, reading);
    reading->score = score;
    maze_file_propose(file, reading);
}

void propose_cell_walls(struct maze_file *file, const struct cell_walls *cells,
                        const struct metadata *metadata)
{
    struct maze_reading reading = {.format = MAZE_CELL_WALLS};
    struct metadata of_cells = *metadata;
    cell_walls_build(&reading, cells);
    of_cells.order = metadata->order ? metadata->order : ORDER_X_FIRST;
    propose(file, &reading, &of_cells, 1.0);
}

static bool has_contest_size(const struct maze *maze)
{
    return maze->width == maze->height && (maze->width == 16 || maze->width == 32);
}

static bool propose_lattice(struct maze_file *file, const struct symbol_grid *grid,
                            const struct metadata *metadata, const struct maze_request *request,
                            struct error *err)
{
    const bool is_solid = request->walls || !symbol_grid_has_strokes(grid);
    struct alphabet alphabets[2];
    if (request->walls)
        alphabets[0] = alphabet_named(grid, request->walls);
    else if (is_solid)
        alphabets_propose(grid, metadata, alphabets);

    struct maze_reading reading = {0};
    if (!lattice_read(&reading, grid, is_solid ? &alphabets[0].walls : NULL, request->given, err)) {
        maze_reading_free(&reading);
        return false;
    }
    const bool is_contest = reading.gaps.count == 0 &&
                            (lattice_has_round_posts(grid) || has_contest_size(&reading.maze));
    if (request->format == MAZE_MICROMOUSE || (request->format == MAZE_AUTO && is_contest))
        reading.format = MAZE_MICROMOUSE;
    propose(file, &reading, metadata, 1.0);
    return true;
}

static void note_rival(struct maze_reading *reading, const struct symbol_grid *grid,
                       const struct alphabet *rival)
{
    char list[48];
    struct symbol_set walls = rival->walls;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        walls.has[symbol] &= grid->counts[symbol] > 1;
    alphabet_list(grid, &walls, " ", list, sizeof list);
    maze_reading_note(reading, "It could also be a maze with walls of %s; --reading 2 takes that.",
                      list);
}

/* `notes` holds what has been noted so far. */
static bool propose_characters(struct maze_file *file, struct symbol_grid *grid,
                               const struct metadata *metadata, const struct maze_request *request,
                               struct maze_reading *notes, struct error *err)
{
    if (!characters_check_rows(grid, notes, err))
        return false;
    struct alphabet alphabets[2];
    size_t count = 1;
    if (request->walls)
        alphabets[0] = alphabet_named(grid, request->walls);
    else
        count = alphabets_propose(grid, metadata, alphabets);

    const double lead = count > 1 ? alphabets[0].odds - alphabets[1].odds : INFINITY;
    const bool is_clear = lead >= CLEAR_ODDS || alphabets[0].is_usual;
    const bool is_doubtful =
        lead < (count > 1 && alphabets[1].is_usual ? REMOTE_ODDS : DOUBTFUL_ODDS);
    const double score = alphabets[0].doubt ? MAZE_LEAST_SCORE / 2.0 : 0.9;
    for (size_t i = 0; i < (lead < REMOTE_ODDS ? 2U : 1U); i++) {
        struct maze_reading reading = *notes;
        characters_read(&reading, grid, &alphabets[i], request->given);
        if (i == 0 && is_doubtful && !request->picks_reading)
            note_rival(&reading, grid, &alphabets[1]);
        if (i == 0 && !is_doubtful && (alphabets[0].is_usual || alphabets[0].is_named))
            reading.description[0] = '\0';
        if (alphabets[i].doubt)
            snprintf(reading.doubt, sizeof reading.doubt, "%s", alphabets[i].doubt);
        propose(file, &reading, metadata,
                i == 0 || !is_clear ? score : score - 2.0 * MAZE_CLEAR_LEAD);
    }
    return true;
}

/* Round posts and underlines would leave holes in the walls if they were read as characters. */
static bool must_be_lattice(const struct symbol_grid *grid)
{
    return lattice_has_round_posts(grid) ||
           (grid->counts['|'] > 2 && grid->counts['_'] > grid->counts['-'] + 2);
}

/* A drawing with several posts along its top was probably meant as a lattice, so the reason why it
 * is not one is worth telling. */
static void note_irregular(struct maze_reading *notes, const struct symbol_grid *grid,
                           const struct error *reason)
{
    const size_t place = strlen(grid->rows[0].line->path) + 1;
    if (symbol_row_count(grid->rows, '+') >= 3 && grid->counts['|'] > 0 &&
        place < strlen(reason->message))
        maze_reading_note(notes, "Read as characters, because of line %.150s.",
                          reason->message + place);
}

/*
 * Refuses what would be misread as characters: slanting walls, and several mazes one above another.
 */
static bool check_kind(const struct symbol_grid *grid, const struct metadata *metadata,
                       struct error *err)
{
    const size_t area = (size_t)grid->width * (size_t)grid->height;
    if (20 * grid->counts['/'] > area && 20 * grid->counts['\\'] > area)
        return line_error(grid->rows[0].line, err,
                          "walls that slant are not read in text; give a picture of the maze, or "
                          "name the walls with --walls");
    for (int parts = 2; parts <= grid->height / 2; parts++)
        if (grid->height % parts == 0 &&
            metadata_states_size(metadata, grid->width, grid->height / parts))
            return line_error(grid->rows[grid->height / parts].line, err,
                              "by the size that the file gives, a second maze starts here; keep "
                              "one to a file");
    return true;
}

bool propose_symbol_grid(struct maze_file *file, struct symbol_grid *grid,
                         const struct metadata *metadata, const struct maze_request *request,
                         struct error *err)
{
    const enum maze_format format = request->format;
    const bool is_auto = format == MAZE_AUTO && !request->walls;
    struct cell_walls cells;
    if ((is_auto || format == MAZE_CELL_WALLS) && cell_codes_read(&cells, grid, metadata)) {
        propose_cell_walls(file, &cells, metadata);
        cell_walls_free(&cells);
        return true;
    }
    if (format == MAZE_CELL_WALLS)
        return line_error(grid->rows[0].line, err,
                          "these are not codes for walls that neighbouring cells agree about");
    if (format != MAZE_AUTO && format != MAZE_CHARACTERS)
        return propose_lattice(file, grid, metadata, request, err);

    struct maze_reading notes = {0};
    if (is_auto && symbol_grid_has_strokes(grid)) {
        if (propose_lattice(file, grid, metadata, request, err))
            return true;
        if (must_be_lattice(grid))
            return false;
        note_irregular(&notes, grid, err);
    }
    if (grid->has_two_halves)
        maze_reading_note(&notes,
                          "The rows above and below the blank line were taken as one maze.");
    return (!is_auto || check_kind(grid, metadata, err)) &&
           propose_characters(file, grid, metadata, request, &notes, err);
}

bool maze_propose_text(struct maze_file *file, const struct maze_source *source, struct error *err)
{
    struct symbol_grid grid;
    struct metadata metadata = {0};
    bool ok = symbol_grid_read(&grid, source->text, source->request->walls, err);
    if (ok && grid.second_maze_line > 0)
        snprintf(metadata.remark, sizeof metadata.remark,
                 "A second maze starts on line %d; the first was taken.", grid.second_maze_line);
    ok = ok && metadata_read(&metadata, source->text, grid.first_line, grid.last_line, err) &&
         propose_symbol_grid(file, &grid, &metadata, source->request, err);
    symbol_grid_free(&grid);
    return ok;
}
