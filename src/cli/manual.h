/* Fills the man page's template from the tables of commands, options, keys and levels. */
#ifndef CLI_MANUAL_H
#define CLI_MANUAL_H

#include <stdio.h>

#include "base/error.h"

/*
 * Copies roff, replacing lines of these forms: @title@, @commands@, @options COMMAND@ (or
 * "general"), @keys COMMAND@ (or "viewer") and @levels COMMAND@.
 */
bool manual_expand(const char *path, FILE *out, struct error *err);

#endif
