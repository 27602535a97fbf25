#include "formats/maze_symbols.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "formats/maze.h"

enum { TAB_STOP = 8, BOX_FIRST = 0x2500, BOX_LAST = 0x257f };

/* The arms of each box-drawing character, added to '@'. */
static const char box_arms[] = "JJEEJJEEJJEEFFFFLLLLCCCCIIIIGGGGGGGGMMMMMMMMNNNNNNNNKKKKKKKKOOOO"
                               "OOOOOOOOOOOOJJEEJEFFFLLLCCCIIIGGGMMMNNNKKKOOOFLIC@@@HABDHABDJEJE";

/* Part of a line. */
struct field {
    const char *start, *end;
};

char symbol_mark(uint8_t symbol)
{
    const int capital = symbol >= 'a' && symbol <= 'z' ? symbol - 'a' + 'A' : symbol;
    return (char)(maze_letter_is_start(capital) || maze_letter_is_goal(capital) ? capital : 0);
}

unsigned symbol_arms(uint8_t symbol)
{
    if (symbol == '-')
        return ARM_LEFT | ARM_RIGHT;
    if (symbol == '|')
        return ARM_UP | ARM_DOWN;
    if (symbol == '+')
        return ARMS_ALL;
    return symbol > SYMBOL_BOX && symbol < SYMBOL_BLOCK ? symbol & ARMS_ALL : 0;
}

static bool is_listed(uint32_t code, const char *list)
{
    while (*list)
        if (utf8_next(&list) == code)
            return true;
    return false;
}

static uint8_t usual_symbol(uint32_t code)
{
    if (code >= ' ' && code <= '~')
        return (uint8_t)code;
    if (code >= BOX_FIRST && code <= BOX_LAST && box_arms[code - BOX_FIRST] != '@')
        return (uint8_t)(SYMBOL_BOX + box_arms[code - BOX_FIRST] - '@');
    if (is_listed(code, "█▓▒■⬛"))
        return SYMBOL_BLOCK;
    if (is_listed(code, "·░□⬜"))
        return '.';
    /* What word processors and web pages make of spaces and hyphens. */
    if (is_listed(code, "\u00a0\u2002\u2003\u2007\u202f\u3000"))
        return ' ';
    return is_listed(code, "\u2010\u2011\u2013\u2212") ? '-' : SYMBOL_STRAY;
}

static uint8_t symbol_for(uint32_t code, const char *walls)
{
    const uint8_t symbol = usual_symbol(code);
    if (!walls)
        return symbol;
    if (is_listed(code, walls))
        return SYMBOL_BLOCK;
    return symbol == ' ' || symbol_mark(symbol) ? symbol : '.';
}

static bool is_letter(uint32_t code)
{
    return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
}

/* Three letters together, of which two differ and one is no mark. Walls are not letters. */
static bool has_words(const char *text, const char *walls)
{
    int length = 0;
    bool varies = false;
    bool is_plain = false;
    for (; *text; text++) {
        const uint8_t byte = (uint8_t)*text;
        if (!is_letter(byte) || (walls ? is_listed(byte, walls) : byte == 'X')) {
            length = 0;
            varies = is_plain = false;
            continue;
        }
        varies |= length > 0 && text[-1] != text[0];
        is_plain |= !symbol_mark(byte) && byte != 'x';
        if (++length >= 3 && varies && is_plain)
            return true;
    }
    return false;
}

static void append(struct symbol_row *row, uint8_t symbol, struct field source)
{
    if (symbol == SYMBOL_STRAY && !row->stray[0])
        snprintf(row->stray, sizeof row->stray, "%.*s", (int)(source.end - source.start),
                 source.start);
    row->symbols[row->full_length++] = symbol;
    if (symbol != ' ')
        row->length = row->full_length;
}

static void read_drawn(struct symbol_row *row, struct field field, const char *walls)
{
    /* A maze quoted in a letter, or kept in a comment, is as good as indented. */
    const char *margin_end = field.start + (walls ? 0 : strspn(field.start, " >/"));
    for (const char *next = field.start; next < field.end;) {
        const char *start = next;
        const uint32_t code = (uint8_t)*next < 0x80 ? (uint8_t)*next++ : utf8_next(&next);
        const struct field source = {start, next};
        if (code == '\t') {
            do
                append(row, ' ', source);
            while (row->full_length % TAB_STOP != 0);
        } else if (code != 0xfe0f && code != 0x200b && code != 0xfeff) { /* these have no width */
            append(row, start < margin_end ? ' ' : symbol_for(code, walls), source);
        }
    }
}

static struct field trimmed(struct field field, const char *unwanted)
{
    while (field.start < field.end && strchr(unwanted, field.start[0]))
        field.start++;
    while (field.start < field.end && strchr(unwanted, field.end[-1]))
        field.end--;
    return field;
}

static bool is_quoted(struct field field)
{
    return field.end - field.start >= 2 && strchr("\"'", field.start[0]) &&
           field.end[-1] == field.start[0];
}

static bool holds(struct field field, char wanted)
{
    return memchr(field.start, wanted, (size_t)(field.end - field.start));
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
    return is_quoted(field) ? (struct field){field.start + 1, field.end - 1} : field;
}

/* A whole number that is not negative, in any notation, or -1. */
static int field_number(struct field field)
{
    char text[32];
    const size_t length = (size_t)(field.end - field.start);
    if (length == 0 || length >= sizeof text || *field.start < '0' || *field.start > '9')
        return -1;
    if (length == 1)
        return *field.start - '0';
    memcpy(text, field.start, length);
    text[length] = '\0';
    double value = 0.0;
    struct error ignored;
    const bool is_whole = number_parse_comma(text, &value, &ignored) && value == floor(value);
    return is_whole && value < 1e9 ? (int)value : -1;
}

