#pragma once

#include "class-limits.h"
#include "class.h"

/* Shared by class.c, which keeps the roster, and activity.c, which deals and plays. */
struct _AdiClass {
  AdiClassListener listener;
  char code[ADI_CLASS_CODE_LENGTH + 1];
  gboolean locked;
  guint last_id;
  GPtrArray *pupils;
  GHashTable *by_key;
  GHashTable *by_name; /* Case-folded. */

  GRand *rand;
  AdiPlan plan;
  char *list_id;
  char *secret;
  AdiDeck *deck;
  gboolean revealed;
  AdiPupil *unpaired;
};

/* Tells the listener, and puts out of date the pages of @pupil and of their rival. */
void adi_class_touch (AdiClass *class, AdiPupil *pupil);

/* Brings a pupil into the activity, or takes one out. */
void adi_activity_admit (AdiClass *class, AdiPupil *pupil);
void adi_activity_dismiss (AdiClass *class, AdiPupil *pupil);

/* Reports the results that were held back, and frees what the activity owns. */
void adi_activity_end (AdiClass *class);
