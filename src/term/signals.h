/*
 * Turns signals into notes for the event loop, and restores the terminal on a crash.
 *
 * An ending signal is any that can be caught, ends a process by default, and does not mean a fault
 * in the program: INT, TERM, HUP, PIPE, XCPU, USR1, the real-time ones and so on. It is held until
 * the terminal is restored and the game is saved, and the program then dies of it.
 */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

#include "base/error.h"

enum signal_note { NOTE_RESIZED = 1, NOTE_STOP = 2, NOTE_CONTINUED = 4 };

/* A signal that is being ignored, as under nohup, stays so. */
bool signals_catch(struct error *err);

/* Puts the old handlers back, except that ending signals are still held. */
void signals_release(void);

/* Becomes readable when a signal arrives. */
int signals_descriptor(void);

/* Empties the descriptor, and returns the enum signal_note bits gathered since the last call. */
unsigned signals_take(void);

/* Whether an ending signal has arrived. Call it on every turn of the loop: once one has, a program
 * that computes for 0.4 s without asking is ended where it is. */
bool signals_ending(void);

/* Stops the program, or its whole job, as Ctrl-Z would, and returns when it is continued. */
void signals_stop(bool whole_job);

/* Ends the program two seconds after an ending signal, or after this call if `from_now`. */
void signals_set_deadline(bool from_now);

/* Dies of the ending signal, if one has arrived. */
void signals_die_if_ending(void);

#endif
