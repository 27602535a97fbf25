#include "formats/maze_text/row_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

/* The next byte, with a space for the end of a line, or 0 at the end of the text. */
static char take_byte(struct row_list *list)
{
    if (*list->next)
        return *list->next++;
    if (list->line == list->last_line)
        return '\0';
    list->next = (++list->line)->text;
    return ' ';
}

/* How the first item opens if it is a row, or 0. A string of one character is only a cell. */
static char find_opening(struct row_list list, char bracket)
{
    char byte = take_byte(&list);
    while (byte == ' ' || byte == '\t')
        byte = take_byte(&list);
    if (byte == bracket)
        return byte;
    if (bracket == '{') /* where a string may be a key */
        return '\0';
    if ((byte != '"' && byte != '\'') || !*list.next || *list.next == byte)
        return '\0';
    utf8_next(&list.next);
    return (char)(*list.next == byte ? '\0' : byte);
}

bool row_list_open(struct row_list *list, const struct text *text, const struct line *line)
{
    *list = (struct row_list){.line = line, .last_line = &text->lines[text->count - 1]};
    for (const char *at = strpbrk(line->text, "[{"); at && !list->opening;
         at = strpbrk(at + 1, "[{")) {
        list->next = at + 1;
        list->opening = find_opening(*list, *at);
    }
    return list->opening != '\0';
}

bool row_list_next(struct row_list *list, struct line *row, const struct line **source)
{
    char byte = take_byte(list);
    for (; byte != list->opening; byte = take_byte(list))
        if (byte == ']' || byte == '}' || byte == '\0')
            return false;
    *source = list->line;
    const char closing = (char)(byte == '[' ? ']' : byte == '{' ? '}' : byte);
    size_t length = 0;
    for (; byte; byte = take_byte(list)) {
        list->row = memory_reserve(list->row, &list->capacity, length + 2, 1);
        list->row[length++] = byte;
        if (byte == closing && length > 1)
            break;
    }
    list->row[length] = '\0';
    *row = (struct line){.text = list->row, .length = length};
    return true;
}

void row_list_close(struct row_list *list)
{
    free(list->row);
    list->row = NULL;
}
