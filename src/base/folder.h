/* Paths of folders, and work on whole folders. Symbolic links within them are not followed. */
#ifndef BASE_FOLDER_H
#define BASE_FOLDER_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* "folder/name", which the caller frees. */
char *folder_path(const char *folder, const char *name_format, ...) PRINTF_LIKE(2, 3);

enum folder_kind { FOLDER_CONFIG, FOLDER_STATE };

/* Our XDG folder of that kind, which need not exist, or null with no home. The caller frees it. */
char *folder_xdg(enum folder_kind kind);

struct folder_names {
    char **items; /* in the order of strcmp() */
    size_t count;
};

/* The names that end in `suffix` and do not start with a dot. None if it cannot be read. */
struct folder_names folder_list(const char *path, const char *suffix);
struct folder_names folder_list_paths(const char *path, const char *suffix); /* as "path/name" */
void folder_names_free(struct folder_names *names);

/* Makes it and those that lead to it, private to the user. */
bool folder_make(const char *path, struct error *err);
/* Makes only the folders that lead to the file `path`. */
bool folder_make_parents(const char *path, struct error *err);

/* The bytes of disk that the files within it take, at any depth. */
int64_t folder_size(const char *path);

/* Removes it with all that it holds. It need not exist. */
bool folder_remove(const char *path, struct error *err);

#endif
