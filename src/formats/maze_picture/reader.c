#include "formats/maze_picture/reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "formats/image/decode.h"
#include "formats/maze_picture/candidate_search.h"
#include "formats/maze_picture/direct.h"
#include "formats/maze_picture/edge_colours.h"
#include "formats/maze_picture/given_ends.h"
#include "formats/maze_picture/lighting.h"

enum {
    WORKING_PIXELS = 1100000, /* a photograph is reduced to about so many, */
    LEAST_SPACING = 12,       /* but its corridors to no fewer pixels than this */
};

/* A reading that scores less gets a warning. The second is for one that has no route. */
static const double sure_score = 0.6, sure_score_for_no = 0.75;

bool maze_is_picture(const struct maze_source *source)
{
    const enum maze_format format = source->request->format;
    return maze_format_is_picture(format) || (format == MAZE_AUTO && image_format(source->input));
}

bool maze_is_recoded_picture(const struct maze_source *source)
{
    const struct text *text = source->text;
    return source->request->format == MAZE_AUTO && text->count > 1 && text->lines[0].length == 2 &&
           text->lines[0].text[0] == 'P' && strchr("123", text->lines[0].text[1]);
}

static struct input joined_lines(const struct text *text)
{
    struct input utf8 = {.name = memory_copy_string(text->path)};
    for (size_t i = 0; i < text->count; i++)
        utf8.size += text->lines[i].length + 1;
    utf8.bytes = memory_new(utf8.size + 1, 1);
    unsigned char *end = utf8.bytes;
    for (size_t i = 0; i < text->count; i++) {
        memcpy(end, text->lines[i].text, text->lines[i].length);
        end += text->lines[i].length;
        *end++ = '\n';
    }
    return utf8;
}

static enum maze_format format_of(const struct input *input)
{
    enum maze_format format = MAZE_PNG;
    while (strcmp(maze_format_names[format], image_format(input)) != 0)
        format++;
    return format;
}

/* The factor by which a picture is reduced for the search. A drawing in flat colours is never
 * reduced, so that its lengths are exact. */
static int reduction_of(const struct image *image)
{
    const int most = (int)ceil(sqrt((double)image->width * image->height / WORKING_PIXELS));
    if (most <= 1 || image_is_flat(image))
        return 1;
    return clamp_int(floor_int(edge_colours_find(image).spacing / LEAST_SPACING), 1, most);
}

/* The middle of the pixels that one of the working picture stands for. */
static struct point enlarged(struct point pixel, int factor, const struct image *image)
{
    return (struct point){min_int(pixel.x * factor + factor / 2, image->width - 1),
                          min_int(pixel.y * factor + factor / 2, image->height - 1)};
}

static struct maze_reading reading_of(const struct picture_candidate *candidate,
                                      const struct image *image, int factor,
                                      const struct maze_ends *given)
{

    struct maze_reading reading = {.maze = maze_of_squares(grid_enlarged(
                                       &candidate->floor, factor, image->width, image->height)),
                                   .score = candidate->score,
                                   .corridor = factor * candidate->widths.corridor};
    reading.maze.inside = grid_enlarged(&candidate->inside, factor, image->width, image->height);
    snprintf(reading.description, sizeof reading.description, "%s", candidate->description);
    snprintf(reading.doubt, sizeof reading.doubt,
             "%s; --start X,Y and --goal X,Y would solve it as it is", candidate->doubt);
    if (candidate->evidence == ENDS_UNKNOWN) {
        snprintf(reading.ends_fault, sizeof reading.ends_fault, "%s; give %s",
                 candidate->ends_fault,
                 given->start_reason  ? "--goal X,Y"
                 : given->goal_reason ? "--start X,Y"
                                      : "--start X,Y and --goal X,Y");
        return reading;
    }
    reading.ends = (struct maze_ends){.start = enlarged(candidate->start.at, factor, image),
                                      .start_reason = candidate->start.reason,
                                      .goal_reason = candidate->goal.reason};
    cell_list_add(&reading.ends.goals, enlarged(candidate->goal.at, factor, image));
    if (candidate->score < (candidate->is_joined ? sure_score : sure_score_for_no))
        maze_reading_note(&reading, "This reading is doubtful: %s.", candidate->doubt);
    if (candidate->ends_note && !given->start_reason && !given->goal_reason)
        maze_reading_note(&reading, "%s", candidate->ends_note);
    return reading;
}

static void add_reading(struct maze_file *file, struct maze_reading *reading,
                        enum maze_format format, const struct maze_ends *given)
{
    reading->format = format;
    given_ends_complement(reading, given);
    if (file->picture->is_animated)
        maze_reading_note(reading, "This is the first frame of an animation.");
    maze_file_propose(file, reading);
}

/* Whether the second candidate is too close to the first to choose between them. Two that agree on
 * the floor lose score for the same things, so a smaller lead is enough. */
static bool is_rival(const struct picture_candidate *second, const struct picture_candidate *first)
{
    const double lead = first->score - second->score;
    return lead < (candidates_agree_on_floor(first, second) ? 0.4 : 1.0) * MAZE_CLEAR_LEAD;
}

static void describe_ends(struct maze_reading *reading)
{
    const struct maze_ends *ends = &reading->ends;
    const size_t length = strlen(reading->description);
    if (ends->start_reason)
        snprintf(reading->description + length, sizeof reading->description - length,
                 " from %d,%d to %d,%d", ends->start.x, ends->start.y, ends->goals.cells[0].x,
                 ends->goals.cells[0].y);
}

