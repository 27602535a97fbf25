#include "formats/xml.h"

#include <string.h>
#include <strings.h>

static const char blanks[] = " \t\r\n";
static const char data_start[] = "<![CDATA[";

/* Where markup that is no tag ends, or null if the text ends first. */
static const char *skip_markup(const char *at)
{
    if (strncmp(at, "<!--", 4) == 0)
        return strstr(at, "-->");
    if (strncmp(at, data_start, sizeof data_start - 1) == 0)
        return strstr(at, "]]>");
    return strchr(at, '>');
}

bool xml_next_tag(struct xml_tag *tag, const char *text)
{
    const char *at = strchr(text, '<');
    while (at && (at[1] == '!' || at[1] == '?')) {
        at = skip_markup(at);
        at = at ? strchr(at, '<') : NULL;
    }
    if (!at)
        return false;

    tag->is_closing = at[1] == '/';
    tag->name = at + 1 + tag->is_closing;
    at = tag->name + strcspn(tag->name, " \t\r\n/>");
    const char *colon = memchr(tag->name, ':', (size_t)(at - tag->name));
    tag->name = colon ? colon + 1 : tag->name;
    tag->name_length = (size_t)(at - tag->name);
    for (; *at != '>'; at++) {
        if (*at == '"' || *at == '\'')
            at = strchr(at + 1, *at);
        if (!at || !*at)
            return false;
    }
    tag->is_empty = at[-1] == '/';
    tag->end = at + 1;
    return true;
}

bool xml_tag_is(const struct xml_tag *tag, const char *name)
{
    return strlen(name) == tag->name_length && strncasecmp(tag->name, name, tag->name_length) == 0;
}

bool xml_find_tag(struct xml_tag *tag, const char *text, const char *name)
{
    for (; xml_next_tag(tag, text); text = tag->end) {
        if (!tag->is_closing && xml_tag_is(tag, name))
            return true;
    }
    return false;
}

static bool copy_trimmed(const char *from, const char *to, char *value, size_t size)
{
    while (from < to && strchr(blanks, *from))
        from++;
    while (from < to && strchr(blanks, to[-1]))
        to--;
    const size_t length = (size_t)(to - from) < size ? (size_t)(to - from) : size - 1;
    memcpy(value, from, length);
    value[length] = '\0';
    return length > 0;
}

bool xml_attribute(const struct xml_tag *tag, const char *name, char *value, size_t size)
{
    for (const char *at = tag->name + tag->name_length;;) {
        at += strspn(at, blanks);
        const size_t length = strcspn(at, " \t\r\n=>");
        const char *open = at + strcspn(at, "\"'>");
        if (*open == '>')
            return false;
        const char *close = strchr(open + 1, *open);
        if (length == strlen(name) && strncasecmp(at, name, length) == 0)
            return copy_trimmed(open + 1, close, value, size);
        at = close + 1;
    }
}

bool xml_content(const struct xml_tag *tag, char *value, size_t size)
{
    const char *from = tag->end + strspn(tag->end, blanks);
    if (tag->is_empty)
        return false;
    if (strncmp(from, data_start, sizeof data_start - 1) != 0)
        return copy_trimmed(from, from + strcspn(from, "<"), value, size);
    from += sizeof data_start - 1;
    return copy_trimmed(from, from + strcspn(from, "]"), value, size);
}
