#include "formats/maze_text/json_survey.h"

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

struct surveyor {
    struct json_survey *survey;
    struct branch branches[MOST_BRANCHES]; /* yet to be looked into, nearest the root first */
    size_t count;
    int best_rank;
    size_t best_span;
};

struct json_node json_survey_row(struct json_node item)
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
        return line_end && line_end < node.start + json_node_span(node) ? SHAPE_TEXT : SHAPE_NONE;
    }
    const struct json_node first = json_node_first(node);
    const struct json_node row = json_survey_row(first);
    struct point place;
    if (node.kind != JSON_ARRAY || !first.kind)
        return SHAPE_NONE;
    if (first.kind == JSON_OBJECT && is_cell(first))
        return SHAPE_CELLS;
    if (json_place_read(first, &place) && !name_means(branch->name, MEANS_MAZE) &&
        !name_means(branch->name, MEANS_UPRIGHT) && !name_means(branch->name, MEANS_LEVEL))
        return name_means(branch->name, MEANS_WALL) ? SHAPE_PLACES : SHAPE_NONE;
    if (row.kind == JSON_ARRAY)
        return is_cell(json_node_first(row)) &&
                       (row.start == first.start || json_node_first(row).kind < JSON_ARRAY)
                   ? SHAPE_ROWS
                   : SHAPE_NONE;
    return is_row_text(row) ? SHAPE_ROWS : first.kind < JSON_ARRAY ? SHAPE_CELLS : SHAPE_NONE;
}

/* A name counts before a shape, and a shape before a size. */
static void consider(struct surveyor *surveyor, const struct branch *branch, enum json_shape shape)
{
    struct json_survey *survey = surveyor->survey;
    const char *name = branch->name;
    const int by_name = name_means(name, MEANS_ROUTE)  ? 0
                        : name_means(name, MEANS_MAZE) ? 3
                        : name_means(name, MEANS_WALL) ? 2
                                                       : 1;
    const bool is_plain_list =
        shape == SHAPE_CELLS && json_node_first(branch->node).kind < JSON_ARRAY;
    const int rank = 2 * by_name + (is_plain_list || shape == SHAPE_PLACES ? 0 : 3);
    const size_t span = json_node_span(branch->node);
    if (shape == SHAPE_ROWS && name_means(name, MEANS_UPRIGHT))
        survey->upright = branch->node;
    if (shape == SHAPE_ROWS && name_means(name, MEANS_LEVEL))
        survey->level = branch->node;
    if (survey->shape && (rank < surveyor->best_rank ||
                          (rank == surveyor->best_rank && span <= surveyor->best_span)))
        return;
    char *remark = survey->legend.remark;
    if (survey->shape && rank == surveyor->best_rank)
        snprintf(remark, sizeof survey->legend.remark, "Of the file's tables, \"%s\" was taken.",
                 name);
    else if (branch->has_siblings)
        snprintf(remark, sizeof survey->legend.remark, "Of the file's mazes, the first was taken.");
    survey->shape = shape;
    survey->maze = branch->node;
    surveyor->best_rank = rank;
    surveyor->best_span = span;
}

static bool names_size(const char *name)
{
    for (enum meaning meaning = MEANS_WIDTH; meaning <= MEANS_SIZE; meaning++)
        if (name_means(name, meaning))
            return !name_means(name, MEANS_PLACE) && !name_means(name, MEANS_KIND);
    return false;
}

/* A member such as "start": {"x": 1, "y": 2} reads as the same phrase would in a text. */
static bool take_statement(struct legend *legend, const struct branch *member)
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
    const int before = legend->ends[0].count + legend->ends[1].count;
    legend_take_phrase(legend, phrase);
    const bool gives_end = legend->ends[0].count + legend->ends[1].count > before;
    if (gives_end && node.kind == JSON_ARRAY && inner >= JSON_ARRAY && json_node_count(node) > 1)
        snprintf(legend->remark, sizeof legend->remark,
                 "Of the places in \"%s\", the first was taken.", member->name);
    return gives_end || !is_end;
}

static void add_branch(struct surveyor *surveyor, const struct branch *branch)
{
    if (branch->node.kind >= JSON_STRING && surveyor->count < MOST_BRANCHES)
        surveyor->branches[surveyor->count++] = *branch;
}

static void look_into(struct surveyor *surveyor, const struct branch *branch)
{
    const enum json_shape shape = shape_of(branch);
    struct branch inner = *branch;
    inner.node = json_node_first(branch->node);
    if (shape) {
        consider(surveyor, branch, shape);
    } else if (branch->node.kind == JSON_ARRAY && inner.node.kind >= JSON_ARRAY) {
        inner.has_siblings |= json_node_next(inner.node).kind != JSON_NOTHING;
        struct point place;
        if (!json_place_read(inner.node, &place))
            add_branch(surveyor, &inner);
    } else if (branch->node.kind == JSON_OBJECT) {
        for (; inner.node.kind; inner.node = json_node_next(inner.node)) {
            json_node_key(inner.node, inner.name, sizeof inner.name);
            if (inner.node.kind == JSON_STRING && word_means(inner.name, MEANS_TITLE))
                surveyor->survey->title =
                    surveyor->survey->title.kind ? surveyor->survey->title : inner.node;
            else if (!take_statement(&surveyor->survey->legend, &inner))
                add_branch(surveyor, &inner);
        }
    }
}

void json_survey(struct json_survey *survey, struct json_node root)
{
    *survey = (struct json_survey){0};
    struct surveyor surveyor = {.survey = survey, .branches = {{root, "maze", false}}, .count = 1};
    for (size_t i = 0; i < surveyor.count; i++)
        look_into(&surveyor, &surveyor.branches[i]);
}
