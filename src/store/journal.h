#pragma once

#include "match.h"
#include "players.h"

/* Saves one match as it is played. */
typedef struct _AdiJournal AdiJournal;

/* @owner is who may resume the match: a player, ADI_GUEST, or ADI_NO_PLAYER for a match of
 * which only the results are kept. @seats says who gets each seat's result (ADI_NO_PLAYER for
 * nobody); NULL gives the first person's seat to the owner. The computer's seats get none.
 * @match must be alive at each save. Nothing is stored before its first move, unless teams have a
 * score to keep. */
AdiJournal *adi_journal_new (AdiProgress *progress, const AdiMatch *match, gint64 owner,
                             const gint64 *seats);

/* A match of the open class @class, in place of any that the class had under @key. It is stored at
 * the first save, even with no move, stays after it ends, and goes with the class. */
AdiJournal *adi_journal_new_in_class (AdiProgress *progress, const AdiMatch *match, gint64 class,
                                      const char *key, const gint64 *seats);

/* What is kept with the match, if it is set before the first save: the task that it is an item of
 * (0 for none), and the language of its words (NULL if it was saved without one). The moves that a
 * task's match has by then were replayed from its facts. */
void adi_journal_set_task (AdiJournal *journal, gint64 task);
gint64 adi_journal_get_task (AdiJournal *journal);
void adi_journal_set_language (AdiJournal *journal, const char *language);
const char *adi_journal_get_language (AdiJournal *journal);

/* Who gets @seat's result, or ADI_NO_PLAYER. */
gint64 adi_journal_get_player (AdiJournal *journal, guint seat);

/* Call it after each accepted move, before showing it. It keeps the move's facts, and the move that
 * ends the match records the results. Calling it again does nothing. */
void adi_journal_save (AdiJournal *journal);

/* Keeps that @seat offered a different real @word, which was not played. */
void adi_journal_note_offer (AdiJournal *journal, guint seat, const char *word);

/* Saves the move that cut the match short, which is nobody's result. */
void adi_journal_call_off (AdiJournal *journal);

/* Forgets the match, with no result. Later saves do nothing. */
void adi_journal_discard (AdiJournal *journal);

/* An unfinished match stays in the store, to be resumed. */
void adi_journal_free (AdiJournal *journal);

/* What may be shown of a saved match. */
typedef struct {
  gint64 id;
  const AdiGame *game;
  AdiLevel level;
  AdiMode mode;
  guint n_players;
  gint64 task;
  gboolean person_holds_secret;
  gint64 saved_at; /* Unix time. */
} AdiOpenMatch;

/* Of AdiOpenMatch, the latest first, without those that a journal of this program has open. */
GArray *adi_journal_list_open (AdiProgress *progress, gint64 owner);

/* Replays a saved match into @match, which the caller frees. If two programs go on with the same
 * match, it becomes two. One that cannot be replayed fails with ADI_ERROR_BAD_SAVE, and is
 * set aside, so that it is told of only once. */
AdiJournal *adi_journal_resume (AdiProgress *progress, gint64 id, AdiMatch **match, GError **error);

/* The same for a class's match, which may be over. */
AdiJournal *adi_journal_resume_in_class (AdiProgress *progress, gint64 class, const char *key,
                                         AdiMatch **match, GError **error);

/* Forgets a saved match without resuming it. */
void adi_journal_discard_saved (AdiProgress *progress, gint64 id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiJournal, adi_journal_free)
