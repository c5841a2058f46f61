#pragma once

#include "dealer.h"
#include "guards.h"
#include "pupil.h"

#define ADI_CLASS_ERROR (adi_class_error_quark ())

/* Their messages are translated. */
typedef enum {
  ADI_CLASS_ERROR_WRONG_CODE,
  ADI_CLASS_ERROR_LOCKED,
  ADI_CLASS_ERROR_FULL,
  ADI_CLASS_ERROR_NOT_IN_GROUP,
  ADI_CLASS_ERROR_NAME_TAKEN,
  ADI_CLASS_ERROR_PLAYER_EXISTS,
  ADI_CLASS_ERROR_RUDE_NAME,
  ADI_CLASS_ERROR_STACKED_NAME,
  ADI_CLASS_ERROR_UNREVEALED,
  ADI_CLASS_ERROR_NOTHING_SAVED,
} AdiClassError;

GQuark adi_class_error_quark (void);

/* Sets @error and returns FALSE. */
gboolean adi_class_refuse (GError **error, AdiClassError code);

typedef enum {
  ADI_ACTIVITY_FREE,
  ADI_ACTIVITY_CHALLENGE,
  ADI_ACTIVITY_DUELS,
} AdiActivity;

/* What the teacher picks. */
typedef struct {
  AdiActivity activity;
  const AdiGame *game; /* Of a challenge. */
  AdiLevel level;
  AdiTheme *theme;
  gboolean balloons; /* In place of the gallows. */
  gboolean voice;    /* A phone is sent the word of a dictation, to say it aloud. */
} AdiPlan;

/* The one game that everyone plays, or NULL in free play. */
const AdiGame *adi_plan_get_game (const AdiPlan *plan);

/* Either function may be NULL. Neither may change the class. */
typedef struct {
  /* Something that the teacher's board shows has changed. */
  void (*changed) (gpointer data);
  /* Another phone has begun to ask to be @pupil. */
  void (*claimed) (const AdiPupil *pupil, gpointer data);
  gpointer data;
} AdiClassListener;

/* Who is in a class and what they are playing. It knows nothing of the network. Others may read it,
 * all but its secret, set its listener and count its wrong codes. */
typedef struct {
  AdiProgress *progress;
  AdiClassListener listener;
  gint64 id;
  int hold; /* From adi_saved_class_hold(). */
  gint64 group;
  char *group_name; /* NULL with no group. */
  char code[ADI_CLASS_CODE_LENGTH + 1];
  char *address; /* Where it was last served. NULL is the usual one. */
  guint16 port;
  guint cookie; /* Tells its phones' cookie from another class's, whichever port it is on. */
  gboolean locked;
  AdiRate wrong_codes;

  GPtrArray *pupils; /* In the order that they joined. */
  guint last_pupil;
  GHashTable *by_pass;   /* Claims too. */
  GHashTable *farewells; /* An AdiFarewell for each pass that the teacher has ended. */
  GHashTable *by_flow;   /* A desk at each flow. */
  GHashTable *nicknames; /* The stored name for each name key, in a class with no group. */

  guint follower; /* These four are for following the store. */
  gboolean players_changed;
  gboolean tasks_changed;
  char *tasks_seen;

  GRand *rand;
  gboolean seeded;
  AdiPlan plan;
  guint activity; /* How many have been started. */
  AdiDeck *deck;  /* For challenges and first words, so that they do not repeat. */
  /* The challenge's, or in free play that of each pupil's first round in any game that it suits. */
  char *secret;
  gboolean revealed;
  char *last_answer; /* Of the challenge just before this activity. */
  AdiPupil *unpaired;
} AdiClass;

/* NULL unless a challenge has been revealed. */
const char *adi_class_get_answer (const AdiClass *class);

/* Whether a challenge is on and its results are still hidden. */
gboolean adi_class_is_sealed (const AdiClass *class);

AdiPupil *adi_class_find_by_id (const AdiClass *class, guint id);

/* Tells the listener, and puts the page of @pupil out of date. */
void adi_class_touch (AdiClass *class, AdiPupil *pupil);
