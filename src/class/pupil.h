#pragma once

#include "flow.h"
#include "gradebook.h"
#include "guards.h"
#include "pupil-key.h"
#include "walk.h"

#define ADI_PASS_SIZE 29
#define ADI_NONCE_SIZE 13

typedef struct _AdiPupil AdiPupil;
typedef struct _AdiDesk AdiDesk;

typedef enum {
  ADI_SCREEN_ROUND,
  ADI_SCREEN_GIVE_UP, /* The question before giving up. */
  ADI_SCREEN_REVIEW,
  ADI_SCREEN_ALBUM,
} AdiScreen;

/* A pupil's place at one flow or one walk, which is one page on their phone. */
struct _AdiDesk {
  AdiPupil *pupil;
  char *address; /* The page's path, or ADI_ASSIGNED. */
  const AdiGame *game;
  AdiMode mode;
  gint64 task;

  AdiFlow *flow; /* NULL on the path, without a rival, and for one who missed a challenge. */
  AdiWalk *walk; /* NULL off the path. */
  char *flow_key;
  guint seat;
  AdiDesk *facing; /* The rival's, while both are at the duel. */
  guint activity;  /* The number of the one that the match was dealt in. */
  gint64 moved_at; /* Monotonic. */
  gint64 turn_at;  /* Likewise. A hint or a note is a move, but starts no turn. */
  gboolean cut_short;
  gboolean offers_rival;

  char nonce[ADI_NONCE_SIZE]; /* Drawn for each match, and for each move on the path. */
  char *last_move;
  char *refused_guess;
  AdiScreen screen;
  gboolean unfolded; /* The whole notebook shows. */
};

/* The address of the desk for a challenge or a duel, which stands in for every other. */
#define ADI_ASSIGNED "/play"

typedef enum {
  ADI_NOTICE_NONE,
  ADI_NOTICE_OLD_PAGE,
  ADI_NOTICE_TOO_MANY_MOVES,
  ADI_NOTICE_RIVAL_LEFT,
} AdiNotice;

/* Others may read a pupil. Only the class changes one, `requests` apart. */
struct _AdiPupil {
  guint id;
  char *name;
  char *name_key;
  guint avatar;
  gint64 player;
  gboolean is_new_player; /* The class added them to the store. */

  char pass[ADI_PASS_SIZE];  /* In their phone's cookie. Empty once they leave it to another. */
  char claim[ADI_PASS_SIZE]; /* That of a phone that waits for the teacher's leave to be them. */
  AdiPupilKey pictures;      /* In a class with a group, those that let the phone in. */
  char *ticket; /* Of the form that they joined with, until their phone comes back with the pass. */
  AdiRate requests;
  gint64 seen_at; /* Monotonic, or 0. */
  gint64 version; /* Rises whenever their page would change. */
  AdiNotice notice;
  gboolean announce; /* They have yet to act on a change of activity. */

  GPtrArray *desks;
  AdiDesk *desk;  /* The one in use, or NULL on the menu. */
  guint wins;     /* A word that is marked counts only if it was right. */
  gint64 task;    /* The last that they opened. */
  AdiScore score; /* In that task, as of `score_version`. It has no `pupil`. */
  gint64 score_version;
  guint place; /* Among the winners of a revealed challenge, from 1; else 0. */
  gboolean started_last_duel;
  gboolean resting; /* Their rival gave up waiting for them, so they must ask for a new one. */
};

AdiPupil *adi_pupil_new (guint id, const char *name);
void adi_pupil_free (AdiPupil *pupil);
void adi_pupil_set_name (AdiPupil *pupil, const char *name);
gboolean adi_pupil_is_present (const AdiPupil *pupil, gint64 now);

/* NULL when there is none. */
AdiDesk *adi_pupil_find_desk (const AdiPupil *pupil, const char *address);
AdiDesk *adi_pupil_add_desk (AdiPupil *pupil, const char *address, const AdiGame *game);

/* What a move must quote. It cannot be guessed and changes with each accepted move, so a form
 * plays at most once and another site cannot forge one. It outlasts a restart. */
char *adi_desk_get_step (const AdiDesk *desk);

/* Puts the desk's forms out of date, and goes back to its round. */
void adi_desk_renew (AdiDesk *desk);

/* These need a flow. */
const AdiMatch *adi_desk_get_match (const AdiDesk *desk);
const AdiView *adi_desk_get_view (const AdiDesk *desk);
gboolean adi_desk_is_over (const AdiDesk *desk);
gboolean adi_desk_has_turn (const AdiDesk *desk);
gboolean adi_desk_has_won (const AdiDesk *desk);

/* The facts of its word, with those of other sittings at a task's. */
AdiItem adi_desk_read_item (const AdiDesk *desk, AdiProgress *progress);

/* What a challenge is ranked by: attempts and hints alike, since hints alone can solve a round. */
guint adi_desk_count_cost (const AdiDesk *desk);

/* Who is in @seat, under the name that they have now. */
char *adi_desk_get_name (const AdiDesk *desk, guint seat);
