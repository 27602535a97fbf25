#include "formats/mms.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

struct request {
    struct mouse *mouse;
    const char *rest; /* of the line, after what has been read */
    int parameter;    /* from the command's row of the table */
    struct number_text *answer;
};

static bool reply(const struct request *request, const char *text)
{
    snprintf(request->answer->text, sizeof request->answer->text, "%s", text);
    return true;
}

static bool reply_number(const struct request *request, double value)
{
    *request->answer = number_precise(value);
    return true;
}

static bool take_number(struct request *request, int *number)
{
    char *end;
    const long value = strtol(request->rest, &end, 10);
    if (end == request->rest || (*end && *end != ' '))
        return false;
    *number = (int)clamp((double)value, -1e6, 1e6);
    request->rest = *end ? end + 1 : end;
    return true;
}

/* An optional count, which ends the line. */
static bool take_count(struct request *request, int *count)
{
    *count = 1;
    return !*request->rest || (take_number(request, count) && !*request->rest);
}

/* Reads a cell. One outside the maze becomes a square that the journal ignores, as it does its
 * sides. */
static bool take_square(struct request *request, struct point *square)
{
    const struct maze *maze = &request->mouse->maze;
    struct point cell;
    if (!take_number(request, &cell.x) || !take_number(request, &cell.y))
        return false;
    cell.y = maze->height - 1 - cell.y;
    *square = maze_contains(maze, cell) ? maze_square(maze, cell) : (struct point){-9, -9};
    return true;
}

/* One of `letters`, which ends the line; or null. */
static const char *take_letter(const struct request *request, const char *letters)
{
    const char *word = request->rest + strspn(request->rest, " ");
    return word[0] && !word[1] ? strchr(letters, word[0]) : NULL;
}

static bool tell_size(struct request *request)
{
    const struct maze *maze = &request->mouse->maze;
    return !*request->rest &&
           reply_number(request, request->parameter ? maze->height : maze->width);
}

static bool sense(struct request *request)
{
    int count;
    return take_count(request, &count) &&
           reply(request,
                 mouse_senses_wall(request->mouse, request->parameter, count) ? "true" : "false");
}

static bool move(struct request *request)
{
    int count;
    return take_count(request, &count) &&
           reply(request, mouse_move(request->mouse, count * request->parameter) ? "ack" : "crash");
}

static bool turn(struct request *request)
{
    if (*request->rest)
        return false;
    mouse_turn(request->mouse, request->parameter);
    return reply(request, "ack");
}

/* Nobody is there to press the reset button. */
static bool was_reset(struct request *request)
{
    return !*request->rest && reply(request, "false");
}

static bool reset(struct request *request)
{
    if (*request->rest)
        return false;
    mouse_reset(request->mouse);
    return reply(request, "ack");
}

static bool tell_statistic(struct request *request)
{
    const struct mouse *mouse = request->mouse;
    const struct {
        const char *prefix;
        const struct mouse_tally *tally;
    } tallies[] = {{"total-", &mouse->total},
                   {"current-run-", &mouse->run},
                   {"best-run-", mouse->has_arrived ? &mouse->best_run : NULL}};

    if (strcmp(request->rest, "score") == 0)
        return reply_number(request, mouse_score(mouse));
    for (size_t i = 0; i < COUNT_OF(tallies); i++) {
        const struct mouse_tally *tally = tallies[i].tally;
        const size_t length = strlen(tallies[i].prefix);
        if (strncmp(request->rest, tallies[i].prefix, length) != 0)
            continue;
        const char *name = request->rest + length;
        if (strcmp(name, "distance") == 0)
            return reply_number(request, tally ? round(tally->distance) : -1.0);
        if (strcmp(name, "turns") == 0)
            return reply_number(request, tally ? tally->turns : -1.0);
        if (strcmp(name, "effective-distance") == 0)
            return reply_number(request, tally ? tally->effective_distance : -1.0);
    }
    return false;
}

static bool show_wall(struct request *request)
{
    static const char sides[] = "nesw";
    struct point square;
    const char *side = take_square(request, &square) ? take_letter(request, sides) : NULL;
    if (!side)
        return false;
    const struct point step = mouse_direction(2 * (int)(side - sides));
    mouse_journal_wall(&request->mouse->journal,
                       (struct point){square.x + step.x, square.y + step.y}, MOUSE_WALL_DECLARED,
                       request->parameter);
    return true;
}

