#include "journal.h"

#include "error.h"
#include "marks.h"
#include "progress-private.h"
#include "saved-match.h"

/* What there is to write. It has a copy of the match, since it may wait in line for longer than
 * the journal and the caller's match live. */
typedef struct {
  AdiSavedMatch saved; /* First, as it is all that needs clearing. */
  AdiProgress *progress;
  gint64 spare_id;
  gint64 written_id;
  gint64 ended_at;
  guint n_saves; /* A match that was resumed has had one. */
  gboolean discarded;
  gboolean called_off;
  gboolean lost_player;
  gboolean told_of_loss;
} Entry;

struct _AdiJournal {
  AdiProgress *progress;
  const AdiMatch *match;
  Entry *entry;
  guint n_noted; /* The moves whose facts are kept. */
};

static GList *journals; /* All that this program has open. */

static void
release_entry (gpointer entry)
{
  g_rc_box_release_full (entry, (GDestroyNotify) adi_saved_match_clear);
}

/* A save of the match, or of a misspelling in it, that waits in line. */
typedef struct {
  Entry *entry;
  guint number; /* Of several saves, the last does it all, after whatever came between them. */
  guint seat;   /* Who misspelt, */
  gint64 time;  /* and when. */
} Save;

static void
free_save (gpointer data)
{
  release_entry (((Save *) data)->entry);
  g_free (data);
}

static void
write_entry (AdiDatabase *database, gpointer data)
{
  Save *save = data;
  Entry *entry = save->entry;
  const AdiSavedMatch *saved = &entry->saved;

  if (save->number != entry->n_saves)
    return;
  entry->written_id = saved->id;
  entry->lost_player = FALSE;
  if (!entry->discarded && (saved->class != 0 || entry->ended_at == 0))
    entry->written_id = adi_saved_match_write (saved, database, entry->spare_id);
  else
    adi_saved_match_delete (saved, database, entry->spare_id);
  for (guint i = 0; !entry->discarded && i < adi_match_count_players (saved->match); i++) {
    if (saved->seats[i] > ADI_GUEST &&
        adi_schema_find_player (database, saved->seats[i]) == ADI_GUEST)
      entry->lost_player = TRUE;
    if (entry->ended_at != 0 && saved->seats[i] != ADI_NO_PLAYER && !entry->called_off)
      adi_results_record (database, saved, i, entry->ended_at);
  }
}

static void
on_entry_written (gpointer data)
{
  Save *save = data;
  Entry *entry = save->entry;

  if (save->number != entry->n_saves)
    return;
  if (entry->written_id != entry->saved.id) {
    entry->saved.id = entry->written_id;
    entry->spare_id = adi_schema_draw_id ();
  }
  if (entry->lost_player && !entry->told_of_loss)
    adi_progress_give_notice (entry->progress, ADI_NOTICE_PLAYER_GONE);
  entry->told_of_loss |= entry->lost_player;
}

static void
submit (AdiJournal *journal)
{
  static const AdiChangeKind kind = { write_entry, on_entry_written, free_save, FALSE };
  Save save = { g_rc_box_acquire (journal->entry), .number = ++journal->entry->n_saves };

  adi_progress_queue (journal->progress, &kind, g_memdup2 (&save, sizeof save));
  adi_progress_write (journal->progress);
}

/* The time is part of what tells results apart, so no two get the same. */
static gint64
take_time (void)
{
  static gint64 last;
  gint64 now;

  while ((now = g_get_real_time ()) == last)
    ;
  return last = now;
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

  *journal = (AdiJournal){ g_object_ref (progress), match, g_rc_box_new0 (Entry), 0 };
  *journal->entry =
      (Entry){ .progress = progress, .saved = *saved, .spare_id = adi_schema_draw_id () };
  journals = g_list_prepend (journals, journal);
  return journal;
}

