/*
 * A server's players: which key owns each name, and which keys are banned. These files are in the
 * folder `server` of the state folder, which visits cannot reach. A key is known by its
 * fingerprint, "SHA256:...".
 */
#ifndef ENGINE_STORAGE_ROSTER_H
#define ENGINE_STORAGE_ROSTER_H

#include <stddef.h>
#include <time.h>

#include "base/error.h"

enum { ROSTER_LONGEST_NAME = 16 };

/* Guests are "guest-N" while they visit, and share this name in the tables. */
#define ROSTER_GUEST "guest"

struct roster_name {
    char text[ROSTER_LONGEST_NAME + 1];
};

struct roster_entry {
    struct roster_name name;
    char key[64];
    time_t seen_at; /* the start of the last visit */
};

enum roster_verdict { NAME_IS_FREE, NAME_IS_OWN, NAME_IS_TAKEN };

/* In lower case, cut short, with '-' for anything but letters, digits and '_'. It may be empty. */
struct roster_name roster_name_of_login(const char *login);
bool roster_is_guest(const char *name);

/* A name whose record is damaged is taken. */
enum roster_verdict roster_check(const char *state, const char *name, const char *key);

/* The name with the lowest number after it that is free, or is that key's already. */
struct roster_name roster_suggest(const char *state, const char *name, const char *key);

/*
 * Gives a free name to the key, and notes a visit by its owner. Returns a descriptor to hold for
 * as long as the visit lasts, or -1 if the name is another's or cannot be stored.
 */
int roster_enter(const char *state, const char *name, const char *key, struct error *err);

/* Whether the name of that descriptor has since been removed. */
bool roster_was_removed(int held);

size_t roster_count(const char *state);

/* Every player, by name, for the caller to free. A damaged record has an empty key. */
struct roster_entry *roster_list(const char *state, size_t *count);

/* Frees the name, and waits a few seconds for its visits to notice and end. */
bool roster_remove(const char *state, const char *name, struct error *err);

/* A ban is of the name's key, under any name. It outlasts roster_remove(). */
bool roster_ban(const char *state, const char *name, struct error *err);
bool roster_unban(const char *state, const char *name, struct error *err);
/* Fails if the list of bans cannot be read. roster_is_banned() would then be false for any key. */
bool roster_check_bans(const char *state, struct error *err);
bool roster_is_banned(const char *state, const char *key);

#endif
