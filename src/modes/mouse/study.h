/* The study of a mouse's trials. */
#ifndef MODES_MOUSE_STUDY_H
#define MODES_MOUSE_STUDY_H

#include "engine/study.h"

extern const struct study mouse_study;
extern const struct key_spec mouse_study_keys[];

#endif
