#include "journal.h"

#include "progress-private.h"
#include "results.h"
#include "saved-match.h"

/* What there is to write. It has a copy of the match, since it may wait in line for longer than
 * the journal and the caller's match live. */
typedef struct {
  AdiSavedMatch saved;
  gint64 written_id;
  gint64 ended_at;
  gboolean discarded;
  gboolean queued;
} Entry;

struct _AdiJournal {
  AdiProgress *progress;
  const AdiMatch *match;
  Entry *entry;
};

static void
clear_entry (gpointer data)
{
  g_clear_pointer (&((Entry *) data)->saved.match, adi_match_free);
}

static void
release_entry (gpointer entry)
{
  g_rc_box_release_full (entry, clear_entry);
}

static void
write_entry (AdiDatabase *database, gpointer data)
{
  Entry *entry = data;
  const AdiSavedMatch *saved = &entry->saved;

  if (entry->ended_at == 0 && !entry->discarded) {
    entry->written_id = adi_saved_match_write (saved, database);
    return;
  }
  if (saved->id != 0)
    adi_saved_match_delete (saved, database);
  for (guint i = 0; !entry->discarded && i < adi_match_count_players (saved->match); i++)
    if (saved->seats[i] != ADI_NO_PLAYER)
      adi_results_record (database, saved->match, i, saved->seats[i], entry->ended_at);
}

static void
on_entry_written (gpointer data)
{
  Entry *entry = data;

  entry->saved.id = entry->written_id;
  entry->saved.n_saved_moves = adi_match_count_moves (entry->saved.match);
}

static void
unqueue_entry (gpointer entry)
{
  ((Entry *) entry)->queued = FALSE;
  release_entry (entry);
}

static const AdiChangeKind entry_change = { write_entry, on_entry_written, unqueue_entry };

static void
submit (AdiJournal *journal)
{
  if (!journal->entry->queued)
    adi_progress_queue (journal->progress, &entry_change, g_rc_box_acquire (journal->entry));
  journal->entry->queued = TRUE;
  adi_progress_write (journal->progress);
}

/* Plays on @copy the moves of @match that it lacks, and says whether there were any. */
static gboolean
catch_up (AdiMatch *copy, const AdiMatch *match)
{
  guint known = adi_match_count_moves (copy);

  for (guint i = known; i < adi_match_count_moves (match); i++) {
    const AdiMove *move = adi_match_get_move (match, i);

    adi_match_play (copy, move->player, move->text, NULL);
  }
  return adi_match_count_moves (copy) > known;
}

static AdiJournal *
new_journal (AdiProgress *progress, const AdiMatch *match, const AdiSavedMatch *saved)
{
  AdiJournal *journal = g_new (AdiJournal, 1);

  *journal = (AdiJournal){ g_object_ref (progress), match, g_rc_box_new0 (Entry) };
  journal->entry->saved = *saved;
  g_hash_table_add (adi_progress_get_journals (progress), journal);
  adi_progress_warm_up (progress);
  return journal;
}

AdiJournal *
adi_journal_new (AdiProgress *progress, const AdiMatch *match, gint64 owner, const gint64 *seats)
{
  AdiSavedMatch saved = { .owner = owner };
  gint64 unseated = owner;

  for (guint i = 0; i < adi_match_count_players (match); i++) {
    if (adi_match_get_seat (match, i)->rival != ADI_RIVAL_NONE) {
      saved.seats[i] = ADI_NO_PLAYER;
    } else {
      saved.seats[i] = seats != NULL ? seats[i] : unseated;
      unseated = ADI_NO_PLAYER;
    }
  }
  return new_journal (progress, match, &saved);
}

void
adi_journal_save (AdiJournal *journal)
{
  Entry *entry = journal->entry;
  gboolean over = adi_match_is_over (journal->match);

  if (entry->discarded || (entry->saved.owner == ADI_NO_PLAYER && !over))
    return;
  if (entry->saved.match == NULL)
    entry->saved.match = adi_match_new (adi_match_get_setup (journal->match), NULL);
  if (!catch_up (entry->saved.match, journal->match))
    return;
  if (over)
    entry->ended_at = g_get_real_time ();
  submit (journal);
  if (over)
    adi_progress_emit_rounds_changed (journal->progress);
}

void
adi_journal_discard (AdiJournal *journal)
{
  Entry *entry = journal->entry;

  if (entry->discarded || entry->ended_at != 0)
    return;
  entry->discarded = TRUE;
  if (entry->saved.id != 0) {
    submit (journal);
    adi_progress_emit_rounds_changed (journal->progress);
  }
}

void
adi_journal_free (AdiJournal *journal)
{
  Entry *entry = journal->entry;

  g_hash_table_remove (adi_progress_get_journals (journal->progress), journal);
  if (entry->saved.id != 0 && entry->ended_at == 0 && !entry->discarded)
    adi_progress_emit_rounds_changed (journal->progress);
  release_entry (entry);
  g_object_unref (journal->progress);
  g_free (journal);
}

static gboolean
has_id (gpointer journal, gpointer unused, gpointer id)
{
  return ((AdiJournal *) journal)->entry->saved.id == *(gint64 *) id;
}

GArray *
adi_journal_list_open (AdiProgress *progress, gint64 owner)
{
  g_autoptr (AdiRows) rows =
      adi_database_query (adi_progress_get_database (progress),
                          "SELECT id, game, level, (SELECT count (*) FROM seats WHERE match = id),"
                          " (SELECT min (secret IS NULL) FROM rounds WHERE match = id), saved_at"
                          " FROM matches WHERE owner = ? ORDER BY saved_at DESC",
                          "x", owner);
  GArray *matches = g_array_new (FALSE, FALSE, sizeof (AdiOpenMatch));

  while (adi_rows_next (rows)) {
    g_autofree char *game = adi_rows_dup_text (rows, 1);
    g_autofree char *level = adi_rows_dup_text (rows, 2);
    AdiOpenMatch open = {
      .id = adi_rows_get_number (rows, 0),
      .game = adi_game_find (game),
      .n_players = adi_rows_get_number (rows, 3),
      .person_holds_secret = adi_rows_get_number (rows, 4) != 0,
      .saved_at = adi_rows_get_number (rows, 5) / G_USEC_PER_SEC,
    };

    if (open.game != NULL && adi_level_parse (level, &open.level) &&
        g_hash_table_find (adi_progress_get_journals (progress), has_id, &open.id) == NULL)
      g_array_append_val (matches, open);
  }
  return matches;
}

static void
delete_match (AdiDatabase *database, gpointer id)
{
  adi_database_run (database, "DELETE FROM matches WHERE id = ?", "x", *(gint64 *) id);
}

void
adi_journal_discard_saved (AdiProgress *progress, gint64 id)
{
  static const AdiChangeKind deletion = { .write = delete_match, .free = g_free };

  adi_progress_queue (progress, &deletion, g_memdup2 (&id, sizeof id));
  adi_progress_write (progress);
  adi_progress_emit_rounds_changed (progress);
}

AdiJournal *
adi_journal_resume (AdiProgress *progress, gint64 id, AdiMatch **match, GError **error)
{
  AdiSavedMatch saved = { 0 };
  AdiJournal *journal;

  if (!adi_saved_match_read (&saved, adi_progress_get_database (progress), id, error))
    return NULL;
  *match = adi_match_new (adi_match_get_setup (saved.match), NULL);
  catch_up (*match, saved.match);
  journal = new_journal (progress, *match, &saved);
  adi_progress_emit_rounds_changed (progress);
  return journal;
}
