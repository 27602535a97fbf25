/* The studies of a maze: one route between ends that can be moved, or a scenario's queries. */
#ifndef MODES_MAZE_STUDY_H
#define MODES_MAZE_STUDY_H

#include "engine/study.h"
#include "modes/maze/result.h"

extern const struct study maze_study;
extern const struct study maze_scenario_study;

extern const struct key_spec maze_study_keys[];
extern const struct key_spec maze_scenario_keys[];

#endif
