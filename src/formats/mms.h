/* The commands of the mms micromouse simulator, github.com/mackorone/mms. */
#ifndef FORMATS_MMS_H
#define FORMATS_MMS_H

#include "base/number.h"
#include "sim/mouse/mouse.h"

enum mms_kind {
    MMS_UNKNOWN, /* mms passes over these, so mice write their logs among their commands */
    MMS_DISPLAY, /* has no answer */
    MMS_QUESTION,
    MMS_MOVEMENT
};

/* Carries out one trimmed line. Its cells are counted from the bottom left. */
enum mms_kind mms_obey(struct mouse *mouse, const char *line, struct number_text *answer);

#endif
