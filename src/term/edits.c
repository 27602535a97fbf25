#include "term/edits.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"

/* Sent ahead of the urgent cells when those took the whole of the frame before. */
enum { STARVED_CELLS = 6 };

static int compare_keys(const void *first, const void *second)
{
    const struct edit *a = first, *b = second;
    return (a->key > b->key) - (a->key < b->key);
}

void edits_sort_by_key(struct edit *edits, size_t count)
{
    qsort(edits, count, sizeof *edits, compare_keys);
}

static int root_of(const int *parents, int group)
{
    while (parents[group] != group)
        group = parents[group];
    return group;
}

/* Merges two groups, as in union-find, and returns their root. Group 0 means none, and is never
 * merged. */
static int join(int *parents, int one, int other)
{
    one = root_of(parents, one);
    other = root_of(parents, other);
    if (one && other)
        parents[other] = one;
    return one ? one : other;
}

/* An edit belongs both to the group that it draws and to those that it erases, so these are merged
 * into one. Groups that touch are merged too, since one may be hiding part of the other. */
static void find_groups(struct edit *edits, size_t count, const struct edit_inks *inks)
{
    int parents[INK_GROUPS];
    for (int group = 0; group < INK_GROUPS; group++)
        parents[group] = group;
    for (size_t i = 0; i < count; i++) {
        struct edit *edit = &edits[i];
        edit->group = inks->wanted[edit->index].ink.group;
        for (int index = edit->index; index < edit_end(*edit, inks->cols); index++)
            edit->group = join(parents, edit->group, inks->shown[index].group);
        const int last = inks->cols * inks->rows - 1;
        for (int side = -1; side <= 1; side += 2) {
            const int next = clamp_int(edit->index + side, 0, last);
            join(parents, inks->shown[edit->index].group, inks->shown[next].group);
            join(parents, inks->wanted[edit->index].ink.group, inks->wanted[next].ink.group);
        }
    }
    for (size_t i = 0; i < count; i++)
        edits[i].group = root_of(parents, edits[i].group);
}

/* Sorts by key, after giving each group's edits the least key that any of them has. */
static void sort_groups(struct edit *edits, size_t count)
{
    uint64_t least[INK_GROUPS];
    memset(least, 0xff, sizeof least);
    for (size_t i = 0; i < count; i++) {
        if (edits[i].key < least[edits[i].group])
            least[edits[i].group] = edits[i].key;
    }
    for (size_t i = 0; i < count; i++) {
        if (edits[i].group)
            edits[i].key = least[edits[i].group];
    }
    edits_sort_by_key(edits, count);
}

bool edit_is_urgent(struct edit edit)
{
    return edit.key >> 32 <= ORDER_URGENT && edit.key >= STARVED_CELLS;
}

/* Urgent cells go from the bottom up, since that is where the player is. */
void edits_sort_by_priority(struct edit *edits, size_t count, const struct edit_inks *inks,
                            bool is_starving)
{
    find_groups(edits, count, inks);
    for (size_t i = 0; i < count; i++) {
        struct edit *edit = &edits[i];
        const int place = edit->order <= ORDER_URGENT ? INT32_MAX - edit->index : edit->index;
        edit->key = (uint64_t)edit->order << 32 | (uint64_t)place;
    }
    sort_groups(edits, count);
    if (!is_starving)
        return;
    int promoted = 0;
    for (size_t i = 0; i < count && promoted < STARVED_CELLS; i++) {
        if (!edit_is_urgent(edits[i]))
            edits[i].key = (uint64_t)promoted++;
    }
    sort_groups(edits, count);
}

/* Whether a frame of the first `taken` edits would end inside a group. */
static bool splits_group(const struct edit *edits, size_t count, size_t taken)
{
    return taken > 0 && taken < count && edits[taken].group &&
           edits[taken].group == edits[taken - 1].group;
}

size_t edits_whole_groups(const struct edit *edits, size_t count, size_t limit)
{
    while (splits_group(edits, count, limit))
        limit--;
    while (limit == 0 || splits_group(edits, count, limit))
        limit++;
    return limit;
}
