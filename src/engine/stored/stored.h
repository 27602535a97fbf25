/* What the stored files have in common: their folders, their first line and their words. */
#ifndef ENGINE_STORED_STORED_H
#define ENGINE_STORED_STORED_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "base/text.h"
#include "engine/session.h"

/* Where scores are kept, and what belongs to one player. Null with no home. The caller frees. */
char *stored_folder(const struct session *session, struct error *err);
char *stored_player_folder(const struct session *session, struct error *err);

/* What stands for a player in files and their names: the name itself if it is plain, or a hash. */
struct stored_owner {
    char text[33];
};

struct stored_owner stored_owner(const char *player_name);
bool stored_is_owner(const char *word);

/* In a kiosk, fails once the player's folder, or that one, has reached --max-disk. */
bool stored_check_room(const struct session *session, struct error *err);
bool stored_check_room_in(const char *folder, const struct session *session, struct error *err);

/* Keeps a trouble that must not stop play, for a scene or the command line to tell of. */
void stored_report(struct session *session, const struct error *err);

bool stored_is_missing(const char *path);
bool stored_is_empty(const char *path);

/* As input_load(), but it refuses a device or a pipe. */
bool stored_load(struct input *input, const char *path, struct error *err);

/* A number that no other call, in any process, is likely to give. */
uint64_t stored_new_id(void);

/* The index of the first line that starts "cellcade KIND", or the count of lines. */
size_t stored_find_heading(const struct text *text, const char *kind);

/* Fails unless that line goes on with a version from 1 to `newest`. */
bool stored_check_version(const struct line *heading, int newest, struct error *err);

/* Both of those. Gives the index of the line after the heading. */
bool stored_open(const struct text *text, const char *kind, int newest, size_t *next,
                 struct error *err);

/* Loads and decodes a file, and does that. On success the caller frees `text`. */
bool stored_read(const char *path, const char *kind, int newest, struct text *text, size_t *next,
                 struct error *err);

/* For a file that is read a line at a time: whether its first is the heading. */
bool stored_check_heading(const char *path, char *line, const char *kind, int newest,
                          struct error *err);

/* All the bytes, or false with errno set. */
bool stored_write_at(int fd, const void *bytes, size_t size, off_t offset);

/* Cuts the next word out of a line and steps past it. Gives "" at the end or at a # comment. */
const char *stored_word(char **cursor);

bool stored_is(const char *word, const char *keyword);
bool stored_integer(const char *word, int64_t least, int64_t most, int64_t *value);
bool stored_hex(const char *word, size_t digits, uint64_t *value);

/* False if the word is empty or does not fit. */
bool stored_copy(char *to, size_t size, const char *word);

#endif
