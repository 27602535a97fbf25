#include "formats/maze_scenario.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/keyvalue.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"

enum { NUMBERS = 7, LONGEST_QUERY = 1024, DETECTION_BYTES = 4096, MOST_MAPS = 4096 };

static const char form[] =
    "bucket, map, width, height, start x, start y, goal x, goal y and length";

/* Cuts the last field off `text`. Null if there is none. */
static char *take_last_field(char *text, const char *separators)
{
    char *end = text + strlen(text);
    while (end > text && strchr(separators, end[-1]))
        *--end = '\0';
    char *start = end;
    while (start > text && !strchr(separators, start[-1]))
        start--;
    if (start == text)
        return NULL;
    start[-1] = '\0';
    return start;
}

/* The map's name may hold spaces, so the numbers are taken from the right. `text` is left with
 * the bucket and that name. */
static bool parse_query(const struct line *line, char text[LONGEST_QUERY], struct maze_query *query,
                        struct error *err)
{
    snprintf(text, LONGEST_QUERY, "%s", line->text);
    const char *comma = strchr(text, ',');
    const char *separators = comma && comma != strrchr(text, ',') ? " \t;\"," : " \t;\"";
    double numbers[NUMBERS];
    for (int i = NUMBERS - 1; i >= 0; i--) {
        const char *field = line->length < LONGEST_QUERY ? take_last_field(text, separators) : NULL;
        if (!field || !number_is_meant(field))
            return line_error(line, err, "a query has nine fields: %s", form);
        if (!number_parse_comma(field, &numbers[i], err))
            return line_prefix_error(line, err);
        if (i < NUMBERS - 1 &&
            (numbers[i] < 0.0 || numbers[i] > GRID_MAX_SIDE || numbers[i] != floor(numbers[i])))
            return line_error(line, err, "%s is not a whole number from 0 to the limit of %d",
                              field, GRID_MAX_SIDE);
    }
    *query = (struct maze_query){.map_size = {(int)numbers[0], (int)numbers[1]},
                                 .start = {(int)numbers[2], (int)numbers[3]},
                                 .goal = {(int)numbers[4], (int)numbers[5]},
                                 .expected = numbers[6],
                                 .line = line->number};
    return true;
}

static char *copy_map_name(const char *bucket_and_name)
{
    char *name = memory_copy_string(bucket_and_name + strspn(bucket_and_name, " \t\""));
    const char *start = name + strspn(name, "0123456789");
    start += strspn(start, " \t;,\"");
    size_t length = strlen(start);
    while (length > 0 && strchr(" \t;,\"", start[length - 1]))
        length--;
    memmove(name, start, length);
    name[length] = '\0';
    return name;
}

/* As file_base_name(), but scenarios that were made on Windows have backslashes. */
static const char *base_name(const char *path)
{
    const char *base = path;
    for (; *path; path++)
        if (*path == '/' || *path == '\\')
            base = path + 1;
    return base;
}

/* The first `kept` bytes of `path` and then `ending`, if there is such a file. */
static char *existing_file(const char *path, size_t kept, const char *ending)
{
    const size_t size = kept + strlen(ending) + 1;
    char *joined = memory_new(size, 1);
    snprintf(joined, size, "%.*s%s", (int)kept, path, ending);
    struct stat status;
    if (stat(joined, &status) == 0 && S_ISREG(status.st_mode))
        return joined;
    free(joined);
    return NULL;
}

/* Published names have folders that seldom exist, so one that does not is left out. */
static void drop_missing_folder(char *name, const char *path)
{
    const char *base = base_name(name);
    char *found = base == name ? NULL : existing_file(path, (size_t)(base_name(path) - path), name);
    if (!found)
        memmove(name, base, strlen(base) + 1);
    free(found);
}

/* Takes over the name, and returns its index. The search runs backwards because queries on one map
 * usually follow each other. */
static size_t add_map(struct maze_scenario *scenario, char *name)
{
    drop_missing_folder(name, scenario->name);
    for (size_t map = scenario->map_count; map-- > 0;) {
        if (strcmp(scenario->map_names[map], name) == 0) {
            free(name);
            return map;
        }
    }
    scenario->map_names = memory_reserve(scenario->map_names, &scenario->map_capacity,
                                         scenario->map_count + 1, sizeof name);
    scenario->map_names[scenario->map_count] = name;
    return scenario->map_count++;
}

/* A query starts with a digit. A version line, a title, a header or a caption does not. */
static bool starts_with_bucket(const struct line *line)
{
    const char first = line->text[strspn(line->text, " \t\"")];
    return first >= '0' && first <= '9';
}

