/* Collision detection: where each ball touches the ground and the other balls. */
#ifndef SIM_MARBLE_CONTACTS_H
#define SIM_MARBLE_CONTACTS_H

#include "sim/marble/marble.h"

/* Anything within this many radii of a ball is among its contacts. */
#define MARBLE_CONTACT_RANGE 0.5

/* Updates the known contacts after the centres have moved, and looks for no new ones. */
void marble_contacts_update(struct marble *marble);

/* Also adds new contacts and drops far ones. One that persists keeps `is_active` and its forces. */
void marble_contacts_find(struct marble *marble);

/* How fast the gap of a contact of the ball at `index` widens. */
double marble_separation_speed(const struct marble *marble, int index,
                               const struct marble_contact *contact);

#endif
