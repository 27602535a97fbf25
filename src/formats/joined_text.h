/* Decoded text as one string, for the formats that are not read line by line. */
#ifndef FORMATS_JOINED_TEXT_H
#define FORMATS_JOINED_TEXT_H

#include "base/text.h"

/* Every line is followed by a newline. The caller frees the result. */
char *joined_text(const struct text *text);

#endif
