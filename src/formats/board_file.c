#include "formats/board_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/keyvalue.h"
#include "base/memory.h"
#include "base/number.h"
#include "formats/board_drawing.h"
#include "sim/board/obstacle.h"

enum field {
    FIELD_SIZE,
    FIELD_START,
    FIELD_GOAL,
    FIELD_BALL_RADIUS,
    FIELD_HOLE_RADIUS,
    FIELD_NAME,
    FIELD_WALL, /* this and those after it may be repeated */
    FIELD_HOLE,
    FIELD_WAYPOINT,
    FIELD_HINT, /* the last is kept */
    FIELD_COUNT
};

static const struct {
    const char *key;
    size_t numbers;
    const char *usage;
} fields[FIELD_COUNT] = {
    [FIELD_SIZE] = {"size", 2, "size WIDTH HEIGHT"},
    [FIELD_START] = {"start", 2, "start X Y"},
    [FIELD_GOAL] = {"goal", 2, "goal X Y"},
    [FIELD_BALL_RADIUS] = {"ball-radius", 1, "ball_radius R"},
    [FIELD_HOLE_RADIUS] = {"hole-radius", 1, "hole_radius R"},
    [FIELD_NAME] = {"name", 0, "name TEXT"},
    [FIELD_HINT] = {"hint", 0, "hint TEXT"},
    [FIELD_WALL] = {"wall", 4, "wall X1 Y1 X2 Y2"},
    [FIELD_HOLE] = {"hole", 2, "hole X Y"},
    [FIELD_WAYPOINT] = {"waypoint", 2, "waypoint X Y"},
};

struct reader {
    struct board_file *file;
    const struct line *seen[FIELD_COUNT]; /* the first line of each kind */
    size_t wall_capacity, hole_capacity, waypoint_capacity;
};

/* FIELD_COUNT for a line that is no field. */
static enum field field_of(const struct line *line, struct keyvalue *pair)
{
    if (!keyvalue_split(line, pair))
        return FIELD_COUNT;
    enum field field = FIELD_SIZE;
    while (field < FIELD_COUNT && strcmp(pair->key, fields[field].key) != 0)
        field++;
    return field;
}

static bool starts_with_number(const struct keyvalue *pair)
{
    char word[32];
    snprintf(word, sizeof word, "%.*s", (int)strcspn(pair->value, " \t;,"), pair->value);
    return number_is_meant(word);
}

/* "Hole in one" and "Hole 3" are titles; "hole 3" is a hole that lacks a number. */
static bool is_certainly_a_field(const struct line *line)
{
    struct keyvalue pair;
    const enum field field = field_of(line, &pair);
    return field != FIELD_COUNT && field != FIELD_HINT && starts_with_number(&pair) &&
           (fields[field].numbers == 1 || keyvalue_looks_like_setting(line) ||
            pair.value[strspn(pair.value, "0123456789")]);
}

bool board_file_detect(const struct text *text)
{
    /* A maze of characters may have a size and ends too, but nothing else besides. */
    bool has_maze_field = false;
    bool has_other_line = false;
    for (size_t i = 0; i < text->count; i++) {
        struct keyvalue pair;
        const enum field field = field_of(&text->lines[i], &pair);
        if (!is_certainly_a_field(&text->lines[i]))
            has_other_line |= !line_is_blank(&text->lines[i]) && field != FIELD_NAME;
        else if (field <= FIELD_GOAL)
            has_maze_field = true;
        else if (field != FIELD_NAME)
            return true;
    }
    return has_maze_field && !has_other_line;
}

static bool check_numbers(const struct keyvalue *pair, enum field field, const double *numbers,
                          struct error *err)
{
    const bool is_length = field == FIELD_SIZE || field == FIELD_BALL_RADIUS;
    const double least = is_length                    ? BOARD_LEAST_LENGTH
                         : field == FIELD_HOLE_RADIUS ? 0.0
                                                      : -BOARD_MOST_LENGTH;
    for (size_t i = 0; i < fields[field].numbers; i++)
        if (numbers[i] < least || numbers[i] > BOARD_MOST_LENGTH)
            return line_error(pair->line, err, "%.*s: %g is out of range; it must be from %g to %g",
                              (int)strlen(pair->key), fields[field].usage, numbers[i], least,
                              BOARD_MOST_LENGTH);
    return true;
}