static bool read_queries(struct maze_scenario *scenario, const struct text *text, struct error *err)
{
    const struct line *caption = NULL;
    for (size_t i = 0; i < text->count; i++) {
        const struct line *line = &text->lines[i];
        char rest[LONGEST_QUERY];
        struct maze_query query;
        if (line_is_blank_or_comment(line) || !line->text[strspn(line->text, " \t,;")])
            continue;
        if (!parse_query(line, rest, &query, err)) {
            if (starts_with_bucket(line))
                return false;
            if (scenario->count > 0 && !caption)
                caption = line;
            continue;
        }
        if (caption)
            return line_error(caption, err, "a query has nine fields: %s", form);
        query.map = add_map(scenario, copy_map_name(rest));
        if (scenario->map_count > MOST_MAPS)
            return line_error(line, err, "a scenario is limited to %d maps", MOST_MAPS);
        scenario->queries = memory_reserve(scenario->queries, &scenario->capacity,
                                           scenario->count + 1, sizeof query);
        scenario->queries[scenario->count++] = query;
    }
    return scenario->count > 0 ||
           error_set(err, "%s: there are no queries; each is a line of %s", text->path, form);
}

bool maze_scenario_detect(const struct input *input)
{
    struct input head = input_from_memory(
        input->name, input->bytes, input->size < DETECTION_BYTES ? input->size : DETECTION_BYTES);
    struct text text;
    struct error ignored;
    bool has_version = false;
    bool has_query = false;
    if (text_decode(&text, &head, &ignored)) {
        for (size_t i = 0; i < text.count && !has_query; i++) {
            struct keyvalue pair;
            char rest[LONGEST_QUERY];
            struct maze_query query;
            has_version |= keyvalue_split(&text.lines[i], &pair) && !strcmp(pair.key, "version");
            has_query = parse_query(&text.lines[i], rest, &query, &ignored) &&
                        (strstr(rest, ".map") || (has_version && query.map_size.x > 1));
        }
        text_free(&text);
    }
    input_free(&head);
    return has_query;
}

bool maze_scenario_read(struct maze_scenario *scenario, const struct input *input,
                        struct error *err)
{
    *scenario = (struct maze_scenario){0};
    struct text text;
    if (!text_decode(&text, input, err))
        return false;
    scenario->name = memory_copy_string(input->name);
    const bool ok = read_queries(scenario, &text, err);
    text_free(&text);
    if (!ok)
        maze_scenario_free(scenario);
    return ok;
}

bool maze_scenario_load(struct maze_scenario *scenario, const char *path, struct error *err)
{
    struct input input;
    if (!input_load(&input, path, err))
        return false;
    const bool ok = maze_scenario_read(scenario, &input, err);
    input_free(&input);
    return ok;
}

void maze_scenario_free(struct maze_scenario *scenario)
{
    free(scenario->queries);
    free(scenario->name);
    for (size_t map = 0; map < scenario->map_count; map++)
        free(scenario->map_names[map]);
    free(scenario->map_names);
    *scenario = (struct maze_scenario){0};
}

bool maze_scenario_identify(const struct maze_scenario *scenario, const char *path, size_t *map)
{
    for (*map = 0; *map < scenario->map_count; ++*map)
        if (scenario->map_count == 1 ||
            strcmp(base_name(scenario->map_names[*map]), base_name(path)) == 0)
            return true;
    return false;
}

bool maze_scenario_check(const struct maze_scenario *scenario, size_t map, const struct maze *maze,
                         struct error *err)
{
    for (size_t i = 0; i < scenario->count; i++) {
        const struct maze_query *query = &scenario->queries[i];
        if (query->map == map &&
            (query->map_size.x != maze->width || query->map_size.y != maze->height))
            return error_set(err, "%s:%d: this query is for a map of %dx%d, but the map is %dx%d",
                             scenario->name, query->line, query->map_size.x, query->map_size.y,
                             maze->width, maze->height);
    }
    return true;
}

/* Lengths are published to two decimals or six digits, and as 0 or -1 where there is no route. */
bool maze_query_agrees(const struct maze_query *query, double length)
{
    const bool stays = point_same(query->start, query->goal);
    if (isnan(length))
        return query->expected <= 0.0 && !stays;
    return fabs(length - query->expected) <= fmax(0.011, 1e-5 * query->expected);
}

static size_t length_without_extension(const char *path)
{
    const char *dot = strrchr(base_name(path), '.');
    return dot ? (size_t)(dot - path) : strlen(path);
}

char *maze_scenario_find_map(const struct maze_scenario *scenario, size_t map)
{
    const char *path = scenario->name;
    const char *name = scenario->map_names[map];
    const bool is_only = scenario->map_count == 1;
    const size_t folder = (size_t)(base_name(path) - path);
    char *found = is_only ? existing_file(path, folder, base_name(name)) : NULL;
    if (!found)
        found = existing_file(path, folder, name);
    if (!found && is_only && length_without_extension(path) < strlen(path))
        found = existing_file(path, length_without_extension(path), "");
    return found;
}

char *maze_scenario_find_beside(const char *map_path)
{
    /* The last two are how the benchmarks for many agents name theirs. */
    static const char *const endings[] = {".scen", "-random-1.scen", "-even-1.scen"};
    char *found = existing_file(map_path, strlen(map_path), ".scen");
    for (size_t i = 0; i < COUNT_OF(endings) && !found; i++)
        found = existing_file(map_path, length_without_extension(map_path), endings[i]);
    return found;
}
