#include "base/folder.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

enum { MOST_OPEN_FOLDERS = 8, BLOCK_BYTES = 512 };

char *folder_path(const char *folder, const char *name_format, ...)
{
    va_list arguments;
    va_start(arguments, name_format);
    const size_t name_size = (size_t)vsnprintf(NULL, 0, name_format, arguments) + 1;
    va_end(arguments);

    const size_t name_at = strlen(folder) + 1;
    char *path = memory_new(name_at + name_size, 1);
    snprintf(path, name_at + 1, "%s/", folder);
    va_start(arguments, name_format);
    vsnprintf(path + name_at, name_size, name_format, arguments);
    va_end(arguments);
    return path;
}

char *folder_xdg(enum folder_kind kind)
{
    /* The XDG specification has relative paths ignored. */
    const char *base = getenv(kind == FOLDER_CONFIG ? "XDG_CONFIG_HOME" : "XDG_STATE_HOME");
    if (base && base[0] == '/')
        return folder_path(base, "cellcade");
    const char *home = getenv("HOME");
    if (!home || !home[0])
        return NULL;
    return folder_path(home, "%s/cellcade", kind == FOLDER_CONFIG ? ".config" : ".local/state");
}

static bool is_listed(const char *name, const char *suffix)
{
    const size_t length = strlen(name), suffix_length = strlen(suffix);
    return name[0] != '.' && length >= suffix_length &&
           strcmp(name + length - suffix_length, suffix) == 0;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

struct folder_names folder_list(const char *path, const char *suffix)
{
    struct folder_names names = {0};
    DIR *listing = opendir(path);
    if (!listing)
        return names;
    size_t capacity = 0;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (!is_listed(entry->d_name, suffix))
            continue;
        names.items = memory_reserve(names.items, &capacity, names.count + 1, sizeof *names.items);
        names.items[names.count++] = memory_copy_string(entry->d_name);
    }
    closedir(listing);
    if (names.count > 0)
        qsort(names.items, names.count, sizeof *names.items, compare_names);
    return names;
}

struct folder_names folder_list_paths(const char *path, const char *suffix)
{
    const struct folder_names names = folder_list(path, suffix);
    for (size_t i = 0; i < names.count; i++) {
        char *name = names.items[i];
        names.items[i] = folder_path(path, "%s", name);
        free(name);
    }
    return names;
}

void folder_names_free(struct folder_names *names)
{
    for (size_t i = 0; i < names->count; i++)
        free(names->items[i]);
    free(names->items);
    *names = (struct folder_names){0};
}

bool folder_make_parents(const char *path, struct error *err)
{
    char *part = memory_copy_string(path);
    bool made = true;
    for (char *slash = strchr(part, '/'); made && slash; slash = strchr(slash + 1, '/')) {
        if (slash == part)
            continue;
        *slash = '\0';
        if (access(part, F_OK) != 0 && mkdir(part, 0700) != 0 && errno != EEXIST)
            made = error_set(err, "%s: cannot make this folder: %s", part, strerror(errno));
        *slash = '/';
    }
    free(part);
    return made;
}

bool folder_make(const char *path, struct error *err)
{
    char *within = folder_path(path, ".");
    const bool made = folder_make_parents(within, err);
    free(within);
    return made;
}

/* nftw() passes its visitor nothing of the caller's. */
static int64_t bytes_counted;

static int count_file(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)path;
    (void)place;
    if (kind == FTW_F)
        bytes_counted += (int64_t)status->st_blocks * BLOCK_BYTES;
    return 0;
}

int64_t folder_size(const char *path)
{
    bytes_counted = 0;
    nftw(path, count_file, MOST_OPEN_FOLDERS, FTW_PHYS);
    return bytes_counted;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path) == 0 || errno == ENOENT ? 0 : -1;
}

bool folder_remove(const char *path, struct error *err)
{
    return nftw(path, remove_entry, MOST_OPEN_FOLDERS, FTW_PHYS | FTW_DEPTH) == 0 ||
           errno == ENOENT || error_set(err, "%s: cannot remove: %s", path, strerror(errno));
}
