/* Enough of XML to pick elements and attributes out of GPX files and GDAL's metadata. */
#ifndef FORMATS_XML_H
#define FORMATS_XML_H

#include <stdbool.h>
#include <stddef.h>

/* The pointers are into the text. */
struct xml_tag {
    const char *name; /* without any namespace prefix */
    size_t name_length;
    const char *end; /* just after the '>' */
    bool is_closing; /* </name> */
    bool is_empty;   /* <name/> */
};

/* The first tag from `text` on, passing over comments and declarations. False if there is none. */
bool xml_next_tag(struct xml_tag *tag, const char *text);

/* Ignores case, and whether the tag opens or closes. */
bool xml_tag_is(const struct xml_tag *tag, const char *name);

/* The first opening tag of that name. */
bool xml_find_tag(struct xml_tag *tag, const char *text, const char *name);

/* These copy a value without the blanks around it, cut to fit. False if it is missing or empty. */
bool xml_attribute(const struct xml_tag *tag, const char *name, char *value, size_t size);
bool xml_content(const struct xml_tag *tag, char *value, size_t size);

#endif
