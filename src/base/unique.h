/* Numbers that differ each time, made from the clock and the process id. They are not secret. */
#ifndef BASE_UNIQUE_H
#define BASE_UNIQUE_H

#include <stdint.h>

/* A number that no other call, in any process, is likely to give. */
uint64_t unique_id(void);
/* From 1 to 999,999,999, which is short enough to read off a screen and type again. */
uint64_t unique_seed(void);

#endif
