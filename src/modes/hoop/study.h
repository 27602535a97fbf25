/* The study of the hoop: scenarios run, drawn and reported. Its subject is a struct hoop_setups. */
#ifndef MODES_HOOP_STUDY_H
#define MODES_HOOP_STUDY_H

#include "engine/study.h"

extern const struct study hoop_study;
extern const struct key_spec hoop_study_keys[];

#endif
