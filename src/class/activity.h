#pragma once

#include "class-state.h"

/* What the class is doing, and the moves that pupils make in it. */

/* @secret, which may be NULL, is the challenge's, or in free play that of each pupil's first round
 * in every game that it suits. A bad secret fails, and so does leaving a challenge whose results
 * are hidden; nothing changes then. Open rounds of free play are kept. */
gboolean adi_class_start (AdiClass *class, const AdiPlan *plan, const char *secret, GError **error);

/* Ends the challenge for everyone, and gives its winners their places. */
void adi_class_reveal (AdiClass *class);

/* Brings a pupil into the activity, or takes one out of it. */
void adi_class_admit (AdiClass *class, AdiPupil *pupil);
void adi_class_dismiss (AdiClass *class, AdiPupil *pupil);

/* Notes a request from the pupil's phone. */
void adi_class_attend (AdiClass *class, AdiPupil *pupil);

/* What a page asks for. With no game it is the menu. */
typedef struct {
  const char *address;
  const AdiGame *game;
  AdiMode mode;
  gint64 task;
  gboolean is_path;    /* Its desk has a walk in place of a flow. */
  const AdiStop *stop; /* Optional: one to learn, unless the walk is there already. */
} AdiWish;

/* Returns the desk that @pupil gets, with a match dealt: outside free play, always the assigned
 * one. It is NULL for the menu, and for a task that has nothing left. */
AdiDesk *adi_class_open_desk (AdiClass *class, AdiPupil *pupil, const AdiWish *wish);

/* If @step is the desk's own, plays one of the flow's moves or one of these:
 *
 *   again      the next match
 *   rival      another rival, in place of one who keeps the pupil waiting
 *   computer   the same, against the computer
 *   ask        the question before giving up
 *   review
 *   back       from either of those to the round
 *   unfold     the whole notebook
 *
 * On the path it plays one of the walk's, or "go PLACE" to a stop's id, "next", "daily", "album" or
 * "map". */
void adi_class_play (AdiClass *class, AdiDesk *desk, const char *step, const char *move);
