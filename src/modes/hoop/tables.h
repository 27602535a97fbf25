/* The hoop's CSV: the run, or what --table asks for. */
#ifndef MODES_HOOP_TABLES_H
#define MODES_HOOP_TABLES_H

#include "engine/report.h"

void hoop_write_csv(const void *solved, struct csv *csv);

#endif
