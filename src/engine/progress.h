/* Shows on standard error, if that is a terminal, that work is going on past its first second. */
#ifndef ENGINE_PROGRESS_H
#define ENGINE_PROGRESS_H

/* A timer does the showing, so the work itself needs no clock and no callback. */
void progress_start(void);

/* Erases the line. Harmless when nothing was started. */
void progress_stop(void);

#endif
