/* How two who wait for a race find each other, through their broadcasts. */
#ifndef ENGINE_LIVE_PAIRING_H
#define ENGINE_LIVE_PAIRING_H

#include "engine/live/broadcast.h"

enum { PAIRING_COUNTDOWN_US = 3500000 };

/*
 * Looks once for a rival for a broadcast that is waiting. If there is one, the broadcast becomes
 * BROADCAST_RACING, with the same seed and start as the rival's will have, and the result is a
 * descriptor of the rival's broadcast. Otherwise it is -1. It never blocks.
 */
int pairing_try(struct broadcast *broadcast, const struct session *session, int64_t now_us);

#endif
