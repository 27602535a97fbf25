/* A route planned, drawn and reported. Its subject is a struct route_setup. */
#ifndef MODES_ROUTE_STUDY_H
#define MODES_ROUTE_STUDY_H

#include "engine/study.h"

extern const struct study route_study;
extern const struct key_spec route_study_keys[];

#endif
