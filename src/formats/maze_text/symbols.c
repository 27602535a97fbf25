#include "formats/maze_text/symbols.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "formats/maze_text/words.h"

enum { BOX_FIRST = 0x2500, BOX_LAST = 0x257f };

/* The arms of each box-drawing character, added to '@'. */
static const char box_arms[] = "JJEEJJEEJJEEFFFFLLLLCCCCIIIIGGGGGGGGMMMMMMMMNNNNNNNNKKKKKKKKOOOO"
                               "OOOOOOOOOOOOJJEEJEFFFLLLCCCIIIGGGMMMNNNKKKOOOFLIC@@@HABDHABDJEJE";

/* From SYMBOL_BLOCK to SYMBOL_OTHER. */
static const char *const fixed_names[] = {"█", "▓", "▒", "■", "⬛", "·",
                                          "░", "□", "⬜", "▀", "▄", "…"};

void symbol_table_init(struct symbol_table *table)
{
    *table = (struct symbol_table){.count = SYMBOL_OTHER + 1};
    for (int symbol = ' '; symbol <= '~'; symbol++)
        table->names[symbol][0] = (char)symbol;
    for (size_t i = 0; i < COUNT_OF(fixed_names); i++)
        snprintf(table->names[SYMBOL_BLOCK + i], sizeof *table->names, "%s", fixed_names[i]);
}

static bool is_listed(uint32_t code, const char *list)
{
    while (*list)
        if (utf8_next(&list) == code)
            return true;
    return false;
}

static uint8_t symbol_named(struct symbol_table *table, const char *text, size_t length)
{
    char name[sizeof *table->names] = "";
    size_t kept = length < sizeof name ? length : sizeof name - 1;
    while (kept < length && kept > 0 && ((unsigned char)text[kept] & 0xc0) == 0x80)
        kept--;
    memcpy(name, text, kept);
    const bool is_word = (unsigned char)*text < 0x80 && isalpha((unsigned char)*text);
    for (int symbol = SYMBOL_BLOCK; symbol < table->count; symbol++)
        if (is_word ? strcasecmp(table->names[symbol], name) == 0
                    : memcmp(table->names[symbol], name, sizeof name) == 0)
            return (uint8_t)symbol;
    if (table->count == SYMBOL_COUNT || kept == 0)
        return SYMBOL_OTHER;
    memcpy(table->names[table->count], name, sizeof name);
    return (uint8_t)table->count++;
}

uint8_t symbol_of_character(struct symbol_table *table, uint32_t code)
{
    if (code >= ' ' && code <= '~')
        return (uint8_t)code;
    if (code == 0x2588)
        return SYMBOL_BLOCK;
    if (code >= BOX_FIRST && code <= BOX_LAST && box_arms[code - BOX_FIRST] != '@') {
        const uint8_t symbol = (uint8_t)(SYMBOL_BOX + box_arms[code - BOX_FIRST] - '@');
        if (!table->names[symbol][0])
            utf8_encode(code, table->names[symbol]);
        return symbol;
    }
    /* What word processors and web pages make of spaces and hyphens. */
    if (code == 0xa0 || (code >= 0x2002 && code <= 0x200a) || code == 0x202f || code == 0x3000)
        return ' ';
    if (code == 0x2010 || code == 0x2011 || code == 0x2013 || code == 0x2212)
        return '-';
    if (code >= 0xff01 && code <= 0xff5e) /* ASCII at full width */
        return (uint8_t)(code - 0xff01 + '!');
    char bytes[UTF8_LONGEST];
    return symbol_named(table, bytes, utf8_encode(code, bytes));
}

bool symbol_parse_number(const char *text, size_t length, int *number)
{
    char copy[32];
    const size_t sign = length > 0 && *text == '-';
    if (length == sign || length >= sizeof copy || !isdigit((unsigned char)text[sign]))
        return false;
    if (length == sign + 1) {
        *number = sign ? '0' - text[1] : *text - '0';
        return true;
    }
    memcpy(copy, text, length);
    copy[length] = '\0';
    double value = 0.0;
    struct error ignored;
    if (!number_parse_comma(copy, &value, &ignored) || value != floor(value) || fabs(value) >= 1e9)
        return false;
    *number = (int)value;
    return true;
}

