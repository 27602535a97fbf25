/* The commands of the mms micromouse simulator, github.com/mackorone/mms. */
#ifndef FORMATS_MMS_H
#define FORMATS_MMS_H

#include "base/number.h"
#include "sim/mouse/mouse.h"

enum mms_kind {
    MMS_UNKNOWN, /* no command; mms ignores these, so mice mix their logs with commands */
    MMS_DISPLAY, /* has no answer */
    MMS_QUESTION,
    MMS_MOVEMENT
};

/* Carries out one trimmed line, and sets `answer` for a question or a movement. The protocol counts
 * cells from the bottom left. */
enum mms_kind mms_obey(struct mouse *mouse, const char *line, struct number_text *answer);

#endif
