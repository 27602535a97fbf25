/* Safe writes: whatever fails, and whenever the process dies, a file is all old or all new. */
#ifndef BASE_SAFE_WRITE_H
#define BASE_SAFE_WRITE_H

#include <stdio.h>

#include "base/error.h"

/* The replacement of one file, under way. */
struct safe_write {
    FILE *out; /* takes the new content; safe_write_commit() finds any error in writing it */
    char *path;
    char *temporary; /* null when writing straight to a device, a pipe or a descriptor */
};

/*
 * Begins to replace `path`, or what it links to. Until safe_write_commit() or safe_write_abandon(),
 * one of which must follow success, other writers of that file wait, so it may be read and amended.
 */
bool safe_write_begin(struct safe_write *file, const char *path, struct error *err);

/* Syncs the new content and puts it in place. On failure the old file is as it was. */
bool safe_write_commit(struct safe_write *file, struct error *err);
void safe_write_abandon(struct safe_write *file);

/* Whether safe_write_begin() would succeed now. It changes nothing. */
bool safe_write_check(const char *path, struct error *err);

#endif
