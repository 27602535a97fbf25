/* A study's picture with its summary below, for the screen and for printing alike. */
#ifndef ENGINE_PICTURE_H
#define ENGINE_PICTURE_H

#include "engine/mode.h"

/* Returns the study's camera. */
struct camera picture_draw(const struct study *study, const void *result, const struct view *view,
                           struct canvas *canvas);

/* Solves the subject's study and prints it in the printer's format. */
enum outcome picture_print(const struct subject *subject, const struct options *options,
                           const struct session *session, const struct printer *printer,
                           struct error *err);

#endif
