#pragma once

#include "deck.h"
#include "match.h"
#include "rate.h"

#define ADI_KEY_SIZE 29
#define ADI_STEP_SIZE 13

typedef struct _AdiPupil AdiPupil;

/* A match and who sits at it: one pupil, or two in a duel. */
typedef struct {
  AdiMatch *match;
  AdiPupil *pupils[2]; /* NULL for one who has left. */
  gint64 moved_at;     /* Monotonic. */
  gboolean sealed;     /* A challenge that the teacher has yet to reveal. */
  guint references;
} AdiGameTable;

typedef enum {
  ADI_NOTICE_NONE,
  ADI_NOTICE_REFUSED,
  ADI_NOTICE_OLD_PAGE,
  ADI_NOTICE_TOO_MANY_MOVES,
  ADI_NOTICE_RIVAL_LEFT,
} AdiNotice;

/* A pupil's place at one game, which is one page on their phone. */
typedef struct {
  AdiGameTable *table; /* NULL before the first round, and while waiting for a rival. */
  guint seat;
  /* A move must quote the step, which is drawn again each time that one is accepted. So a form
   * plays at most once, and another site cannot forge one. */
  char step[ADI_STEP_SIZE];
  char *last_move;
  AdiNotice notice;
  GError *refusal; /* These two go with ADI_NOTICE_REFUSED. */
  char *refused_move;
} AdiDesk;

/* Others may read a pupil. Only the class changes one, `requests` and `ticket` apart. */
struct _AdiPupil {
  guint id; /* Never reused in a class. */
  char *name;
  char key[ADI_KEY_SIZE];
  char *ticket; /* Of the form that they joined with, until their phone comes back with the key. */
  AdiRate requests;
  guint version; /* Rises whenever their page would change. */
  AdiDesk own_desks[ADI_N_GAMES];
  AdiDesk assigned_desk; /* For a challenge or a duel. */
  AdiDesk *desk;         /* The one in use, or NULL before they pick a game. */
  AdiDeck *deck;
  guint games_opened; /* A bit for each game that they have had a round of in this activity. */
  gboolean started_last_duel;
  guint wins;
};

AdiPupil *adi_pupil_new (guint id, const char *name);
void adi_pupil_free (AdiPupil *pupil);
void adi_pupil_set_name (AdiPupil *pupil, const char *name);

/* The number of a picture in art/avatars. */
guint adi_pupil_get_avatar (const AdiPupil *pupil);

/* Takes @match. The table starts with no reference: each pupil who sits down holds one. */
AdiGameTable *adi_game_table_new (AdiMatch *match);
AdiGameTable *adi_game_table_ref (AdiGameTable *table);
void adi_game_table_unref (AdiGameTable *table);
gboolean adi_game_table_rival_gave_up (const AdiGameTable *table, guint seat);

/* Both leave the table that the desk was at, and put its forms out of date. */
void adi_pupil_sit (AdiPupil *pupil, AdiDesk *desk, AdiGameTable *table, guint seat);
void adi_desk_leave (AdiDesk *desk);

/* Puts the desk's forms out of date, and clears its notice. */
void adi_desk_advance (AdiDesk *desk);

/* These need a desk at a table. The view holds the secret once the round is over, so ask
 * adi_desk_awaits_reveal() before showing any of it. */
const AdiView *adi_desk_get_view (const AdiDesk *desk);
gboolean adi_desk_awaits_reveal (const AdiDesk *desk);
gboolean adi_desk_has_turn (const AdiDesk *desk);
gboolean adi_desk_has_won (const AdiDesk *desk);

/* NULL outside a duel. */
const char *adi_desk_get_rival_name (const AdiDesk *desk);
