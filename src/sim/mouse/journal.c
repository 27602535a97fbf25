#include "sim/mouse/journal.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static struct mouse_snapshot blank_snapshot(int columns, int rows)
{
    return (struct mouse_snapshot){
        .columns = columns,
        .rows = rows,
        .marks = memory_new((size_t)columns * (size_t)rows, sizeof(struct mouse_mark)),
    };
}

struct mouse_journal mouse_journal_new(int width, int height)
{
    return (struct mouse_journal){.latest = blank_snapshot(2 * width + 1, 2 * height + 1)};
}

void mouse_journal_free(struct mouse_journal *journal)
{
    free(journal->entries);
    free(journal->latest.marks);
    *journal = (struct mouse_journal){0};
}

static void apply(struct mouse_snapshot *snapshot, const struct mouse_entry *entry)
{
    if (entry->heading < 0) {
        *mouse_snapshot_mark(snapshot, entry->x, entry->y) = entry->mark;
        return;
    }
    snapshot->square = (struct point){entry->x, entry->y};
    snapshot->heading = (uint8_t)entry->heading;
}

static void add(struct mouse_journal *journal, struct point square, int heading,
                struct mouse_mark mark)
{
    const struct mouse_entry entry = {(uint16_t)square.x, (uint16_t)square.y, (int8_t)heading,
                                      mark};
    journal->entries =
        memory_reserve(journal->entries, &journal->capacity, journal->count + 1, sizeof entry);
    journal->entries[journal->count++] = entry;
    apply(&journal->latest, &entry);
}

void mouse_journal_pose(struct mouse_journal *journal, struct point square, int heading)
{
    add(journal, square, heading, (struct mouse_mark){0});
    journal->poses++;
}

/* Null outside the maze. */
static const struct mouse_mark *mark_at(const struct mouse_journal *journal, struct point square)
{
    const struct mouse_snapshot *snapshot = &journal->latest;
    const bool is_inside =
        square.x >= 0 && square.x < snapshot->columns && square.y >= 0 && square.y < snapshot->rows;
    return is_inside ? mouse_snapshot_mark(snapshot, square.x, square.y) : NULL;
}

void mouse_journal_wall(struct mouse_journal *journal, struct point square, unsigned bit,
                        bool is_set)
{
    const struct mouse_mark *old = mark_at(journal, square);
    if (!old || (square.x + square.y) % 2 == 0 || ((old->wall & bit) != 0) == is_set)
        return;
    struct mouse_mark mark = *old;
    mark.wall ^= (uint8_t)bit;
    add(journal, square, -1, mark);
}

void mouse_journal_colour(struct mouse_journal *journal, struct point square, char colour)
{
    const struct mouse_mark *old = mark_at(journal, square);
    if (!old || old->colour == colour)
        return;
    struct mouse_mark mark = *old;
    mark.colour = colour;
    add(journal, square, -1, mark);
}

void mouse_journal_text(struct mouse_journal *journal, struct point square, const char *text)
{
    const struct mouse_mark *old = mark_at(journal, square);
    if (!old)
        return;
    struct mouse_mark mark = {.wall = old->wall, .colour = old->colour};
    for (size_t i = 0; i < MOUSE_TEXT_LENGTH && text[i]; i++)
        mark.text[i] = (char)(text[i] >= ' ' && text[i] <= '~' ? text[i] : '?');
    if (strcmp(mark.text, old->text) != 0)
        add(journal, square, -1, mark);
}

struct mouse_snapshot mouse_journal_snapshot(const struct mouse_journal *journal, size_t tick)
{
    struct mouse_snapshot snapshot = blank_snapshot(journal->latest.columns, journal->latest.rows);
    size_t poses = 0;
    for (size_t i = 0; i < journal->count; i++) {
        if (journal->entries[i].heading >= 0 && poses++ > tick)
            break;
        apply(&snapshot, &journal->entries[i]);
    }
    return snapshot;
}
