/* Safe writes: whatever fails, and whenever the process dies, a file is all old or all new. */
#ifndef BASE_STORE_H
#define BASE_STORE_H

#include <stdio.h>

#include "base/error.h"

/* The replacement of one file, under way. */
struct store {
    FILE *out; /* takes the new content; store_commit() finds any error in writing it */
    char *path;
    char *temporary; /* null when writing straight to a device, a pipe or a descriptor */
};

/*
 * Begins to replace `path`, or what it links to. Until store_commit() or store_abandon(), one of
 * which must follow success, other writers of that file wait, so it may be read and amended.
 */
bool store_begin(struct store *store, const char *path, struct error *err);

/* Syncs the new content and puts it in place. On failure the old file is as it was. */
bool store_commit(struct store *store, struct error *err);
void store_abandon(struct store *store);

/* Whether store_begin() would succeed now. It changes nothing. */
bool store_check(const char *path, struct error *err);

/*
 * Locks `path`, creating it empty, for as long as the returned descriptor stays open. Gives -1 at
 * once if it cannot, with errno EAGAIN when another process has it.
 */
int store_claim(const char *path);

enum store_kind { STORE_CONFIG, STORE_STATE };

/* Our XDG folder of that kind, which need not exist, or null with no home. The caller frees it. */
char *store_folder(enum store_kind kind);

/* Makes the folders that lead to the file `path`, private to the user. */
bool store_make_folders(const char *path, struct error *err);

/* "folder/name", which the caller frees. */
char *store_path(const char *folder, const char *name_format, ...) PRINTF_LIKE(2, 3);

#endif
