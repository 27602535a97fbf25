#include "formats/event_lines.h"

#include <stdlib.h>
#include <string.h>

#include "base/keyvalue.h"
#include "base/memory.h"

static const struct event_line {
    const char *key, *shown_key, *usage, *quantity;
    double most, unit;
} event_lines[] = {
    [HOOP_EVENT_PUSH] = {"push-from", "push_from", "push_from TIME FORCE", "force", HOOP_MOST_FORCE,
                         1.0},
    [HOOP_EVENT_TARGET] = {"target-from", "target_from", "target_from TIME DEGREES", "lean", 70.0,
                           M_PI / 180.0},
    [HOOP_EVENT_KICK] = {"kick", "kick", "kick TIME DEGREES/S", "rate", 1e5, M_PI / 180.0},
};

static const struct event_line *event_line_named(const char *key)
{
    for (size_t i = 0; i < COUNT_OF(event_lines); i++)
        if (strcmp(key, event_lines[i].key) == 0)
            return &event_lines[i];
    return NULL;
}

/*
 * An angle may end in "rad" or "deg", as an option's may, and a rate also in "rad/s" or "deg/s".
 * Removes that ending, and gives the size of the value's unit in SI.
 */
static double cut_unit(char *value, const struct event_line *kind)
{
    const double unit = kind->unit;
    const bool is_rate = kind == &event_lines[HOOP_EVENT_KICK];
    char *radians = strstr(value, "rad");
    char *suffix = radians ? radians : strstr(value, "deg");
    if (unit == 1.0 || !suffix || (suffix[3] && !(is_rate && strcmp(suffix + 3, "/s") == 0)))
        return unit;
    *suffix = '\0';
    return radians ? 1.0 : unit;
}

static bool read_event(struct hoop_events *events, const struct event_line *kind,
                       struct keyvalue *pair, struct error *err)
{
    double numbers[2];
    const double unit = cut_unit(pair->value, kind);
    if (!keyvalue_numbers(pair, numbers, 2, kind->usage, err))
        return false;

    const struct hoop_event event = {(enum hoop_event_kind)(kind - event_lines), numbers[0],
                                     numbers[1] * unit};
    if (event.time < 0.0)
        return line_error(pair->line, err, "%s time %g is negative; use 0 or more", kind->shown_key,
                          event.time);
    if (fabs(event.value) > kind->most * kind->unit)
        return line_error(pair->line, err, "%s %s %g is too great; the limit is %.0f",
                          kind->shown_key, kind->quantity, event.value / kind->unit, kind->most);
    events->items =
        memory_reserve(events->items, &events->capacity, events->count + 1, sizeof event);
    events->items[events->count++] = event;
    return true;
}

static int by_time_and_kind(const void *a, const void *b)
{
    const struct hoop_event *first = a;
    const struct hoop_event *second = b;
    if (first->time != second->time)
        return first->time < second->time ? -1 : 1;
    return (int)first->kind - (int)second->kind;
}

static bool order_events(struct hoop_events *events, const char *path, struct error *err)
{
    if (events->count < 2)
        return true;
    qsort(events->items, events->count, sizeof *events->items, by_time_and_kind);
    for (size_t i = 1; i < events->count; i++) {
        const struct hoop_event *event = &events->items[i];
        if (by_time_and_kind(event, event - 1) == 0 && event->kind != HOOP_EVENT_KICK &&
            event->value != event[-1].value)
            return error_set(err, "%s: two %s lines disagree about time %g; keep one", path,
                             event_lines[event->kind].shown_key, event->time);
    }
    return true;
}

bool hoop_events_take_lines(struct hoop_events *events, struct text *text, struct error *err)
{
    for (size_t i = 0; i < text->count; i++) {
        struct keyvalue pair;
        const struct event_line *kind =
            keyvalue_split(&text->lines[i], &pair) ? event_line_named(pair.key) : NULL;
        if (!kind)
            continue;
        if (!read_event(events, kind, &pair, err))
            return false;
        line_clear(&text->lines[i]);
    }
    return order_events(events, text->path, err);
}