static uint8_t field_symbol(struct field field, int number, const char *walls)
{
    if (field.start == field.end)
        return ' ';
    if (number >= 0 && number <= 9)
        return symbol_for((uint32_t)('0' + number), walls);
    const char *next = field.start;
    const uint32_t code = utf8_next(&next);
    return next == field.end ? symbol_for(code, walls) : SYMBOL_STRAY;
}

static void read_separated(struct symbol_row *row, struct field rest, char separator,
                           const char *walls)
{
    int previous = -1;
    int counted = 0; /* numbers in a row, each one more than the last */
    while (rest.start) {
        const struct field field = take_field(&rest, separator);
        const int number = field_number(field);
        if (row->length == 0)
            row->first_number = number;
        counted = number < 0 ? 0 : number == previous + 1 ? counted + 1 : 1;
        previous = number;
        append(row, field_symbol(field, number, walls), field);
    }
    row->has_words |= counted >= 3 && counted >= row->length - 1;
}

/* The line without the `name = [[` and `]],` that a program puts round a row. */
static struct field unbracketed(const struct line *line)
{
    struct field field = {line->text, line->text + line->length};
    const char *opening = strpbrk(line->text, "[{(");
    const char *equals = strchr(line->text, '=');
    if (opening || strpbrk(line->text, "]})")) {
        if (opening && equals && strpbrk(equals, "[{("))
            field.start = strpbrk(equals, "[{(");
        return trimmed(field, "[]{}(),; \t");
    }
    /* A semicolon that stands alone at the end closes a row of a matrix. */
    field.end -= line->length > 0 && strchr(line->text, ';') == field.end - 1;
    return field;
}

/* Whether the line splits into several numbers or, if `any_symbol`, single characters. */
static bool splits_into_cells(struct field rest, char separator, bool any_symbol, bool *has_zero)
{
    int fields = 0;
    int numbers = 0;
    for (rest = trimmed(rest, " \t"); rest.start; fields++) {
        const struct field field = take_field(&rest, separator);
        const int number = field_number(field);
        const uint8_t symbol = field_symbol(field, number, NULL);
        if (number < 0 && (any_symbol ? symbol == SYMBOL_STRAY : !symbol_mark(symbol)))
            return false;
        numbers += number >= 0;
        *has_zero |= number == 0;
    }
    return fields >= 2 && (any_symbol || numbers > 0);
}

/* A tab may stand for spaces, and a space may be a free cell, so it takes most of the lines to
 * show that they separate. */
struct symbol_rules symbol_rules_for(const struct text *text, const char *walls)
{
    size_t voters = 0;
    size_t tabbed = 0;
    size_t spaced = 0;
    bool has_zero = false;
    for (size_t i = 0; i < text->count && voters < 100; i++) {
        const struct line *line = &text->lines[i];
        const struct field field = unbracketed(line);
        if (line_is_blank(line) || field.start == field.end || has_words(line->text, walls))
            continue;
        voters++;
        tabbed += splits_into_cells(field, '\t', true, &has_zero);
        spaced += splits_into_cells(field, ' ', false, &has_zero);
    }
    return (struct symbol_rules){.walls = walls,
                                 .is_literal = walls && strpbrk(walls, "[]{}(),;\"'"),
                                 .tabs_separate = 2 * tabbed > voters,
                                 .spaces_separate = 2 * spaced > voters && has_zero};
}

static char separator_of(struct field field, const struct symbol_rules *rules)
{
    if (rules->tabs_separate && holds(field, '\t'))
        return '\t';
    if (holds(field, ';'))
        return ';';
    if (holds(field, ','))
        return ',';
    return rules->spaces_separate && (holds(field, ' ') || holds(field, '\t')) ? ' ' : '\0';
}

/* One string that holds a whole row, as in `"#  #",`. */
static bool find_string(struct field field, struct field *content)
{
    field = trimmed(field, " \t,;\\");
    if (!is_quoted(field))
        return false;
    *content = (struct field){field.start + 1, field.end - 1};
    if (content->end - content->start >= 2 && memcmp(content->end - 2, "\\n", 2) == 0)
        content->end -= 2;
    return !holds(*content, field.start[0]);
}

struct symbol_row symbol_row_read(const struct line *line, const struct symbol_rules *rules)
{
    const size_t room = (line->length + 1) * (strchr(line->text, '\t') ? TAB_STOP : 1);
    struct symbol_row row = {.line = line, .symbols = memory_new(room, 1), .first_number = -1};
    const bool is_literal = rules->is_literal;
    struct field field =
        is_literal ? (struct field){line->text, line->text + line->length} : unbracketed(line);
    row.has_words = has_words(field.start, rules->walls);

    struct field content;
    if (!is_literal && find_string(field, &content))
        field = content;
    const char separator = separator_of(field, rules);
    if (is_literal || !separator)
        read_drawn(&row, field, rules->walls);
    else
        read_separated(&row, separator == ' ' ? trimmed(field, " \t") : field, separator,
                       rules->walls);
    return row;
}

int symbol_row_indent(const struct symbol_row *row)
{
    int x = 0;
    while (x < row->length && row->symbols[x] == ' ')
        x++;
    return x;
}

int symbol_row_walls(const struct symbol_row *row)
{
    int count = 0;
    for (int x = 0; x < row->length; x++)
        count += symbol_is_wall(row->symbols[x]) || row->symbols[x] == 'o';
    return count;
}

bool symbol_row_is_outer_wall(const struct symbol_row *row)
{
    return row->length - symbol_row_indent(row) >= 5 &&
           5 * symbol_row_walls(row) >= 4 * (row->length - symbol_row_indent(row));
}
