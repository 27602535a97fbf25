/* Clocks and one form of report for the benchmarks, and the way to the corpus. */
#ifndef SUPPORT_MEASURE_H
#define SUPPORT_MEASURE_H

#include <stdbool.h>

/* Processor time used by this process, which other work on the machine disturbs least. */
double measure_cpu_seconds(void);
double measure_wall_seconds(void);

/* The most memory that this process has held so far. */
double measure_peak_megabytes(void);

/* The same two figures for the programs that this process has run and waited for. */
double measure_children_cpu_seconds(void);
double measure_children_peak_megabytes(void);

/* Runs a step in a process of its own, so that its peak memory does not show in the next. */
bool measure_in_child(bool (*step)(const void *context), const void *context);

/* Prints one aligned row: what was measured, the figure and its unit. */
void measure_report(const char *what, double value, const char *unit);

/* "$CORPUS/relative", good until the next call, or null when no corpus was given. */
const char *corpus_path(const char *relative);

#endif
