#include "formats/maze_text/symbol_row.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "formats/maze_text/words.h"

enum { TAB_STOP = 8, MOST_SAMPLED_LINES = 100 };

/* Part of a line. */
struct field {
    const char *start, *end;
};

static size_t length_of(struct field field)
{
    return (size_t)(field.end - field.start);
}

static bool is_among(char byte, const char *bytes)
{
    for (; *bytes; bytes++)
        if (*bytes == byte)
            return true;
    return false;
}

static struct field trimmed(struct field field, const char *unwanted)
{
    while (field.start < field.end && is_among(field.start[0], unwanted))
        field.start++;
    while (field.start < field.end && is_among(field.end[-1], unwanted))
        field.end--;
    return field;
}

static bool is_quoted(struct field field)
{
    return length_of(field) >= 2 && is_among(field.start[0], "\"'") &&
           field.end[-1] == field.start[0];
}

static bool holds(struct field field, char wanted)
{
    return memchr(field.start, wanted, length_of(field));
}

/* Cuts the next field, trimmed and unquoted, off `rest`, whose start is null after the last. */
static struct field take_field(struct field *rest, char separator)
{
    const char *end = rest->start;
    while (end < rest->end && *end != separator && !(separator == ' ' && *end == '\t'))
        end++;
    const struct field field = trimmed((struct field){rest->start, end}, " \t");
    rest->start = end < rest->end ? end + 1 : NULL;
    if (rest->start && separator == ' ')
        *rest = trimmed(*rest, " \t");
    return is_quoted(field) ? trimmed((struct field){field.start + 1, field.end - 1}, " ") : field;
}

/* The line without the `name = [[` and `]],` that a program puts round a row. */
static struct field unbracketed(const struct line *line)
{
    struct field field = {line->text, line->text + line->length};
    if (strpbrk(line->text, "[{(]})")) {
        const char *equals = strchr(line->text, '=');
        if (equals && strpbrk(equals, "[{("))
            field.start = strpbrk(equals, "[{(");
        return trimmed(field, "[]{}(),; \t");
    }
    /* A semicolon or a comma that stands alone at the end closes the row. */
    field.end -= line->length > 2 && strpbrk(line->text, ";,") == field.end - 1;
    return field;
}

/* The line without its brackets and, if one string holds the row as in `"#  #",`, its quotes. */
static struct field content_of(const struct line *line)
{
    const struct field whole = unbracketed(line);
    const struct field string = trimmed(whole, " \t,;\\");
    if (!is_quoted(string))
        return whole;
    struct field content = {string.start + 1, string.end - 1};
    if (length_of(content) >= 2 && memcmp(content.end - 2, "\\n", 2) == 0)
        content.end -= 2;
    return holds(content, string.start[0]) ? whole : content;
}

bool line_has_words(const struct line *line)
{
    uint64_t letters = 0;
    int length = 0;
    for (const char *at = line->text;; at++) {
        const unsigned letter = (unsigned)(*at | 0x20) - 'a';
        if (letter < 26) {
            letters |= UINT64_C(1) << letter;
            length++;
            continue;
        }
        if (length >= 3 && bits_count(letters) >= 3 && 2 * bits_count(letters) > length)
            return true;
        if (!*at)
            return false;
        letters = 0;
        length = 0;
    }
}

static bool is_list_of_sides(struct field field)
{
    unsigned sides = 0;
    for (const char *at = field.start; at < field.end; at++)
        sides |= *at == 'N' ? 1U : *at == 'E' ? 2U : *at == 'S' ? 4U : *at == 'W' ? 8U : 0U;
    return (size_t)bits_count(sides) == length_of(field);
}

