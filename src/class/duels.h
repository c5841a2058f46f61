#pragma once

#include "class-state.h"

/* Each takes a pupil at the assigned desk, during duels. Leaving an open duel costs nothing. */

/* Pairs them with the pupil who is waiting, if both are present; else they wait in turn. */
void adi_duels_find_rival (AdiClass *class, AdiPupil *pupil);
void adi_duels_race_computer (AdiClass *class, AdiPupil *pupil);

/* Takes them out of their duel or the queue. The rival of an open duel gets another. */
void adi_duels_withdraw (AdiClass *class, AdiPupil *pupil);

/* For each request of theirs: pairs one who is back, and offers a way out to one who is kept
 * waiting. */
void adi_duels_attend (AdiClass *class, AdiPupil *pupil, gint64 now);
