/* Visitors of one kiosk, within the test's own process. Its state folder is home_path(""). */
#ifndef SERVE_VISITORS_H
#define SERVE_VISITORS_H

#include "arcade/home.h"

struct stage *visitor_open(const char *name, const char *command);
struct run visitor_run(const char *name, const char *command);

/* Starts a game at its title, and lets it run to its end with no key pressed. Gives its score. */
double visitor_play_out(struct stage *stage);

/* How often `part` is in `text`. */
int visitor_count(const char *text, const char *part);

#endif
