#ifndef MODES_MOUSE_STUDY_H
#define MODES_MOUSE_STUDY_H

#include "engine/study.h"

extern const struct study mouse_study;

#endif
