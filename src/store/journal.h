#pragma once

#include "match.h"
#include "players.h"

/* Saves one match as it is played. */
typedef struct _AdiJournal AdiJournal;

/* @owner is who may resume the match: a player, ADI_GUEST, or ADI_NO_PLAYER for a class round,
 * of which only the results are kept. @seats says who gets each seat's result (ADI_NO_PLAYER for
 * nobody); NULL gives the first person's seat to the owner. The computer's seats get none.
 * @match must be alive at each save. Nothing is stored before its first move. */
AdiJournal *adi_journal_new (AdiProgress *progress, const AdiMatch *match, gint64 owner,
                             const gint64 *seats);

/* Call it after each accepted move, before showing it. The move that ends the match records the
 * results. Calling it again does nothing. */
void adi_journal_save (AdiJournal *journal);

/* Forgets the match, with no result. Later saves do nothing. */
void adi_journal_discard (AdiJournal *journal);

/* An unfinished match stays in the store, to be resumed. */
void adi_journal_free (AdiJournal *journal);

/* What may be shown of a saved match. */
typedef struct {
  gint64 id;
  const AdiGame *game;
  AdiLevel level;
  guint n_players;
  gboolean person_holds_secret;
  gint64 saved_at; /* Unix time. */
} AdiOpenMatch;

/* Of AdiOpenMatch, the latest first, without those that a journal of this program has open. */
GArray *adi_journal_list_open (AdiProgress *progress, gint64 owner);

/* Replays a saved match into @match, which the caller frees. If two programs go on with the same
 * match, it becomes two. One that cannot be replayed fails with ADI_ERROR_BAD_SAVE. */
AdiJournal *adi_journal_resume (AdiProgress *progress, gint64 id, AdiMatch **match, GError **error);

/* Forgets a saved match without resuming it. */
void adi_journal_discard_saved (AdiProgress *progress, gint64 id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiJournal, adi_journal_free)