/* How many fields the content has if nearly all of them could be cells, or else 0. */
static size_t count_cells(struct field rest, char separator)
{
    size_t fields = 0;
    size_t cells = 0;
    for (rest = trimmed(rest, separator == '\t' ? " " : " \t"); rest.start; fields++) {
        const struct field field = take_field(&rest, separator);
        const char *second = field.start;
        int number = 0;
        if (length_of(field) > 0)
            utf8_next(&second);
        cells += second >= field.end || is_list_of_sides(field) ||
                 symbol_is_cell_word(field.start, length_of(field)) ||
                 symbol_parse_number(field.start, length_of(field), &number);
    }
    return fields >= 2 && (separator == ' ' ? cells == fields : 4 * cells >= 3 * fields) ? fields
                                                                                         : 0;
}

/* The lines from which the separator is decided. Each is weighted by its length. */
struct line_sample {
    struct field fields[MOST_SAMPLED_LINES];
    size_t count, weight;
};

static bool splits_somehow(struct field field)
{
    for (const char *separator = "\t;, "; *separator; separator++)
        if (count_cells(field, *separator) > 0)
            return true;
    return false;
}

static void sample_lines(struct line_sample *sample, const struct text *text)
{
    for (size_t i = 0; i < text->count && sample->count < MOST_SAMPLED_LINES; i++) {
        const struct line *line = &text->lines[i];
        struct field field = content_of(line);
        if (length_of(trimmed(field, " \t")) == 0 ||
            (line_has_words(line) && !splits_somehow(field)))
            continue;
        sample->fields[sample->count++] = field;
        sample->weight += length_of(field);
    }
}

static bool separates_most(const struct line_sample *sample, char separator)
{
    size_t weight = 0;
    for (size_t i = 0; i < sample->count; i++) {
        const struct field field = sample->fields[i];
        if (holds(trimmed(field, " \t"), separator) && count_cells(field, separator) > 0)
            weight += length_of(field);
    }
    return 2 * weight > sample->weight;
}

/* Whether two kinds of character, not counting blanks, each occur more often than a mark does in
 * the lines that have any cells. */
static bool has_two_kinds(const struct line_sample *sample, const size_t *cell_counts)
{
    size_t counts[UINT8_MAX + 1] = {0};
    int kinds = 0;
    for (size_t i = 0; i < sample->count; i++) {
        const struct field field = sample->fields[i];
        for (const char *at = field.start; at < field.end && cell_counts[i] > 0; at++) {
            const uint8_t byte = (uint8_t)*at;
            const size_t often = byte == '0' ? 1 : symbol_usual_mark(byte) ? 5 : 2;
            kinds += byte > ' ' && ((uint8_t)at[1] & 0xc0) != 0x80 && ++counts[byte] == often;
        }
    }
    return kinds >= 2;
}

/* Whether a line that does not split is as long as one that splits into `usual` cells. */
static bool has_drawn_line(const struct line_sample *sample, const size_t *cell_counts,
                           size_t usual)
{
    for (size_t i = 0; i < sample->count; i++)
        for (size_t j = 0; j < sample->count && cell_counts[i] == 0; j++)
            if (cell_counts[j] == usual &&
                length_of(sample->fields[i]) == length_of(sample->fields[j]))
                return true;
    return false;
}

/* A space may also be a free cell. It separates if the lines then have equally many cells, of at
 * least two kinds, and no line of their length is written otherwise. */
static bool spaces_separate(const struct line_sample *sample)
{
    size_t counts[MOST_SAMPLED_LINES];
    size_t split = 0;
    for (size_t i = 0; i < sample->count; i++) {
        counts[i] = count_cells(sample->fields[i], ' ');
        split += counts[i] > 0 ? length_of(sample->fields[i]) : 0;
    }
    for (size_t i = 0; i < sample->count && 2 * split > sample->weight; i++) {
        size_t alike = 0;
        for (size_t j = 0; j < sample->count && counts[i] > 0; j++)
            alike += counts[j] == counts[i] ? length_of(sample->fields[j]) : 0;
        if (4 * alike >= 3 * split)
            return !has_drawn_line(sample, counts, counts[i]) && has_two_kinds(sample, counts);
    }
    return false;
}

