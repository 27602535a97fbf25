/* What makes several runs readable on one plot. */
#ifndef MODES_HOOP_COMPARISON_H
#define MODES_HOOP_COMPARISON_H

#include "modes/hoop/result.h"

/* The seconds in which most of the runs do what can be seen of them. */
double hoop_action_time(const struct hoop_result *result);

/* Labels each run with the one or two options that tell them all apart, if there are such. */
void hoop_label_differences(struct hoop_result *result, const struct options *options);

#endif