AdiJournal *
adi_journal_new (AdiProgress *progress, const AdiMatch *match, gint64 owner, const gint64 *seats)
{
  AdiSavedMatch saved = { .owner = owner, .id = adi_schema_draw_id () };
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

AdiJournal *
adi_journal_new_in_class (AdiProgress *progress, const AdiMatch *match, gint64 class,
                          const char *key, const gint64 *seats)
{
  AdiJournal *journal = adi_journal_new (progress, match, ADI_NO_PLAYER, seats);

  journal->entry->saved.class = class;
  journal->entry->saved.class_key = g_strdup (key);
  return journal;
}

void
adi_journal_set_task (AdiJournal *journal, gint64 task)
{
  journal->entry->saved.task = task;
  if (task != ADI_NO_TASK)
    journal->n_noted = adi_match_count_moves (journal->match);
}

gint64
adi_journal_get_task (AdiJournal *journal)
{
  return journal->entry->saved.task;
}

void
adi_journal_set_language (AdiJournal *journal, const char *language)
{
  char *copy = g_strdup (language);

  g_free (journal->entry->saved.language);
  journal->entry->saved.language = copy;
}

const char *
adi_journal_get_language (AdiJournal *journal)
{
  return journal->entry->saved.language;
}

gint64
adi_journal_get_player (AdiJournal *journal, guint seat)
{
  return journal->entry->saved.seats[seat];
}

/* The entry's own copy of the match is made only once it is needed. */
static AdiMatch *
get_copy (AdiJournal *journal)
{
  AdiSavedMatch *saved = &journal->entry->saved;

  if (saved->match == NULL)
    saved->match = adi_match_new (adi_match_get_setup (journal->match), NULL);
  return saved->match;
}

static void
write_misspelling (AdiDatabase *database, gpointer data)
{
  Save *slip = data;

  adi_results_record_misspelling (database, &slip->entry->saved, slip->seat, slip->time);
}

/* A task's item or a written word leaves all its facts, and any other round its misspellings. */
static void
note_facts (AdiJournal *journal, guint seat)
{
  static const AdiChangeKind kind = { .write = write_misspelling, .free = free_save };
  const AdiSavedMatch *saved = &journal->entry->saved;
  g_autoptr (GArray) facts =
      adi_facts_of_match (journal->match, seat, journal->n_noted, saved->language);

  for (guint i = 0; i < facts->len; i++) {
    AdiFact *fact = &g_array_index (facts, AdiFact, i);

    fact->task = saved->task;
    fact->match = saved->id;
    if (fact->verdict == ADI_WRITTEN_MISSPELT) {
      Save slip = { g_rc_box_acquire (journal->entry), 0, seat, g_get_real_time () };

      get_copy (journal);
      adi_progress_queue (journal->progress, &kind, g_memdup2 (&slip, sizeof slip));
    }
    if (fact->verdict == ADI_WRITTEN_MISSPELT || adi_match_is_marked (journal->match, saved->task))
      adi_facts_add (journal->progress, saved->seats[seat], fact);
  }
}

static void
save_match (AdiJournal *journal)
{
  Entry *entry = journal->entry;
  gboolean in_class = entry->saved.class != 0;
  gboolean kept_unplayed = in_class || adi_match_get_setup (journal->match)->contest_played > 0;
  gboolean over = adi_match_is_over (journal->match);

  if (entry->saved.owner == ADI_NO_PLAYER && !in_class && !over)
    return;
  if (!catch_up (get_copy (journal), journal->match) && (entry->n_saves > 0 || !kept_unplayed))
    return;
  if (over)
    entry->ended_at = take_time ();
  submit (journal);
  if (over)
    adi_progress_emit_rounds_changed (journal->progress);
}

void
adi_journal_save (AdiJournal *journal)
{
  Entry *entry = journal->entry;
  gboolean has_moved = journal->n_noted < adi_match_count_moves (journal->match);

  if (entry->discarded)
    return;
  for (guint i = 0; has_moved && i < adi_match_count_players (journal->match); i++)
    if (entry->saved.seats[i] != ADI_NO_PLAYER)
      note_facts (journal, i);
  journal->n_noted = adi_match_count_moves (journal->match);
  save_match (journal);
  if (has_moved && entry->saved.task != ADI_NO_TASK && entry->ended_at == 0) {
    adi_progress_write (journal->progress);
    adi_progress_emit_rounds_changed (journal->progress);
  }
}

void
adi_journal_note_offer (AdiJournal *journal, guint seat, const char *word)
{
  const AdiSavedMatch *saved = &journal->entry->saved;
  const AdiSetup *setup = &adi_match_get_setup (journal->match)->rounds[0];
  g_autofree char *subject = adi_fact_make_subject (setup->secret);

  if (saved->seats[seat] == ADI_NO_PLAYER || !adi_match_is_marked (journal->match, saved->task))
    return;
  adi_facts_add (journal->progress, saved->seats[seat],
                 &(AdiFact){ .kind = ADI_FACT_OFFERED,
                             .game = setup->game,
                             .subject = subject,
                             .task = saved->task,
                             .match = saved->id,
                             .word = (char *) setup->secret,
                             .text = (char *) word,
                             .language = saved->language });
  adi_progress_write (journal->progress);
}

void
adi_journal_call_off (AdiJournal *journal)
{
  journal->entry->called_off = TRUE;
  journal->n_noted = adi_match_count_moves (journal->match);
  adi_journal_save (journal);
}

void
adi_journal_discard (AdiJournal *journal)
{
  Entry *entry = journal->entry;

  if (entry->discarded || entry->ended_at != 0)
    return;
  entry->discarded = TRUE;
  if (entry->n_saves > 0) {
    submit (journal);
    adi_progress_emit_rounds_changed (journal->progress);
  }
}

void
adi_journal_free (AdiJournal *journal)
{
  Entry *entry = journal->entry;

  journals = g_list_remove (journals, journal);
  if (entry->n_saves > 0 && entry->saved.class == 0 && entry->ended_at == 0 && !entry->discarded)
    adi_progress_emit_rounds_changed (journal->progress);
  release_entry (entry);
  g_object_unref (journal->progress);
  g_free (journal);
}

static gboolean
is_open (AdiProgress *progress, gint64 id)
{
  for (GList *link = journals; link != NULL; link = link->next) {
    const Entry *entry = ((AdiJournal *) link->data)->entry;

    if (entry->progress == progress && entry->saved.id == id)
      return TRUE;
  }
  return FALSE;
}

GArray *
adi_journal_list_open (AdiProgress *progress, gint64 owner)
{
  g_autoptr (AdiRows) rows = adi_progress_query (
      progress,
      "SELECT id, game, level, (SELECT count (*) FROM seats WHERE match = id),"
      " (SELECT min (secret IS NULL) FROM rounds WHERE match = id), saved_at, task, mode"
      " FROM matches WHERE owner = ? ORDER BY saved_at DESC",
      "x", owner);
  GArray *matches = g_array_new (FALSE, FALSE, sizeof (AdiOpenMatch));

  while (adi_rows_next (rows)) {
    AdiOpenMatch open = {
      .id = adi_rows_get_number (rows, 0),
      .game = adi_game_find (adi_rows_get_text (rows, 1) ?: ""),
      .n_players = adi_rows_get_number (rows, 3),
      .person_holds_secret = adi_rows_get_number (rows, 4) != 0,
      .task = adi_rows_get_number (rows, 6),
      .saved_at = adi_rows_get_number (rows, 5) / G_USEC_PER_SEC,
    };

    adi_mode_parse (adi_rows_get_text (rows, 7) ?: "", &open.mode);
    if (open.game != NULL && adi_level_parse (adi_rows_get_text (rows, 2) ?: "", &open.level) &&
        !is_open (progress, open.id))
      g_array_append_val (matches, open);
  }
  return matches;
}

static void
change_saved (AdiProgress *progress, const char *sql, gint64 id)
{
  adi_progress_queue_sql (progress, sql, "x", id);
  adi_progress_write (progress);
  adi_progress_emit_rounds_changed (progress);
}

void
adi_journal_discard_saved (AdiProgress *progress, gint64 id)
{
  change_saved (progress, "DELETE FROM matches WHERE id = ?", id);
}

AdiJournal *
adi_journal_resume (AdiProgress *progress, gint64 id, AdiMatch **match, GError **error)
{
  AdiDatabase *database = adi_progress_get_database (progress);
  AdiSavedMatch saved = { 0 };
  g_autoptr (GError) cause = NULL;
  AdiJournal *journal;

  if (!adi_saved_match_read (&saved, database, id, &cause)) {
    /* No game has such an id, so the match is kept but no longer offered. */
    if (g_error_matches (cause, ADI_ERROR, ADI_ERROR_BAD_SAVE) && !database->damaged)
      change_saved (progress, "UPDATE matches SET game = '?' || ltrim (game, '?') WHERE id = ?",
                    id);
    g_propagate_error (error, g_steal_pointer (&cause));
    return NULL;
  }
  *match = adi_match_copy (saved.match);
  journal = new_journal (progress, *match, &saved);
  journal->entry->n_saves = 1;
  journal->n_noted = adi_match_count_moves (*match);
  if (saved.class == 0)
    adi_progress_emit_rounds_changed (progress);
  return journal;
}

AdiJournal *
adi_journal_resume_in_class (AdiProgress *progress, gint64 class, const char *key, AdiMatch **match,
                             GError **error)
{
  gint64 id = adi_progress_get_number (
      progress, "SELECT id FROM matches WHERE class = ? AND class_key = ?", "xs", class, key);

  return adi_journal_resume (progress, id, match, error);
}
