#pragma once

#include "deal.h"
#include "ending.h"
#include "game-play.h"
#include "journal.h"
#include "news.h"
#include "review.h"
#include "theme.h"

/* The one game flow, for a window, a terminal, a pupil or a pair of pupils: it deals one match
 * after another, takes and saves the moves, plays the computer's turns, hints and reviews, and
 * words all of it. A front end draws the view and the news, and passes moves in. */
typedef struct _AdiFlow AdiFlow;

/* Hears each piece of news, as @seat is told it: the person who moved or asked, or else the one at
 * the keyboard. The other seats' news is up to date too. It must not free the flow. */
typedef void (*AdiFlowListener) (AdiFlow *flow, guint seat, const AdiNews *news, gpointer data);

typedef struct {
  AdiProgress *progress; /* With NULL, nothing is saved. */
  gint64 owner;          /* A player, ADI_GUEST, or ADI_NO_PLAYER for a pair in a class. */
  /* A class saves each match under its id and a key, in the place of the one before. */
  gint64 class_id;
  const char *class_key;
  /* Both must outlive the flow. Without @whims, the computer's come from a seed out of @rand. */
  GRand *rand;
  GRand *whims;
  gboolean seeded;     /* Secrets follow @rand alone, and no missed word returns. */
  gboolean blocking;   /* There is no main loop, so a call returns when it is a person's move. */
  guint pause_ms;      /* Before each of the computer's moves. */
  gboolean no_sequels; /* Nobody is asked to write a word after guessing it. */
  gboolean draws_pictures; /* The youngest may then get them in the place of digits. */
  AdiFlowListener listener;
  gpointer data;
} AdiFlowSetup;

AdiFlow *adi_flow_new (const AdiFlowSetup *setup);

/* An unfinished match stays saved. */
void adi_flow_free (AdiFlow *flow);

/* Whether overlooked replies are pointed out. They are at first. */
void adi_flow_set_reminders (AdiFlow *flow, gboolean reminders);

/* Whether the owner plays such a match with pictures in the place of digits. */
gboolean adi_flow_shows_pictures (const AdiFlow *flow, const AdiGame *game, AdiMode mode);

/* The words of the deals to come. It is the default list until one is set. */
void adi_flow_set_theme (AdiFlow *flow, AdiTheme *theme);
const AdiTheme *adi_flow_get_theme (AdiFlow *flow);

/* Each of these replaces the match, and forgets the old one if it was unfinished. One that fails
 * changes nothing. A deal fails for a bad secret or length, or a task with nothing left, and its
 * error's message is for the player. */
gboolean adi_flow_deal (AdiFlow *flow, const AdiDeal *deal, GError **error);
gboolean adi_flow_resume (AdiFlow *flow, gint64 saved_id, GError **error);
/* The match under the class's key, open or over. */
gboolean adi_flow_resume_in_class (AdiFlow *flow, GError **error);

/* The deal that follows the match: the same players, with their scores, and the next one first.
 * After a task's word it is the task's next, which fails if the ending says that there is none.
 * Change its level or supply its need, and deal it before anything else replaces the match. */
AdiDeal adi_flow_get_next_deal (const AdiFlow *flow);

/* Plays one of the moves in round.h, or says why not in the news. @argument may be NULL. Giving up
 * before any guess records nothing. When a person reveals a secret that shows a wrong reply, the
 * round goes back to that reply. */
gboolean adi_flow_play (AdiFlow *flow, guint seat, const char *verb, const char *argument);

/* Ends an open match with no result for anybody, as when the teacher cuts it short. */
void adi_flow_call_off (AdiFlow *flow);

/* NULL before the first deal; all that follows needs one. */
const AdiMatch *adi_flow_get_match (const AdiFlow *flow);

/* The seat of the person at the keyboard, and their view. */
guint adi_flow_get_seat (const AdiFlow *flow);
const AdiView *adi_flow_get_view (const AdiFlow *flow);

const AdiNews *adi_flow_get_news (const AdiFlow *flow, guint seat);

/* The board and whose turn it is, for a screen reader to say after the news. It may be empty. */
char *adi_flow_describe (const AdiFlow *flow, guint seat);

/* Whether news is on its way: the computer's move, a hint or the review. */
gboolean adi_flow_is_busy (const AdiFlow *flow);

/* The owner's nickname, or NULL for the guest. This one needs no match. */
const char *adi_flow_get_owner_name (const AdiFlow *flow);

/* The task or theme that the word comes from, the level in a game with no words, or NULL. */
char *adi_flow_get_subtitle (const AdiFlow *flow);

/* The id of the language of the match's word. */
const char *adi_flow_get_language (const AdiFlow *flow);

/* In an open written round, the word, for the voice and for nothing else. Otherwise NULL. */
const char *adi_flow_get_dictation (const AdiFlow *flow);

/* These two are for a finished match. The review is NULL until ADI_NEWS_REVIEWED, which asking for
 * it brings about; a blocking flow has it at once. */
AdiEnding *adi_flow_get_ending (const AdiFlow *flow, guint seat);
const AdiReview *adi_flow_get_review (AdiFlow *flow, guint seat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiFlow, adi_flow_free)