/* Searches the picture, reduced by `factor`. The caller releases the result. */
static struct picture_ranking rank_candidates(const struct image *picture, int factor,
                                              const struct maze_ends *given, bool wants_all)
{
    struct candidate_request request = {.wants_all = wants_all};
    if (given->start_reason)
        request.given[request.given_count++] =
            (struct point){given->start.x / factor, given->start.y / factor};
    if (given->goal_reason)
        request.given[request.given_count++] =
            (struct point){given->goals.cells[0].x / factor, given->goals.cells[0].y / factor};
    struct image *working = lighting_opaque(picture, factor);
    const struct picture_ranking ranking = candidate_search(working, &request);
    image_free(working);
    return ranking;
}

/* Takes from a candidate as much as candidates_give_same_answer() needs. */
static struct picture_candidate *keep_answer(struct picture_candidate *candidate)
{
    const struct picture_candidate answer = {.floor = candidate->floor,
                                             .widths = candidate->widths,
                                             .start = candidate->start,
                                             .goal = candidate->goal,
                                             .evidence = candidate->evidence,
                                             .is_joined = candidate->is_joined};
    candidate->floor = (struct grid){0};
    return memory_copy(&answer, 1, sizeof answer);
}

/* Adds the best reading. Unless `accepts_rival` is set, it also adds one that is too close to call,
 * so that the file is refused as ambiguous. */
static void add_best_reading(struct maze_file *file, enum maze_format format,
                             const struct maze_ends *given, bool accepts_rival)
{
    const int factor = reduction_of(file->picture);
    struct picture_ranking ranking = rank_candidates(file->picture, factor, given, false);
    const struct picture_candidate *best = ranking.items;
    const bool is_close = ranking.count > 1 && best[0].score - best[1].score < MAZE_CLEAR_LEAD;
    const bool has_rival = is_close && !accepts_rival && is_rival(&best[1], &best[0]);
    for (size_t i = 0; i < ranking.count && i <= has_rival; i++) {
        struct maze_reading reading = reading_of(&best[i], file->picture, factor, given);
        if (has_rival)
            describe_ends(&reading);
        else if (is_close)
            maze_reading_note(&reading,
                              "Another reading is nearly as likely; --reading 2 shows it.");
        add_reading(file, &reading, format, given);
    }
    if (ranking.count > 0)
        file->best_candidate = keep_answer(&ranking.items[0]);
    ranking_free(&ranking);
}

/*
 * The first search passed over every choice that could not come near the best, so the picture is
 * searched again without that pruning. The same limit on work is then spread over more choices, and
 * the best may come out differently. Reading 1 must not depend on whether others were asked for, so
 * it stays, and whichever candidate repeats it is left out.
 */
void maze_add_other_picture_readings(struct maze_file *file, const struct maze_ends *given)
{
    struct picture_candidate *taken = file->best_candidate;
    if (!taken)
        return;
    file->best_candidate = NULL;
    const int factor = reduction_of(file->picture);
    struct picture_ranking ranking = rank_candidates(file->picture, factor, given, true);
    size_t repeat = 0;
    while (repeat < ranking.count && !candidates_give_same_answer(taken, &ranking.items[repeat]))
        repeat++;
    for (size_t i = 0; i < ranking.count; i++) {
        if (i == repeat)
            continue;
        struct maze_reading reading = reading_of(&ranking.items[i], file->picture, factor, given);
        reading.score = fmin(reading.score, file->readings[file->count - 1].score);
        add_reading(file, &reading, file->readings[0].format, given);
    }
    ranking_free(&ranking);
    candidate_free(taken);
    free(taken);
}

static bool propose(struct maze_file *file, const struct input *input,
                    const struct maze_request *request, struct error *err)
{
    file->picture = image_decode(input, GRID_MAX_SIDE, err);
    if (!file->picture)
        return false;
    const enum maze_format format = format_of(input);
    const struct maze_ends *given = request->given ? request->given : &(const struct maze_ends){0};
    struct maze_reading reading;
    if (direct_read_rectangle(&reading, file->picture)) {
        reading.corridor = widths_of_maze(&reading.maze).corridor;
        add_reading(file, &reading, format, given);
        return true;
    }
    add_best_reading(file, format, given, request->picks_reading);

    /* Between two given ends, what is no maze is still a field of obstacles. */
    const bool has_both = given->start_reason && given->goal_reason;
    if (file->count == 0 ||
        (has_both && file->readings[0].score < MAZE_LEAST_SCORE + 2.0 * MAZE_CLEAR_LEAD)) {
        direct_read_thresholded(&reading, file->picture);
        reading.score = has_both ? MAZE_LEAST_SCORE + 4.0 * MAZE_CLEAR_LEAD : 0.0;
        snprintf(reading.doubt, sizeof reading.doubt,
                 "it has no walls with corridors between them; --start X,Y and --goal X,Y would "
                 "solve it as it is");
        snprintf(reading.ends_fault, sizeof reading.ends_fault,
                 "the picture shows no ends; give --start X,Y and --goal X,Y");
        add_reading(file, &reading, format, given);
    }
    if (request->picks_reading)
        maze_add_other_picture_readings(file, given);
    return true;
}

bool maze_propose_picture(struct maze_file *file, const struct maze_source *source,
                          struct error *err)
{
    if (!source->text)
        return propose(file, source->input, source->request, err);
    struct input utf8 = joined_lines(source->text);
    const bool ok = propose(file, &utf8, source->request, err);
    input_free(&utf8);
    return ok;
}
