#include "formats/maze_text/json_locate.h"

#include <stdio.h>
#include <string.h>

#include "formats/maze_text/json_cell.h"
#include "formats/maze_text/words.h"

enum { MOST_BRANCHES = 64, NAME_SIZE = 40, LONGEST_PHRASE = 200 };

struct branch {
    struct json_node node;
    char name[NAME_SIZE]; /* its own key, or that of the list that it is in */
    bool has_siblings;    /* it is the first of a list, or within that */
};

struct locator {
    struct json_location *location;
    struct branch branches[MOST_BRANCHES]; /* yet to be looked into, nearest the root first */
    size_t count;
    int best_rank;
    size_t best_span;
};

struct json_node json_unwrap_row(struct json_node item)
{
    const struct json_node only = json_node_first(item);
    const bool is_wrapped = item.kind == JSON_OBJECT && only.kind >= JSON_STRING &&
                            only.kind != JSON_OBJECT && !json_node_next(only).kind;
    return is_wrapped ? only : item;
}

static bool is_cell(struct json_node node)
{
    struct symbol_table table;
    symbol_table_init(&table);
    const struct json_cell cell = json_cell_read(node, &table);
    return cell.has_flags || cell.symbol;
}

static bool is_row_text(struct json_node node)
{
    char text[NAME_SIZE];
    const size_t length = json_node_text(node, text, sizeof text);
    return node.kind == JSON_STRING && length >= 2 && !symbol_is_cell_word(text, length);
}

static enum json_shape shape_of(const struct branch *branch)
{
    const struct json_node node = branch->node;
    if (node.kind == JSON_STRING) {
        const char *line_end = strstr(node.start, "\\n");
        return line_end && line_end < node.start + json_node_span(node) ? JSON_SHAPE_TEXT
                                                                        : JSON_SHAPE_NONE;
    }
    const struct json_node first = json_node_first(node);
    const struct json_node row = json_unwrap_row(first);
    struct point place;
    if (node.kind != JSON_ARRAY || !first.kind)
        return JSON_SHAPE_NONE;
    if (first.kind == JSON_OBJECT && is_cell(first))
        return JSON_SHAPE_CELLS;
    if (json_place_read(first, &place) && !name_means(branch->name, MEANS_MAZE) &&
        !name_means(branch->name, MEANS_VERTICAL) && !name_means(branch->name, MEANS_HORIZONTAL))
        return name_means(branch->name, MEANS_WALL) ? JSON_SHAPE_PLACES : JSON_SHAPE_NONE;
    if (row.kind == JSON_ARRAY)
        return is_cell(json_node_first(row)) &&
                       (row.start == first.start || json_node_first(row).kind < JSON_ARRAY)
                   ? JSON_SHAPE_ROWS
                   : JSON_SHAPE_NONE;
    return is_row_text(row)          ? JSON_SHAPE_ROWS
           : first.kind < JSON_ARRAY ? JSON_SHAPE_CELLS
                                     : JSON_SHAPE_NONE;
}

/* Takes a branch as the maze if it ranks above the best so far: first by its name and shape, and
 * then by its size. */
static void consider(struct locator *locator, const struct branch *branch, enum json_shape shape)
{
    struct json_location *location = locator->location;
    const char *name = branch->name;
    const int by_name = name_means(name, MEANS_ROUTE)  ? 0
                        : name_means(name, MEANS_MAZE) ? 3
                        : name_means(name, MEANS_WALL) ? 2
                                                       : 1;
    const bool is_flat_list =
        shape == JSON_SHAPE_CELLS && json_node_first(branch->node).kind < JSON_ARRAY;
    const int rank = 2 * by_name + (is_flat_list || shape == JSON_SHAPE_PLACES ? 0 : 3);
    const size_t span = json_node_span(branch->node);
    if (shape == JSON_SHAPE_ROWS && name_means(name, MEANS_VERTICAL))
        location->vertical = branch->node;
    if (shape == JSON_SHAPE_ROWS && name_means(name, MEANS_HORIZONTAL))
        location->horizontal = branch->node;
    if (location->shape &&
        (rank < locator->best_rank || (rank == locator->best_rank && span <= locator->best_span)))
        return;
    char *remark = location->metadata.remark;
    if (location->shape && rank == locator->best_rank)
        snprintf(remark, sizeof location->metadata.remark,
                 "Of the file's tables, \"%s\" was taken.", name);
    else if (branch->has_siblings)
        snprintf(remark, sizeof location->metadata.remark,
                 "Of the file's mazes, the first was taken.");
    location->shape = shape;
    location->maze = branch->node;
    locator->best_rank = rank;
    locator->best_span = span;
}