uint8_t symbol_of_field(struct symbol_table *table, const char *text, size_t length)
{
    if (length == 0)
        return ' ';
    const char *next = text;
    const uint32_t code = (unsigned char)*text < 0x80 ? (uint32_t)*next++ : utf8_next(&next);
    if (next == text + length)
        return symbol_of_character(table, code);
    int number = 0;
    if (!symbol_parse_number(text, length, &number))
        return symbol_named(table, text, length);
    if (number >= 0 && number <= 9)
        return (uint8_t)('0' + number);
    char name[16];
    return symbol_named(table, name, (size_t)snprintf(name, sizeof name, "%d", number));
}

bool symbol_is_cell_word(const char *text, size_t length)
{
    char word[WORD_SIZE];
    return word_read(text, word) == text + length &&
           (strcmp(word, "true") == 0 || strcmp(word, "false") == 0 ||
            word_means(word, MEANS_WALL) || word_means(word, MEANS_FLOOR) ||
            word_means(word, MEANS_START) || word_means(word, MEANS_GOAL));
}

const char *symbol_shown(const struct symbol_table *table, uint8_t symbol)
{
    return symbol == ' ' ? "space" : table->names[symbol];
}

static bool is_in_list(const char *name, const char *list)
{
    const size_t length = strlen(name);
    while (*list) {
        const size_t item = strcspn(list, ", ");
        if (item == length && strncasecmp(list, name, length) == 0)
            return true;
        list += item + (list[item] != '\0');
    }
    return false;
}

struct symbol_set symbols_named(const struct symbol_table *table, const char *walls)
{
    struct symbol_set set = {0};
    bool is_list = false;
    for (int symbol = ' '; symbol < table->count; symbol++) {
        const char *name = table->names[symbol];
        set.has[symbol] = name[0] && is_in_list(name, walls);
        is_list |= set.has[symbol] && utf8_length(name) > 1;
    }
    struct symbol_table scratch = *table;
    while (!is_list && *walls)
        set.has[symbol_of_character(&scratch, utf8_next(&walls))] = true;
    return set;
}

double symbol_wall_odds(const struct symbol_table *table, uint8_t symbol)
{
    static const struct {
        const char *characters;
        double odds;
    } habits[] = {
        {"#█", 4.0}, {"%▓■🧱[]", 3.0}, {"XxWw", 2.5},  {"▒⬛|🌲🌳", 2.0}, {"1*@H$&", 1.0},
        {"+-", 0.3}, {"0OoP□", -1.0},        {"_⬜,`", -2.0}, {".·", -3.0},   {" ", -6.0},
    };
    const char *name = table->names[symbol];
    const char *rest = name;
    const uint32_t code = name[0] ? utf8_next(&rest) : 0;
    for (size_t i = 0; !*rest && i < COUNT_OF(habits); i++)
        if (is_listed(code, habits[i].characters))
            return habits[i].odds;
    if (symbol_arms(symbol))
        return 3.0;
    if (name_means(name, MEANS_WALL) || name_means(name, MEANS_FLOOR))
        return name_means(name, MEANS_WALL) ? 6.0 : -6.0;
    if (strcasecmp(name, "true") == 0 || strcasecmp(name, "false") == 0)
        return strcasecmp(name, "true") == 0 ? 0.7 : -0.7;
    return strcmp(name, "-1") == 0 ? 2.0 : strcmp(name, "null") == 0 ? -1.0 : 0.0;
}

char symbol_usual_mark(uint8_t symbol)
{
    const int capital = symbol >= 'a' && symbol <= 'z' ? symbol - 'a' + 'A' : symbol;
    return (char)(capital >= 'A' && capital <= 'S' && strchr("SAEGFB", capital) ? capital : 0);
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
