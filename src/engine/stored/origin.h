/* What a game was opened from: enough to open it again. It is the heading of a recording. */
#ifndef ENGINE_STORED_ORIGIN_H
#define ENGINE_STORED_ORIGIN_H

#include "engine/launch.h"

struct origin_setting {
    char *name, *value;
    bool yields_to_level; /* it came from the settings file, which a level overrides */
    int line;             /* in the file that it was read from */
};

/* Zeroed, it is empty. */
struct origin {
    char game[32];
    int revision;    /* of the game's rules */
    char *level;     /* the name of a built-in level or of the file that is carried; or null */
    bool is_carried; /* then the level is these bytes */
    unsigned char *bytes;
    size_t size, capacity;
    struct origin_setting *settings; /* the seed is one */
    size_t setting_count, setting_capacity;
};

/* Of a game that is created now from the launch's subject and options. */
struct origin origin_of(const struct launch *launch, int revision);
void origin_free(struct origin *origin);

void origin_add_setting(struct origin *origin, const char *name, const char *value,
                        bool yields_to_level, int line);

/*
 * Opens the game again, whatever the user's settings now are. `mode` is the command of the game's
 * name, or null if there is none. Errors start with `path`.
 */
struct launch *origin_open(const struct origin *origin, const struct mode *mode, const char *path,
                           struct error *err);

/* Whether a game from this origin is one that the user may have meant by that launch. */
bool origin_suits(const struct origin *origin, const struct launch *launch);

#endif
