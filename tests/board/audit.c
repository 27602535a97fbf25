#include "board/audit.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_THINGS = 512, MOST_BYTES = 1 << 16 };

enum column { T, X, Y, VX, VY, AX, AY, DISTANCE, SPEED, CURVATURE, BRAKING, COLUMNS };

struct facts {
    double size[2], start[2], goal[2];
    double ball, hole, accel, max_speed, end_speed;
    double walls[MOST_THINGS][4], holes[MOST_THINGS][2];
    int wall_count, hole_count;
};

static bool take(const char *line, const char *key, double *numbers, int count)
{
    const size_t length = strlen(key);
    if (strncmp(line, key, length) != 0 || line[length] != ' ')
        return false;
    const char *at = line + length;
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = strtod(at, &end);
        at = end;
    }
    return true;
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static void read_facts(struct facts *facts, const char *text, struct audit_terms terms)
{
    *facts = (struct facts){.max_speed = INFINITY};
    for (const char *line = text; *line != '\0'; line = next_line(line)) {
        take(line, "size", facts->size, 2);
        take(line, "start", facts->start, 2);
        take(line, "goal", facts->goal, 2);
        take(line, "ball_radius", &facts->ball, 1);
        take(line, "hole_radius", &facts->hole, 1);
        take(line, "accel", &facts->accel, 1);
        take(line, "max_speed", &facts->max_speed, 1);
        take(line, "end_speed", &facts->end_speed, 1);
        if (facts->wall_count == MOST_THINGS || facts->hole_count == MOST_THINGS)
            abort();
        facts->wall_count += take(line, "wall", facts->walls[facts->wall_count], 4);
        facts->hole_count += take(line, "hole", facts->holes[facts->hole_count], 2);
    }
    if (terms.accel > 0.0 || facts->accel == 0.0)
        facts->accel = terms.accel > 0.0 ? terms.accel : facts->size[0] / 2.0;
    facts->max_speed = terms.max_speed > 0.0 ? terms.max_speed : facts->max_speed;
    facts->end_speed = terms.end_speed > 0.0 ? terms.end_speed : facts->end_speed;
    facts->hole += terms.holes_clear ? facts->ball : 0.0;
}

static double outside(double value, double low, double high)
{
    return value < low ? low - value : value > high ? value - high : 0.0;
}

static bool is_within(double x, double y, double reach)
{
    return reach > 0.0 && x * x + y * y < reach * reach;
}

static const char *judge_place(const struct facts *facts, double x, double y)
{
    const double allowed = 0.001 * facts->ball;
    const double keep = facts->ball - allowed;
    if (!(x >= keep && y >= keep && x <= facts->size[0] - keep && y <= facts->size[1] - keep))
        return "the ball enters the frame";
    for (int i = 0; i < facts->wall_count; i++) {
        const double *wall = facts->walls[i];
        if (is_within(outside(x, wall[0], wall[2]), outside(y, wall[1], wall[3]), keep))
            return "the ball enters a wall";
    }
    for (int i = 0; i < facts->hole_count; i++)
        if (is_within(x - facts->holes[i][0], y - facts->holes[i][1], facts->hole - allowed))
            return "the ball enters a hole";
    return NULL;
}

static bool differs(double value, double expected, double tolerance)
{
    return !(fabs(value - expected) <= tolerance + 1e-7 * fabs(expected));
}

static const char *judge_row(const struct facts *facts, const double *row)
{
    const double speed = hypot(row[VX], row[VY]);
    if (speed > 1.01 * facts->max_speed)
        return "the speed is over its limit";
    if (hypot(row[AX], row[AY]) > 1.01 * facts->accel)
        return "the acceleration is over its limit";
    if (differs(row[SPEED], speed, 0.0) ||
        differs(row[BRAKING], speed * speed / (2.0 * facts->accel), 0.0))
        return "the speed or the braking distance disagrees with the velocity";
    if (differs(row[CURVATURE] * speed * speed * speed, row[VX] * row[AY] - row[VY] * row[AX],
                1e-6 * facts->accel * speed + 1e-9))
        return "the curvature disagrees with the acceleration";
    return judge_place(facts, row[X], row[Y]);
}

static const char *judge_step(const struct facts *facts, const double *before, const double *row)
{
    /* Nine digits leave this much doubt in a time, and so in what changes with it. */
    const double dt = row[T] - before[T];
    const double doubt = 1e-8 * row[T];
    if (!(dt > 0.0 && dt <= 0.001 + doubt))
        return "the times do not rise in steps of 0.001";
    if (hypot(row[VX] - before[VX], row[VY] - before[VY]) >
        1.01 * facts->accel * (dt + doubt) + 2e-8 * row[SPEED])
        return "the velocity changes too fast";

    /* No motion within the limit can stray further than this from the trapezoid rule. */
    const double stray = 0.26 * facts->accel * dt * dt + row[SPEED] * doubt +
                         2e-8 * (facts->size[0] + facts->size[1]);
    if (hypot(row[X] - before[X] - (row[VX] + before[VX]) / 2.0 * dt,
              row[Y] - before[Y] - (row[VY] + before[VY]) / 2.0 * dt) > stray)
        return "the position disagrees with the velocity";
    if (differs(row[DISTANCE], before[DISTANCE] + (row[SPEED] + before[SPEED]) / 2.0 * dt, stray))
        return "the distance disagrees with the speed";
    return NULL;
}

static bool is_at(const struct facts *facts, const double *row, const double *place)
{
    return hypot(row[X] - place[0], row[Y] - place[1]) <= 1e-7 * (facts->size[0] + facts->size[1]);
}

const char *audit_run(const char *board_text, const char *csv, struct audit_terms terms)
{
    static const char header[] = "t,x,y,vx,vy,ax,ay,distance,speed,curvature,braking_distance\n";
    static struct facts facts;
    read_facts(&facts, board_text, terms);
    if (strncmp(csv, header, strlen(header)) != 0 || csv[strlen(header)] == '\0')
        return "the header is wrong, or there are no rows";

    double before[COLUMNS] = {0};
    double row[COLUMNS] = {0};
    const char *at = csv + strlen(header);
    for (bool is_first = true; *at != '\0'; is_first = false) {
        memcpy(before, row, sizeof row);
        for (int column = 0; column < COLUMNS; column++) {
            char *end = NULL;
            row[column] = strtod(at, &end);
            if (end == at || !isfinite(row[column]) || *end != (column + 1 < COLUMNS ? ',' : '\n'))
                return "a row is not eleven numbers";
            at = end + 1;
        }
        const char *fault = judge_row(&facts, row);
        if (fault == NULL && !is_first)
            fault = judge_step(&facts, before, row);
        if (is_first && (row[T] != 0.0 || row[SPEED] != 0.0 || !is_at(&facts, row, facts.start)))
            fault = "the ball does not begin at rest at the start";
        if (fault != NULL)
            return fault;
    }
    if (!is_at(&facts, row, facts.goal))
        return "the ball does not end at the goal";
    return row[SPEED] > 1.01 * facts.end_speed ? "the ball arrives too fast" : NULL;
}

char *audit_read_file(const char *path)
{
    char *text = calloc(MOST_BYTES, 1);
    FILE *file = fopen(path, "r");
    if (text == NULL || file == NULL || fread(text, 1, MOST_BYTES, file) == MOST_BYTES)
        abort();
    fclose(file);
    return text;
}
