/* Shows or prints a command that was opened, by the runner, the viewer or its mode's own code. */
#ifndef ENGINE_DISPATCH_H
#define ENGINE_DISPATCH_H

#include "engine/launch.h"

/* The launch and the session must outlive the scene. */
struct scene *dispatch_scene(struct launch *launch, struct session *session, struct error *err);

enum mode_outcome dispatch_print(struct launch *launch, struct session *session,
                                 const struct mode_printer *printer, struct error *err);

#endif
