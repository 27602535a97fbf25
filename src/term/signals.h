/* Turns signals into notes for the event loop, and restores the terminal on a crash. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

#include "base/error.h"

enum signal_note { NOTE_RESIZED = 1, NOTE_STOP = 2, NOTE_CONTINUED = 4 };

bool signals_catch(struct error *err);

/* Puts the old handlers back, except that those which would end the program go on being noted. */
void signals_release(void);

/* Becomes readable when a signal arrives. */
int signals_descriptor(void);

/* Empties the descriptor, and returns the enum signal_note bits gathered since the last call. */
unsigned signals_take(void);

/* Whether INT, TERM, HUP or QUIT has arrived. Asking shows that the caller is not stuck. */
bool signals_ending(void);

/* Stops the program, or its whole job, as Ctrl-Z would, and returns when it is continued. */
void signals_stop(bool whole_job);

/* Ends the program two seconds after an ending signal, or after this call if `from_now`. */
void signals_set_deadline(bool from_now);

/* Dies of the ending signal, if one has arrived. */
void signals_pass_on(void);

#endif
