/* What a game was opened from: enough to open it again. It is the heading of a recording. */
#ifndef ENGINE_STORAGE_RECORDING_HEADER_H
#define ENGINE_STORAGE_RECORDING_HEADER_H

#include "engine/launch.h"

struct recording_setting {
    char *name, *value;
    bool is_default; /* it came from the settings file, which a level overrides */
    int line;        /* in the file that it was read from */
};

/* Zeroed, it is empty. */
struct recording_header {
    char game[32];
    int revision;    /* of the game's rules */
    char *level;     /* the name of a built-in level or of the file that is carried; or null */
    bool is_carried; /* then the level is these bytes */
    unsigned char *bytes;
    size_t size, capacity;
    struct recording_setting *settings; /* the seed is one */
    size_t setting_count, setting_capacity;
};

/* Of a game that is created now from the launch's subject and options. */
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

/* Whether a game from this header is one that the user may have meant by that launch. */
bool recording_header_suits(const struct recording_header *header, const struct launch *launch);

#endif
