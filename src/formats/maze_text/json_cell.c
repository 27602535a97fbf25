#include "formats/maze_text/json_cell.h"

#include <string.h>

#include "formats/maze_text/words.h"

enum { NAME_SIZE = 40 };

static bool read_number(struct json_node node, int *number)
{
    char text[NAME_SIZE];
    return symbol_parse_number(text, json_node_text(node, text, sizeof text), number);
}

/* 1 or 0, or -1 for what is neither yes nor no. */
static int truth_of(struct json_node node)
{
    int number = -1;
    if (node.kind == JSON_BOOLEAN || node.kind == JSON_NULL)
        return *node.start == 't';
    return read_number(node, &number) && number <= 1 && number >= 0 ? number : -1;
}

/* Returns the bit of the axis that the key names, 1 for x and 2 for y, or 0. */
static unsigned take_coordinate(struct json_node member, const char *key, struct point *place)
{
    const bool is_x = name_means(key, MEANS_X) || name_means(key, MEANS_COLUMN);
    const bool is_y = name_means(key, MEANS_Y) || name_means(key, MEANS_ROW);
    if (member.kind != JSON_NUMBER || is_x == is_y ||
        !read_number(member, is_x ? &place->x : &place->y))
        return 0;
    return is_x ? 1 : 2;
}

bool json_place_read(struct json_node node, struct point *place)
{
    struct json_node item = json_node_first(node);
    if (node.kind == JSON_ARRAY)
        return item.kind == JSON_NUMBER && json_node_count(node) == 2 &&
               read_number(item, &place->x) && read_number(json_node_next(item), &place->y);
    unsigned axes = 0;
    for (; item.kind; item = json_node_next(item)) {
        char key[NAME_SIZE];
        json_node_key(item, key, sizeof key);
        axes |= take_coordinate(item, key, place);
    }
    return axes == 3;
}

static void set_side(struct json_cell *cell, int side, bool is_set)
{
    cell->has_flags = true;
    cell->hints.named |= 1U << side;
    cell->flags |= (uint8_t)(is_set << side);
}

/* A side is a yes or no, or the word "wall" or "open". */
static bool take_side(struct json_cell *cell, struct json_node member, const char *key)
{
    const int side = name_side(key);
    char word[NAME_SIZE];
    json_node_text(member, word, sizeof word);
    const bool is_word = name_means(word, MEANS_WALL) || name_means(word, MEANS_FLOOR);
    if (side < 0 || (truth_of(member) < 0 && !is_word))
        return false;
    set_side(cell, side, is_word ? name_means(word, MEANS_WALL) : truth_of(member) == 1);
    if (is_word || name_means(key, MEANS_WALL))
        cell->hints.sense = FLAGS_ARE_WALLS;
    return true;
}

static bool take_four_flags(struct json_cell *cell, struct json_node list)
{
    uint8_t flags = 0;
    int count = 0;
    for (struct json_node item = json_node_first(list); item.kind; item = json_node_next(item)) {
        if (count == SIDES || truth_of(item) < 0)
            return false;
        flags |= (uint8_t)((truth_of(item) == 1) << count++);
    }
    cell->has_flags = count == SIDES;
    cell->flags = flags;
    return cell->has_flags;
}

static int side_towards(struct point from, struct point to)
{
    const struct point step = {to.x - from.x, to.y - from.y};
    if (step.x * (long long)step.x + step.y * (long long)step.y != 1)
        return -1;
    return step.y < 0 ? 0 : step.x > 0 ? 1 : step.y > 0 ? 2 : 3;
}

static void list_side(struct json_cell *cell, int side)
{
    cell->is_unclear |= side < 0;
    cell->flags |= (uint8_t)(side < 0 ? 0 : 1 << side);
}

/* Some of the sides, as "NE", as ["north", "east"] or as the neighbours that lie there; or all of
 * them, as four flags or an object. */
static void take_sides(struct json_cell *cell, struct json_node list)
{
    char name[NAME_SIZE];
    if (list.kind == JSON_ARRAY && take_four_flags(cell, list))
        return;
    for (int side = 0; side < SIDES && list.kind != JSON_OBJECT; side++)
        set_side(cell, side, false);
    json_node_text(list, name, sizeof name);
    for (const char *letter = name; *letter; letter++) {
        const int side = name_side((const char[]){*letter, '\0'});
        if (!strchr(", |", *letter))
            list_side(cell, side);
    }
    for (struct json_node item = json_node_first(list); item.kind; item = json_node_next(item)) {
        struct point place;
        if (json_node_key(item, name, sizeof name) > 0) {
            take_side(cell, item, name);
            continue;
        }
        json_node_text(item, name, sizeof name);
        const int side = cell->has_place && json_place_read(item, &place)
                             ? side_towards(cell->place, place)
                             : name_side(name);
        list_side(cell, side);
    }
}

static uint8_t symbol_of(struct json_node node, struct symbol_table *table)
{
    char text[NAME_SIZE];
    if (node.kind == JSON_NUMBER && node.start[1] == ',') /* most cells are one digit */
        return (uint8_t)node.start[0];
    return symbol_of_field(table, text, json_node_text(node, text, sizeof text));
}

static void take_member(struct json_cell *cell, struct json_node member, const char *key,
                        struct symbol_table *table)
{
    const bool is_wall = name_means(key, MEANS_WALL);
    const bool is_code = is_wall && member.kind == JSON_NUMBER && key[strlen(key) - 1] == 's';
    const int truth = truth_of(member);
    if (take_side(cell, member, key))
        return;
    if (member.kind >= JSON_STRING && (is_wall || name_means(key, MEANS_NEIGHBOURS))) {
        if (cell->has_flags && !is_wall)
            return;
        cell->flags = 0;
        take_sides(cell, member);
        cell->hints.sense = is_wall ? FLAGS_ARE_WALLS : FLAGS_ARE_OPENINGS;
    } else if (name_means(key, MEANS_START) || name_means(key, MEANS_GOAL)) {
        cell->is_end[!name_means(key, MEANS_START)] |= truth == 1;
    } else if (is_code || (name_means(key, MEANS_KIND) && !is_wall && member.kind <= JSON_STRING)) {
        cell->symbol = symbol_of(member, table);
    } else if (truth >= 0 && (is_wall || (name_means(key, MEANS_FLOOR) && !cell->symbol))) {
        cell->symbol = (truth == 1) == is_wall ? '#' : '.';
    }
}

static void find_place(struct json_cell *cell, struct json_node object)
{
    cell->has_place = json_place_read(object, &cell->place);
    for (struct json_node member = json_node_first(object); member.kind && !cell->has_place;
         member = json_node_next(member)) {
        char key[NAME_SIZE];
        json_node_key(member, key, sizeof key);
        cell->has_place = name_means(key, MEANS_PLACE) && json_place_read(member, &cell->place);
    }
}

struct json_cell json_cell_read(struct json_node node, struct symbol_table *table)
{
    struct json_cell cell = {0};
    if (node.kind == JSON_ARRAY) {
        take_four_flags(&cell, node);
    } else if (node.kind != JSON_OBJECT) {
        cell.symbol = symbol_of(node, table);
    } else {
        find_place(&cell, node);
        for (struct json_node member = json_node_first(node); member.kind;
             member = json_node_next(member)) {
            char key[NAME_SIZE];
            struct point ignored;
            json_node_key(member, key, sizeof key);
            if (!cell.has_place || !take_coordinate(member, key, &ignored))
                take_member(&cell, member, key, table);
        }
    }
    return cell;
}
