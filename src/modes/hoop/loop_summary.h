/* What the summary says under the pictures of the loop for small leans. */
#ifndef MODES_HOOP_LOOP_SUMMARY_H
#define MODES_HOOP_LOOP_SUMMARY_H

#include "modes/hoop/result.h"

/* False, having added nothing, if the page is not one of those or there is no loop. */
bool hoop_summarise_loop(const struct hoop_result *result, enum hoop_page page,
                         struct summary *summary);

#endif
