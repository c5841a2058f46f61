#pragma once

#include "class-state.h"

/* Gives desks their flows, and takes them away. */

/* A match of the desk's game, mode and task, at the class's level. @secret may be NULL. */
AdiDeal adi_desk_get_deal (const AdiClass *class, const AdiDesk *desk, const char *secret);

/* Deals at @desk, which gets a flow of its own if it has none. A failure changes nothing. */
gboolean adi_desk_deal (AdiClass *class, AdiDesk *desk, const AdiDeal *deal);

/* Seats two desks that have no flow at one, and deals. */
void adi_desks_deal_pair (AdiClass *class, AdiDesk *desks[2], const AdiDeal *deal);

/* Opens the saved match of a desk that has no flow, or joins the rival who has opened it. */
void adi_desk_resume (AdiClass *class, AdiDesk *desk);

/* An unfinished match counts for nothing. A rival stays at the flow. */
void adi_desk_stand_up (AdiClass *class, AdiDesk *desk);

/* Frees @desk. */
void adi_desk_remove (AdiClass *class, AdiDesk *desk);

/* Gives @pupil another name or player. Their rounds go on. */
void adi_pupil_become (AdiClass *class, AdiPupil *pupil, gint64 player, const char *name);