static bool show_colour(struct request *request)
{
    struct point square;
    if (!take_square(request, &square))
        return false;
    const char *colour = request->parameter ? take_letter(request, "kbacgorwyBCAGORVY")
                         : *request->rest   ? NULL
                                            : "";
    if (colour)
        mouse_journal_colour(&request->mouse->journal, square, *colour);
    return colour != NULL;
}

static bool show_text(struct request *request)
{
    struct point square;
    if (!take_square(request, &square) || (!request->parameter && *request->rest))
        return false;
    mouse_journal_text(&request->mouse->journal, square, request->rest);
    return true;
}

static bool clear_all(struct request *request)
{
    struct mouse_journal *journal = &request->mouse->journal;
    if (*request->rest)
        return false;
    for (struct point square = {1, 1}; square.y < journal->latest.rows; square.y += 2) {
        for (square.x = 1; square.x < journal->latest.columns; square.x += 2) {
            if (request->parameter)
                mouse_journal_text(journal, square, "");
            else
                mouse_journal_colour(journal, square, 0);
        }
    }
    return true;
}

static const struct {
    const char *name;
    bool (*obey)(struct request *request); /* false if the rest of the line is wrong */
    enum mms_kind kind;
    int parameter;
} commands[] = {
    {"setText", show_text, MMS_DISPLAY, true},
    {"clearText", show_text, MMS_DISPLAY, false},
    {"clearAllText", clear_all, MMS_DISPLAY, true},
    {"setColor", show_colour, MMS_DISPLAY, true},
    {"clearColor", show_colour, MMS_DISPLAY, false},
    {"clearAllColor", clear_all, MMS_DISPLAY, false},
    {"setWall", show_wall, MMS_DISPLAY, true},
    {"clearWall", show_wall, MMS_DISPLAY, false},
    {"wallFront", sense, MMS_QUESTION, MOUSE_AHEAD},
    {"wallFrontRight", sense, MMS_QUESTION, MOUSE_RIGHT - 1},
    {"wallRight", sense, MMS_QUESTION, MOUSE_RIGHT},
    {"wallBackRight", sense, MMS_QUESTION, MOUSE_RIGHT + 1},
    {"wallBack", sense, MMS_QUESTION, MOUSE_BACK},
    {"wallBackLeft", sense, MMS_QUESTION, MOUSE_LEFT - 1},
    {"wallLeft", sense, MMS_QUESTION, MOUSE_LEFT},
    {"wallFrontLeft", sense, MMS_QUESTION, MOUSE_LEFT + 1},
    {"mazeWidth", tell_size, MMS_QUESTION, 0},
    {"mazeHeight", tell_size, MMS_QUESTION, 1},
    {"wasReset", was_reset, MMS_QUESTION, 0},
    {"getStat", tell_statistic, MMS_QUESTION, 0},
    {"moveForward", move, MMS_MOVEMENT, 2},
    {"moveForwardHalf", move, MMS_MOVEMENT, 1},
    {"turnRight", turn, MMS_MOVEMENT, MOUSE_RIGHT},
    {"turnRight90", turn, MMS_MOVEMENT, MOUSE_RIGHT},
    {"turnRight45", turn, MMS_MOVEMENT, MOUSE_RIGHT - 1},
    {"turnLeft", turn, MMS_MOVEMENT, MOUSE_LEFT},
    {"turnLeft90", turn, MMS_MOVEMENT, MOUSE_LEFT},
    {"turnLeft45", turn, MMS_MOVEMENT, MOUSE_LEFT + 1},
    {"ackReset", reset, MMS_MOVEMENT, 0},
};

enum mms_kind mms_obey(struct mouse *mouse, const char *line, struct number_text *answer)
{
    const size_t length = strcspn(line, " ");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strncmp(line, commands[i].name, length) != 0 || commands[i].name[length])
            continue;
        struct request request = {mouse, line + length + strspn(line + length, " "),
                                  commands[i].parameter, answer};
        return commands[i].obey(&request) ? commands[i].kind : MMS_UNKNOWN;
    }
    return MMS_UNKNOWN;
}
