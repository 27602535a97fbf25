/*
 * The settings file: `key value` lines that give any command's options new defaults, and the
 * preferences, which belong to no command. Errors in it are reported through the session.
 */
#ifndef ENGINE_STORAGE_SETTINGS_H
#define ENGINE_STORAGE_SETTINGS_H

#include "engine/mode.h"
#include "engine/session.h"

/* Controls, keys, the bell and the player's initials. */
extern const struct option_spec preference_options[];

/* The choices of `controls`: what a direction does without Shift. */
enum { CONTROLS_TAP, CONTROLS_RUN };

/*
 * Reads the settings, applies them to `options`, and does session_configure(). `modes`, which end
 * with null, tell what keys there are. In a kiosk, only a visitor with a name has a file.
 */
void settings_begin(struct session *session, struct options *options,
                    const struct mode *const *modes, bool is_terminal);
void settings_free(struct session *session);

/* Sets those of the options that have a setting, as FROM_SETTINGS. */
void settings_apply(struct session *session, struct options *options);

const struct options *settings_preferences(const struct session *session);

/* Takes effect at once, and is stored unless the file is damaged. A null value is the default. */
void settings_change(struct session *session, const char *name, const char *value);

/* The file, or null if changes last for this visit only. */
const char *settings_path(const struct session *session);

/* A key of the player's own choice, such as "key-left", or 0. */
uint32_t settings_key(const struct session *session, const char *name);
void settings_change_key(struct session *session, const char *name, uint32_t key);

#endif