static struct vec2 *add_point(struct vec2 *points, size_t *count, size_t *capacity,
                              struct vec2 point)
{
    points = memory_reserve(points, capacity, *count + 1, sizeof point);
    points[(*count)++] = point;
    return points;
}

static void set_field(struct reader *reader, enum field field, const double *numbers)
{
    struct board *board = &reader->file->board;
    const struct vec2 point = vec2(numbers[0], numbers[1]);
    if (field == FIELD_SIZE) {
        board->size = point;
    } else if (field == FIELD_START) {
        board->start = point;
    } else if (field == FIELD_GOAL) {
        board->goal = point;
    } else if (field == FIELD_BALL_RADIUS) {
        board->ball_radius = numbers[0];
    } else if (field == FIELD_HOLE_RADIUS) {
        board->hole_radius = numbers[0];
    } else if (field == FIELD_HOLE) {
        board->holes = add_point(board->holes, &board->hole_count, &reader->hole_capacity, point);
    } else if (field == FIELD_WAYPOINT) {
        board->waypoints =
            add_point(board->waypoints, &board->waypoint_count, &reader->waypoint_capacity, point);
    } else {
        board->walls = memory_reserve(board->walls, &reader->wall_capacity, board->wall_count + 1,
                                      sizeof *board->walls);
        board->walls[board->wall_count++] = box_between(point, vec2(numbers[2], numbers[3]));
    }
}

static bool read_field(struct reader *reader, const struct keyvalue *pair, enum field field,
                       struct error *err)
{
    const struct board *board = &reader->file->board;
    if (reader->seen[field] == NULL)
        reader->seen[field] = pair->line;
    else if (field < FIELD_WALL)
        return line_error(pair->line, err, "'%.*s' was already given on line %d; keep one of them",
                          (int)strlen(pair->key), fields[field].usage, reader->seen[field]->number);
    if (field == FIELD_NAME) {
        text_copy_trimmed(reader->file->name, sizeof reader->file->name, pair->value);
        return true;
    }
    if (field == FIELD_HINT) {
        text_copy_trimmed(reader->file->hint, sizeof reader->file->hint, pair->value);
        return true;
    }

    double numbers[4] = {0};
    if (!keyvalue_numbers(pair, numbers, fields[field].numbers, fields[field].usage, err) ||
        !check_numbers(pair, field, numbers, err))
        return false;
    set_field(reader, field, numbers);
    if (board->wall_count + board->hole_count > BOARD_MOST_OBSTACLES)
        return line_error(pair->line, err, "too many walls and holes; the limit is %d",
                          BOARD_MOST_OBSTACLES);
    return true;
}

static bool is_setting(const struct line *line, const char *const *settings)
{
    struct keyvalue pair;
    if (keyvalue_split(line, &pair))
        for (; *settings != NULL; settings++)
            if (strcmp(pair.key, *settings) == 0)
                return true;
    return false;
}

static const char **known_keys(const char *const *settings)
{
    size_t count = 0;
    while (settings[count] != NULL)
        count++;
    const char **keys = memory_new(FIELD_COUNT + count + 1, sizeof *keys);
    for (size_t i = 0; i < FIELD_COUNT + count; i++)
        keys[i] = i < FIELD_COUNT ? fields[i].key : settings[i - FIELD_COUNT];
    return keys;
}

static bool read_lines(struct reader *reader, struct text *text, const char *const *settings,
                       struct error *err)
{
    size_t first = 0;
    size_t end = text->count;
    while (first < end && !is_certainly_a_field(&text->lines[first]))
        first++;
    while (first < end && !is_certainly_a_field(&text->lines[end - 1]))
        end--;