static bool names_size(const char *name)
{
    for (enum word_meaning meaning = MEANS_WIDTH; meaning <= MEANS_SIZE; meaning++)
        if (name_means(name, meaning))
            return !name_means(name, MEANS_PLACE) && !name_means(name, MEANS_KIND);
    return false;
}

/* A member such as "start": {"x": 1, "y": 2} reads as the same phrase would in a text. */
static bool take_statement(struct metadata *metadata, const struct branch *member)
{
    const struct json_node node = member->node;
    char phrase[NAME_SIZE + LONGEST_PHRASE + 1];
    const bool is_end =
        name_means(member->name, MEANS_START) || name_means(member->name, MEANS_GOAL);
    const enum json_kind inner = json_node_first(node).kind;
    if (!is_end && (!names_size(member->name) || inner >= JSON_STRING))
        return false;
    size_t length = (size_t)snprintf(phrase, sizeof phrase, "%s ", member->name);
    const size_t span = json_node_span(node);
    for (size_t i = 0; i < span && length + 1 < sizeof phrase; i++)
        if (node.start[i] > ' ' || phrase[length - 1] != ' ')
            phrase[length++] = (char)(node.start[i] > ' ' ? node.start[i] : ' ');
    phrase[length] = '\0';
    const int before = metadata->ends[0].count + metadata->ends[1].count;
    metadata_take_phrase(metadata, phrase);
    const bool gives_end = metadata->ends[0].count + metadata->ends[1].count > before;
    if (gives_end && node.kind == JSON_ARRAY && inner >= JSON_ARRAY && json_node_count(node) > 1)
        snprintf(metadata->remark, sizeof metadata->remark,
                 "Of the places in \"%s\", the first was taken.", member->name);
    return gives_end || !is_end;
}

static void add_branch(struct locator *locator, const struct branch *branch)
{
    if (branch->node.kind >= JSON_STRING && locator->count < MOST_BRANCHES)
        locator->branches[locator->count++] = *branch;
}

static void search_branch(struct locator *locator, const struct branch *branch)
{
    const enum json_shape shape = shape_of(branch);
    struct branch inner = *branch;
    inner.node = json_node_first(branch->node);
    if (shape) {
        consider(locator, branch, shape);
    } else if (branch->node.kind == JSON_ARRAY && inner.node.kind >= JSON_ARRAY) {
        inner.has_siblings |= json_node_next(inner.node).kind != JSON_NOTHING;
        struct point place;
        if (!json_place_read(inner.node, &place))
            add_branch(locator, &inner);
    } else if (branch->node.kind == JSON_OBJECT) {
        for (; inner.node.kind; inner.node = json_node_next(inner.node)) {
            json_node_key(inner.node, inner.name, sizeof inner.name);
            if (inner.node.kind == JSON_STRING && word_means(inner.name, MEANS_TITLE))
                locator->location->title =
                    locator->location->title.kind ? locator->location->title : inner.node;
            else if (!take_statement(&locator->location->metadata, &inner))
                add_branch(locator, &inner);
        }
    }
}

void json_locate(struct json_location *location, struct json_node root)
{
    *location = (struct json_location){0};
    struct locator locator = {
        .location = location, .branches = {{root, "maze", false}}, .count = 1};
    for (size_t i = 0; i < locator.count; i++)
        search_branch(&locator, &locator.branches[i]);
}
