/* The marble as a study. */
#ifndef MODES_MARBLE_STUDY_H
#define MODES_MARBLE_STUDY_H

#include "engine/study.h"

extern const struct study marble_study;
extern const struct key_spec marble_study_keys[];

#endif
