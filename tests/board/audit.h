/* Judges a timed run from its CSV and the text of its board, with no code of the program's. */
#ifndef BOARD_AUDIT_H
#define BOARD_AUDIT_H

#include <stdbool.h>

/* Options that the run was planned with. A zero leaves the board's own value, or the default. */
struct audit_terms {
    double accel, max_speed, end_speed;
    bool holes_clear;
};

/* Null if the run is sound, and otherwise its first fault. Rows must be 0.001 s apart or less. */
const char *audit_run(const char *board_text, const char *csv, struct audit_terms terms);

/* A whole file, for free(). It must exist. */
char *audit_read_file(const char *path);

#endif
