/* The header of a recording: the game, rules, level and options, enough to open it again. */
#ifndef ENGINE_STORAGE_RECORDING_HEADER_H
#define ENGINE_STORAGE_RECORDING_HEADER_H

#include "engine/launch.h"

struct recording_setting {
    char *name, *value;
    bool is_default; /* it came from the settings file, so a level overrides it */
    int line;        /* in the file that it was read from */
};

/* Zeroed, it is empty. */
struct recording_header {
    char game[32];
    int revision;     /* of the game's rules */
    char *level;      /* the name of a built-in level or of the embedded file; or null */
    bool is_embedded; /* the level is a file, whose bytes are embedded here */
    unsigned char *bytes;
    size_t size, capacity;
    struct recording_setting *settings; /* the seed is one */
    size_t setting_count, setting_capacity;
};

/* The header for a game that is created now from the launch's subject and options. */
struct recording_header recording_header_of(const struct launch *launch, int revision);
void recording_header_free(struct recording_header *header);

void recording_header_add_setting(struct recording_header *header, const char *name,
                                  const char *value, bool is_default, int line);

/*
 * Opens the game again, whatever the user's settings now are. `mode` is the command of the game's
 * name, or null if there is none. Errors start with `path`.
 */
struct launch *recording_header_open(const struct recording_header *header, const struct mode *mode,
                                     const char *path, struct error *err);

/* Whether a suspended game with this header should be offered to one who typed that command. */
bool recording_header_suits(const struct recording_header *header, const struct launch *launch);

#endif
