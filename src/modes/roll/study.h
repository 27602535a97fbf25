/* The study of a rolling body. Its subject is a struct roll_setup. */
#ifndef MODES_ROLL_STUDY_H
#define MODES_ROLL_STUDY_H

#include "engine/study.h"

extern const struct study roll_study;
extern const struct key_spec roll_study_keys[];

#endif