static bool has_bracket_walls(const struct text *text)
{
    for (size_t i = 0; i < text->count && i < MOST_SAMPLED_LINES; i++)
        if (strstr(text->lines[i].text, "[][][]"))
            return true;
    return false;
}

/* A maze quoted in an email, or kept in a comment, has '>' or '/' before most of its lines. */
static bool has_quoted_lines(const struct line_sample *sample)
{
    size_t weight = 0;
    for (size_t i = 0; i < sample->count; i++) {
        const struct field field = trimmed(sample->fields[i], " \t");
        weight += is_among(*field.start, ">/") ? length_of(sample->fields[i]) : 0;
    }
    return 2 * weight > sample->weight;
}

struct row_splitter row_splitter_for(const struct text *text, const char *walls,
                                     struct symbol_table *table)
{
    struct row_splitter splitter = {.table = table};
    splitter.is_literal = (walls && strpbrk(walls, "[]{}()\"'")) || has_bracket_walls(text);
    if (splitter.is_literal)
        return splitter;
    struct line_sample sample = {0};
    sample_lines(&sample, text);
    splitter.is_quoted = !(walls && strpbrk(walls, ">/")) && has_quoted_lines(&sample);
    for (const char *separator = "\t;,"; *separator && !splitter.separator; separator++)
        if (separates_most(&sample, *separator))
            splitter.separator = *separator;
    if (!splitter.separator && spaces_separate(&sample))
        splitter.separator = ' ';
    return splitter;
}

static void append(struct symbol_row *row, uint8_t symbol)
{
    row->symbols[row->full_length++] = symbol;
    if (symbol != ' ')
        row->length = row->full_length;
}

static void split_drawn(struct symbol_row *row, struct field field,
                        const struct row_splitter *splitter)
{
    const char *margin_end = field.start + (splitter->is_quoted ? strspn(field.start, " >/") : 0);
    for (const char *next = field.start; next < field.end;) {
        const bool is_margin = next < margin_end;
        const uint32_t code = (uint8_t)*next < 0x80 ? (uint8_t)*next++ : utf8_next(&next);
        if (code >= ' ' && code <= '~') {
            append(row, is_margin ? ' ' : (uint8_t)code);
        } else if (code == '\t') {
            do
                append(row, ' ');
            while (row->full_length % TAB_STOP != 0);
        } else if (code != 0xfe0f && code != 0x200b && code != 0xfeff) { /* these have no width */
            append(row, symbol_of_character(splitter->table, code));
        }
    }
}

/* Reads the symbols from `x` as a word for an end, and returns 'S', 'E' or 0. */
static uint8_t label_at(const struct symbol_row *row, int x, int *end)
{
    char letters[WORD_SIZE] = "";
    for (*end = x; *end < row->length && *end - x + 1 < WORD_SIZE && row->symbols[*end] < 0x80 &&
                   isalpha(row->symbols[*end]);
         ++*end)
        letters[*end - x] = (char)tolower(row->symbols[*end]);
    return word_means(letters, MEANS_START) ? 'S' : word_means(letters, MEANS_GOAL) ? 'E' : 0;
}

static bool has_walls(const struct symbol_row *row, int from, int to)
{
    for (int x = from; x < to; x++)
        if (symbol_is_usual_wall(row->symbols[x]) && !is_among((char)row->symbols[x], "1-x*"))
            return true;
    return false;
}

/* Moves words such as those in "START-->  # #" and "# #  <- exit" from the symbols to `labels`. */
static void erase_labels(struct symbol_row *row)
{
    int end = 0;
    const uint8_t left = label_at(row, symbol_row_indent(row), &end);
    while (left && end < row->length && is_among((char)row->symbols[end], " :-=>"))
        end++;
    if (left && has_walls(row, end, row->length)) {
        memset(row->symbols, ' ', (size_t)end);
        row->labels[0] = left;
    }

    int x = row->length;
    while (x > 0 && row->length - x < WORD_SIZE && row->symbols[x - 1] < 0x80 &&
           isalpha(row->symbols[x - 1]))
        x--;
    const uint8_t right = label_at(row, x, &end);
    while (right && x > 0 && is_among((char)row->symbols[x - 1], " <-=>"))
        x--;
    if (right && has_walls(row, 0, x)) {
        row->length = row->full_length = x;
        row->labels[1] = right;
    }
}

