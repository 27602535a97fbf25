#include "formats/maze_text/metadata.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/keyvalue.h"
#include "base/memory.h"
#include "base/suggest.h"
#include "formats/maze_text/words.h"

/* The state of reading a phrase: what its next number would mean. */
struct expectation {
    struct metadata metadata; /* a copy, so that a phrase which is only prose changes nothing */
    struct stated_end *end;
    enum word_meaning subject, axis;
    int taken; /* numbers so far */
    bool is_understood;
};

static enum word_meaning first_meaning(const char *word, enum word_meaning from,
                                       enum word_meaning to)
{
    for (enum word_meaning meaning = from; meaning <= to; meaning++)
        if (word_means(word, meaning))
            return meaning;
    return MEANS_NOTHING;
}

static void take_word(struct expectation *next, const char *word)
{
    const enum word_meaning end = first_meaning(word, MEANS_START, MEANS_GOAL);
    const enum word_meaning axis = first_meaning(word, MEANS_X, MEANS_COLUMN);
    const enum word_meaning size = first_meaning(word, MEANS_WIDTH, MEANS_SIZE);
    if (end || size) {
        next->end = end ? &next->metadata.ends[end - MEANS_START] : NULL;
        next->subject = end ? end : size;
    } else if (axis) {
        next->axis = axis;
    } else if (!word_means(word, MEANS_PLACE) && !word_means(word, MEANS_MAZE)) {
        next->end = NULL;
        next->subject = MEANS_NOTHING;
        next->is_understood = false;
    } else if (!next->subject) {
        next->subject = MEANS_MAZE; /* "Maze 1" has no number in it */
    }
}

static void take_coordinate(struct stated_end *end, enum word_meaning axis, int number)
{
    if (axis) {
        end->order = axis == MEANS_X || axis == MEANS_Y ? ORDER_X_FIRST : ORDER_ROW_FIRST;
        end->numbers[axis == MEANS_Y || axis == MEANS_COLUMN] = number;
    } else {
        end->numbers[end->count] = number;
    }
    end->count++;
}

static void take_number(struct expectation *next, int number)
{
    struct metadata *metadata = &next->metadata;
    const enum word_meaning subject = next->subject;
    if (next->end && next->end->count < 2) {
        take_coordinate(next->end, next->axis, number);
    } else if (subject >= MEANS_WIDTH && subject <= MEANS_COLUMNS) {
        *(subject == MEANS_WIDTH || subject == MEANS_COLUMNS ? &metadata->width
                                                             : &metadata->height) = number;
        metadata->order = subject <= MEANS_HEIGHT ? ORDER_X_FIRST : ORDER_ROW_FIRST;
        next->subject = MEANS_NOTHING;
    } else if ((subject == MEANS_SIZE || (!subject && next->is_understood)) &&
               metadata->number_count < METADATA_MOST_NUMBERS) {
        metadata->numbers[metadata->number_count++] = number;
    } else {
        next->is_understood = false;
    }
    next->axis = MEANS_NOTHING;
    next->taken++;
}

static void read_phrase(struct expectation *next, const char *at)
{
    while (*at) {
        char word[WORD_SIZE];
        at = word_read(at, word);
        if (word[0]) {
            take_word(next, word);
        } else if (isdigit((unsigned char)at[*at == '-'])) {
            char *end = NULL;
            const long number = strtol(at, &end, 10);
            at = *end == '.' ? end + 1 + strspn(end + 1, "0") : end;
            next->is_understood &= *end != '.' || !isdigit((unsigned char)*at);
            take_number(next, labs(number) < 1000000 ? (int)number : -1);
        } else {
            next->is_understood &= (unsigned char)*at++ < 0x80;
        }
    }
}

/* `heading` is a word for an end that stood alone on the line before, or null. */
static bool take_phrase(struct metadata *metadata, const char *heading, const char *phrase)
{
    struct expectation next = {.metadata = *metadata, .is_understood = true};
    if (heading && !isalpha((unsigned char)phrase[strspn(phrase, " \t")]))
        read_phrase(&next, heading);
    read_phrase(&next, phrase);
    if (next.is_understood && next.taken > 0) {
        *metadata = next.metadata;
        return true;
    }
    for (int i = 0; i < 2; i++)
        if (metadata->ends[i].count == 0 && next.metadata.ends[i].count == 2)
            metadata->ends[i] = next.metadata.ends[i];
    return false;
}

bool metadata_take_phrase(struct metadata *metadata, const char *phrase)
{
    return take_phrase(metadata, NULL, phrase);
}

