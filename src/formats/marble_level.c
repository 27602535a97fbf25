#include "formats/marble_level.h"

#include <string.h>
#include <strings.h>

#include "base/keyvalue.h"
#include "sim/roll/body.h"

#define MOST_SPEED 1e4

const char *const marble_level_keys[] = {"ball", "via", "hint", NULL};

/* Cuts a last word that names a body off the value. Returns its inertia, or 0 if there is none. */
static double take_body(char *value)
{
    size_t at = strlen(value);
    while (at > 0 && !strchr(" \t", value[at - 1]))
        at--;
    for (enum roll_body body = 0; body < BODY_COUNT; body++) {
        if (strcasecmp(value + at, roll_body_names[body]) == 0) {
            value[at] = '\0';
            return body_inertia(body);
        }
    }
    return 0.0;
}

/* "1,5 2,5" is two numbers with decimal commas, as in every other level. */
static bool read_ball(struct marble_level *level, struct keyvalue *pair, struct error *err)
{
    static const char usage[] = "ball X Y [VX VY] [BODY]";
    double numbers[4] = {0.0};
    if (level->ball_count == MARBLE_MOST_BALLS)
        return line_error(pair->line, err, "a chain has at most %d balls", MARBLE_MOST_BALLS);

    const double inertia = take_body(pair->value);
    if (!keyvalue_numbers(pair, numbers, 4, usage, err)) {
        struct error of_two;
        numbers[2] = numbers[3] = 0.0;
        if (!keyvalue_numbers(pair, numbers, 2, usage, &of_two)) {
            if (strstr(err->message, "but needs") && !strstr(of_two.message, "but needs"))
                *err = of_two;
            return false;
        }
    }
    if (fmax(fabs(numbers[2]), fabs(numbers[3])) > MOST_SPEED)
        return line_error(pair->line, err, "a ball's velocity is at most %g m/s", MOST_SPEED);
    level->balls[level->ball_count++] = (struct marble_start){
        .at = {numbers[0], numbers[1]}, .velocity = {numbers[2], numbers[3]}, .inertia = inertia};
    return true;
}

static bool read_via(struct marble_level *level, const struct keyvalue *pair, struct error *err)
{
    double numbers[3];
    if (level->via_count == MARBLE_MOST_VIAS)
        return line_error(pair->line, err, "a level has at most %d via lines", MARBLE_MOST_VIAS);
    if (!keyvalue_numbers(pair, numbers, 3, "via X Y SPEED", err))
        return false;
    if (numbers[2] <= 0.0 || numbers[2] > MOST_SPEED)
        return line_error(pair->line, err, "via: the speed must be above 0 and at most %g m/s",
                          MOST_SPEED);
    level->vias[level->via_count] = vec2(numbers[0], numbers[1]);
    level->via_speeds[level->via_count++] = numbers[2];
    return true;
}

static bool read_hint(struct marble_level *level, const struct keyvalue *pair, struct error *err)
{
    const size_t length = strlen(pair->value);
    if (length >= sizeof level->hint)
        return line_error(pair->line, err, "a hint has at most %zu bytes", sizeof level->hint - 1);
    memcpy(level->hint, pair->value, length + 1);
    return true;
}

bool marble_level_take_lines(struct marble_level *level, struct text *text, struct error *err)
{
    for (size_t i = 0; i < text->count; i++) {
        struct keyvalue pair;
        bool ok = true;
        if (!keyvalue_split(&text->lines[i], &pair))
            continue;

        /* A title may begin with the word "ball". */
        if (strcmp(pair.key, "ball") == 0 && strpbrk(pair.value, "0123456789"))
            ok = read_ball(level, &pair, err);
        else if (strcmp(pair.key, "via") == 0)
            ok = read_via(level, &pair, err);
        else if (strcmp(pair.key, "hint") == 0)
            ok = read_hint(level, &pair, err);
        else
            continue;
        if (!ok)
            return false;
        line_clear(&text->lines[i]);
    }
    return true;
}