static bool has_counting_digits(const struct symbol_row *row)
{
    int count = 0;
    const int first = row->length > 0 ? row->symbols[symbol_row_indent(row)] - '0' : -1;
    for (int x = 0; x < row->length && (first == 0 || first == 1); x++)
        if (row->symbols[x] != ' ' && row->symbols[x] != '0' + (first + count++) % 10)
            return first + count > 10 && row->symbols[x] == '1'; /* it goes on with 10 */
    return count >= 3;
}

/* A long run of numbers that count up is row or column numbers. They share one symbol, so as not to
 * fill the table. */
static void split_separated(struct symbol_row *row, struct field rest, char separator,
                            struct row_splitter *splitter)
{
    int previous = -1;
    int counted = 0;
    row->is_separated = true;
    while (rest.start) {
        const struct field field = take_field(&rest, separator);
        int number = -1;
        symbol_parse_number(field.start, length_of(field), &number);
        counted = number < 0 ? 0 : number == previous + 1 ? counted + 1 : 1;
        previous = number;
        int run = counted;
        if (row->length == 0 && length_of(field) > 0) {
            run = splitter->numbered_rows =
                number == splitter->last_number + 1 ? splitter->numbered_rows + 1 : 1;
            row->first_number = splitter->last_number = number;
        }
        append(row, run > 16 ? SYMBOL_OTHER
                             : symbol_of_field(splitter->table, field.start, length_of(field)));
    }
    row->counts_up = counted >= 3 && counted >= row->length - 1 && previous <= counted;
}

/* The rows of a list may share a line or run over several, so each shows its own separator. */
static char separator_in_list(const struct line *line, struct field field)
{
    if (holds(field, ',') && count_cells(field, ',') > 0)
        return ',';
    if (is_among(line->text[0], "\"'"))
        return strpbrk(line->text, "0") && strpbrk(line->text, "1") && count_cells(field, ' ') > 0
                   ? ' '
                   : '\0';
    return holds(field, ',') ? ',' : count_cells(field, ' ') > 0 ? ' ' : '\0';
}

struct symbol_row row_split(struct row_splitter *splitter, const struct line *line, bool is_listed)
{
    const size_t room = (line->length + 1) * (strchr(line->text, '\t') ? TAB_STOP : 1);
    struct symbol_row row = {.symbols = memory_resize(NULL, room, 1), .first_number = -1};
    const struct field field = splitter->is_literal
                                   ? (struct field){line->text, line->text + line->length}
                                   : content_of(line);
    char separator = splitter->separator;
    if (is_listed && (!separator || !holds(field, separator)))
        separator = separator_in_list(line, field);
    if (separator) {
        split_separated(&row, separator == ' ' ? trimmed(field, " \t") : field, separator,
                        splitter);
    } else {
        split_drawn(&row, field, splitter);
        erase_labels(&row);
        row.counts_up = has_counting_digits(&row);
    }
    row.symbols = memory_resize(row.symbols, (size_t)row.full_length + 1, 1);
    row.is_listed = is_listed;
    return row;
}

int symbol_row_indent(const struct symbol_row *row)
{
    int x = 0;
    while (x < row->length && row->symbols[x] == ' ')
        x++;
    return x;
}

int symbol_row_count(const struct symbol_row *row, uint8_t symbol)
{
    int count = 0;
    for (int x = 0; x < row->length; x++)
        count += row->symbols[x] == symbol;
    return count;
}
