/* Small operations on one file. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <sys/types.h>

#include "base/input.h"

/* The part of `path` after its last slash, or all of it. */
const char *file_base_name(const char *path);

/* True only if it is known not to exist; one that cannot be reached is not missing. */
bool file_is_missing(const char *path);
/* Whether it is a regular file of no bytes. */
bool file_is_empty(const char *path);
/* As input_load(), but it refuses a device or a pipe, which could block for ever. */
bool file_load_regular(struct input *input, const char *path, struct error *err);
/* Writes all the bytes, or returns false with errno set. */
bool file_write_at(int fd, const void *bytes, size_t size, off_t offset);

/*
 * Opens and locks `path`, creating it empty, for as long as the returned descriptor stays open.
 * Gives -1 at once if it cannot, with errno EAGAIN when another process has the lock.
 */
int file_open_locked(const char *path);

#endif
