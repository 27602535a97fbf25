#include "formats/column_names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/fields.h"
#include "base/memory.h"
#include "formats/geo/crs.h"

static enum column_role role_of(const char *word)
{
    static const struct {
        enum column_role role;
        const char *words[10];
    } roles[] = {
        {COLUMN_X, {"x"}},
        {COLUMN_Y, {"y"}},
        {COLUMN_Z, {"z"}},
        {COLUMN_DISTANCE, {"distance", "dist", "station", "chainage"}},
        {COLUMN_HEIGHT, {"height", "h", "elevation", "elev", "ele", "altitude", "alt"}},
        {COLUMN_RADIUS, {"radius", "r", "rounding", "round", "corner", "fillet"}},
        {COLUMN_LATITUDE, {"latitude", "lat"}},
        {COLUMN_LONGITUDE, {"longitude", "lon", "long", "lng"}},
        {COLUMN_EASTING, {"easting", "east"}},
        {COLUMN_NORTHING, {"northing", "north"}},
    };
    for (size_t i = 0; i < COUNT_OF(roles); i++) {
        for (const char *const *known = roles[i].words; *known; known++) {
            if (strcasecmp(word, *known) == 0)
                return roles[i].role;
        }
    }
    return COLUMN_OTHER;
}

/* Copies the next run of letters, which a capital after a small letter also ends. Returns where it
 * ended, or null if there is none. */
static const char *next_word(const char *at, char *word, size_t size)
{
    size_t length = 0;
    while (*at && !isalpha((unsigned char)*at))
        at++;
    while (isalpha((unsigned char)*at) &&
           !(length > 0 && isupper((unsigned char)*at) && islower((unsigned char)at[-1]))) {
        if (length + 1 < size)
            word[length++] = *at;
        at++;
    }
    word[length] = '\0';
    return length > 0 ? at : NULL;
}

/* The last unit named counts, so the "in" of "height in m" is no inch. A rate such as km/h is
 * neither a length nor a height. */
static void add_words(struct column_name *name, const char *text)
{
    char word[24];
    for (const char *at = text; (at = next_word(at, word, sizeof word));) {
        const double unit = crs_length_unit(word);
        const bool is_mere_in = strcasecmp(word, "in") == 0 && *at == ' ';
        if (unit > 0.0 && *at == '/')
            return;
        if (unit > 0.0 && !is_mere_in)
            name->unit = unit;
        else if (name->role == COLUMN_OTHER && role_of(word) != COLUMN_OTHER)
            name->role = role_of(word);
        else
            name->other_words += !is_mere_in;
    }
}

struct column_names column_names_read(const struct line *header)
{
    struct column_names names = {0};
    if (!header)
        return names;

    /* Names such as "x (m),height (m)" have blanks in them, which fields_separator() would take. */
    names.separator = fields_separator(header);
    if (names.separator == ' ' && strchr(header->text, ','))
        names.separator = ',';
    struct fields fields = {0};
    struct line line = *header;
    const size_t mark = strspn(line.text, " \t#");
    if (memchr(line.text, '#', mark)) {
        line.text += mark;
        line.length -= mark;
    }
    fields_split(&fields, &line, names.separator);
    names.items = memory_new(fields.count, sizeof *names.items);
    for (size_t i = 0; i < fields_filled(&fields); i++) {
        const bool is_unit = names.separator == ' ' && i > 0 && strspn(fields.items[i], "([") > 0;
        names.count += !is_unit;
        add_words(&names.items[names.count - 1], fields.items[i]);
    }
    fields_free(&fields);
    return names;
}

void column_names_free(struct column_names *names)
{
    free(names->items);
    *names = (struct column_names){0};
}

int column_names_find(const struct column_names *names, enum column_role role)
{
    int best = -1;
    for (int i = 0; i < (int)names->count; i++) {
        if (names->items[i].role == role &&
            (best < 0 || names->items[i].other_words < names->items[best].other_words))
            best = i;
    }
    return best;
}