    const char **keys = known_keys(settings);
    bool is_good = true;
    for (size_t i = 0; i < text->count && is_good; i++) {
        struct line *line = &text->lines[i];
        struct keyvalue pair;
        const enum field field = field_of(line, &pair);
        const bool is_outside = i < first || i >= end;
        if (is_setting(line, settings))
            continue;
        if (field == FIELD_COUNT)
            is_good = keyvalue_judge_unknown(line, is_outside, keys, err);
        else if (!is_outside || field == FIELD_NAME ||
                 line->text[strspn(line->text, " \t")] == pair.key[0])
            is_good = read_field(reader, &pair, field, err);
        else
            line_add_to_title(line, line->text);
        line_clear(line);
    }
    free(keys);
    return is_good;
}

static bool check_end(const struct reader *reader, enum field field, struct vec2 end,
                      struct error *err)
{
    const struct board *board = &reader->file->board;
    if (boxes_meet(board_bounds(board), box_around(end, 0.0)))
        return true;
    return line_error(reader->seen[field], err, "%s %g %g is off the board, which is %g by %g",
                      fields[field].key, end.x, end.y, board->size.x, board->size.y);
}

static bool check_whole(const struct reader *reader, const char *path, struct error *err)
{
    const struct board *board = &reader->file->board;
    for (enum field field = FIELD_SIZE; field <= FIELD_GOAL; field++)
        if (reader->seen[field] == NULL)
            return error_set(err, "%s: the board has no %s; add a line '%s'", path,
                             fields[field].key, fields[field].usage);
    if (board->hole_count > 0 && board->hole_radius == 0.0 &&
        reader->seen[FIELD_HOLE_RADIUS] == NULL)
        return line_error(reader->seen[FIELD_HOLE], err, "holes need a size; add a line '%s'",
                          fields[FIELD_HOLE_RADIUS].usage);
    return check_end(reader, FIELD_START, board->start, err) &&
           check_end(reader, FIELD_GOAL, board->goal, err);
}

/* What lies far beyond the frame touches nothing, and its large coordinates would only add rounding
 * errors. */
static void trim_walls(struct board *board)
{
    const struct box near = box_grown(board_bounds(board), fmax(board->size.x, board->size.y));
    for (size_t i = 0; i < board->wall_count; i++)
        board->walls[i] = (struct box){box_nearest(near, board->walls[i].low),
                                       box_nearest(near, board->walls[i].high)};
}

static bool has_size_line(const struct text *text)
{
    struct keyvalue pair;
    for (size_t i = 0; i < text->count; i++)
        if (is_certainly_a_field(&text->lines[i]) && field_of(&text->lines[i], &pair) == FIELD_SIZE)
            return true;
    return false;
}

/* Beside a size, rows that start with # are comments. Lines may add to what is drawn. */
static bool read_any_drawing(struct reader *reader, struct text *text, struct error *err)
{
    const struct board_drawing drawing = board_drawing_find(text);
    if (has_size_line(text) ||
        (drawing.end - drawing.first < 2 && !board_drawing_has_holes(drawing, text)))
        return true;
    struct board *board = &reader->file->board;
    if (!board_drawing_read(board, drawing, text, err))
        return false;
    for (enum field field = FIELD_SIZE; field <= FIELD_GOAL; field++)
        reader->seen[field] = &text->lines[drawing.first];
    reader->wall_capacity = board->wall_count;
    reader->hole_capacity = board->hole_count;
    return true;
}

bool board_file_read(struct board_file *file, struct text *text, const char *const *settings,
                     struct error *err)
{
    *file = (struct board_file){0};
    struct reader reader = {.file = file};
    if (!read_any_drawing(&reader, text, err) || !read_lines(&reader, text, settings, err) ||
        !check_whole(&reader, text->path, err)) {
        board_free(&file->board);
        return false;
    }
    trim_walls(&file->board);
    return true;
}
