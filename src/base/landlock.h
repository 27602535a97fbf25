/* Linux's Landlock: a process gives up every file but those that it names, and TCP and signals. */
#ifndef BASE_LANDLOCK_H
#define BASE_LANDLOCK_H

#include <stdint.h>

#include "base/error.h"

struct landlock {
    int rules; /* a descriptor, or -1 if the system has no Landlock */
    uint64_t handled;
};

enum landlock_use { LANDLOCK_READ, LANDLOCK_WRITE };

bool landlock_is_available(void);

struct landlock landlock_begin(void);

/* Keeps a file, or a folder with all within it. One that does not exist now is passed over. */
void landlock_allow(const struct landlock *landlock, const char *path, enum landlock_use use);

/* Takes effect, for good. Descriptors that are open already go on working. */
bool landlock_enforce(struct landlock *landlock, struct error *err);

#endif
