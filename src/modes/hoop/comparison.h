/* What makes several runs readable on one plot. */
#ifndef MODES_HOOP_COMPARISON_H
#define MODES_HOOP_COMPARISON_H

#include "modes/hoop/setup.h"
#include "sim/hoop/run.h"

enum { HOOP_LABEL_SIZE = 96 };

/* How long most of the runs take to come visibly to rest. `count` is at least 1. */
double hoop_visible_duration(const struct hoop_run *runs, size_t count);

/*
 * Labels each setup with the one or two options that tell them all apart. If there are none such,
 * the labels, which start empty, stay so.
 */
void hoop_label_differences(char labels[][HOOP_LABEL_SIZE], const struct hoop_setup *const *setups,
                            size_t count, const struct options *options);

#endif