/* "START" over an opening, or "Goal:" with its numbers on the next line. */
static bool is_heading(const char *text)
{
    char word[WORD_SIZE];
    const char *rest = word_read(text + strspn(text, " \t<>-=#"), word);
    return !rest[strspn(rest, " \t<>-=:")] &&
           (first_meaning(word, MEANS_START, MEANS_GOAL) || word_means(word, MEANS_SIZE));
}

/* Whether a line is only a rule, an arrow, a code fence or a program's brackets. */
static bool is_decoration(const char *text)
{
    int letters = 0;
    const char *last = text;
    for (const char *at = text; *at; at++) {
        letters += (isalnum((unsigned char)*at) && *at != 'v') || (unsigned char)*at >= 0xc0;
        last = *at == ' ' || *at == '\t' ? last : at;
    }
    return letters == 0 || strchr("[{(", *last) || strstr(text, "```");
}

/* Refuses a misspelt key, such as "strat 1 2". The value must suit the intended key, so that prose
 * is not taken for a setting. */
static bool check_spelling(const struct line *line, struct error *err)
{
    static const char *const keys[] = {"start", "goal", "moves", NULL};
    struct keyvalue pair;
    struct error ignored;
    double numbers[2];
    const char *nearest = keyvalue_split(line, &pair) ? suggest_among(pair.key, keys) : NULL;
    if (!nearest || strcmp(nearest, pair.key) == 0)
        return true;
    const bool fits = nearest == keys[2]
                          ? strcmp(pair.value, "4") == 0 || strcmp(pair.value, "8") == 0
                          : keyvalue_numbers(&pair, numbers, 2, "", &ignored);
    return !fits ||
           line_error(line, err, "unknown key '%s'; did you mean '%s'?", pair.key, nearest);
}

static bool take_setting(struct metadata *metadata, const struct line *line)
{
    struct keyvalue pair;
    if (!keyvalue_split(line, &pair))
        return false;
    /* A file that uses the options' words, as in "goal 3 4", also has their order of X,Y. */
    if (strncmp(line->text + strspn(line->text, " \t"), "goal ", 5) == 0)
        metadata->order = ORDER_X_FIRST;
    if (word_means(pair.key, MEANS_TITLE) && pair.value[0]) {
        line_add_to_title(line, pair.value);
        return true;
    }
    if (strcmp(pair.key, "moves") != 0 ||
        (strcmp(pair.value, "4") != 0 && strcmp(pair.value, "8") != 0))
        return false;
    metadata->has_diagonals = pair.value[0] == '8';
    return true;
}

static bool read_line(struct metadata *metadata, const struct line *line, const char *heading,
                      bool is_above, struct error *err)
{
    const struct metadata before = *metadata;
    const bool is_comment = line_is_blank_or_comment(line);
    const bool is_understood =
        take_setting(metadata, line) || take_phrase(metadata, heading, line->text);
    if (is_comment)
        metadata->number_count = before.number_count;
    if (metadata->number_count > before.number_count)
        metadata->numbers_line = line;
    if (memcmp(metadata->ends, before.ends, sizeof before.ends) != 0)
        metadata->ends_line = line->number;
    if (is_understood || is_comment)
        return true;
    if (!check_spelling(line, err))
        return false;
    const char first = line->text[strspn(line->text, " \t")];
    if (is_above && !isdigit((unsigned char)first) && !keyvalue_looks_like_setting(line))
        line_add_to_title(line, line->text);
    else if (metadata->unused_count++ == 0)
        metadata->unused = line;
    return true;
}

bool metadata_read(struct metadata *metadata, const struct text *text, int first, int last,
                   struct error *err)
{
    const char *heading = NULL;
    for (size_t i = 0; i < text->count; i++) {
        const struct line *line = &text->lines[i];
        const bool is_maze = line->number >= first && line->number <= last;
        if (!is_maze && is_heading(line->text)) {
            heading = line->text;
            continue;
        }
        if (!is_maze && !is_decoration(line->text) &&
            !read_line(metadata, line, heading, line->number < first, err))
            return false;
        heading = NULL;
    }
    return true;
}

void metadata_note_unused(struct maze_reading *reading, const struct line *line, int more)
{
    char start[44];
    text_copy_trimmed(start, sizeof start, line->text);
    if (more > 0)
        maze_reading_note(reading, "Line %d, \"%s\", and %d more were passed over.", line->number,
                          start, more);
    else
        maze_reading_note(reading, "Line %d, \"%s\", was passed over.", line->number, start);
}

void metadata_report(const struct metadata *metadata, struct maze_reading *reading)
{
    reading->has_diagonals = metadata->has_diagonals;
    if (metadata->unused)
        metadata_note_unused(reading, metadata->unused, metadata->unused_count - 1);
    if (metadata->remark[0])
        maze_reading_note(reading, "%s", metadata->remark);
}
