#include "recorder.h"

#include "journal.h"

#define TURN_MICROSECONDS 4000

struct _AdiRecorder {
  AdiProgress *progress;
  GQueue tables;
  guint source;
};

AdiRecorder *
adi_recorder_new (AdiProgress *progress)
{
  AdiRecorder *recorder = g_new0 (AdiRecorder, 1);

  recorder->progress = g_object_ref (progress);
  return recorder;
}

static void
record_oldest (AdiRecorder *recorder)
{
  AdiGameTable *table = g_queue_pop_head (&recorder->tables);
  gint64 seats[ADI_MAX_PLAYERS] = { 0 };
  AdiJournal *journal;

  for (guint i = 0; i < adi_match_count_players (table->match); i++) {
    const char *name = adi_match_get_seat (table->match, i)->name;

    /* A duel that the rival gave up is no loss of this pupil's. */
    seats[i] = adi_game_table_rival_gave_up (table, i)
                   ? ADI_NO_PLAYER
                   : adi_players_find_or_add (recorder->progress, name, NULL);
  }
  journal = adi_journal_new (recorder->progress, table->match, ADI_NO_PLAYER, seats);
  adi_journal_save (journal);
  adi_journal_free (journal);
  adi_game_table_unref (table);
}

static gboolean
record_some (gpointer data)
{
  AdiRecorder *recorder = data;
  gint64 end = g_get_monotonic_time () + TURN_MICROSECONDS;

  while (!g_queue_is_empty (&recorder->tables)) {
    record_oldest (recorder);
    if (g_get_monotonic_time () > end)
      return G_SOURCE_CONTINUE;
  }
  recorder->source = 0;
  return G_SOURCE_REMOVE;
}

void
adi_recorder_add (AdiGameTable *table, gpointer data)
{
  AdiRecorder *recorder = data;

  g_queue_push_tail (&recorder->tables, adi_game_table_ref (table));
  if (recorder->source == 0)
    recorder->source = g_idle_add (record_some, recorder);
}

void
adi_recorder_free (AdiRecorder *recorder)
{
  g_clear_handle_id (&recorder->source, g_source_remove);
  while (!g_queue_is_empty (&recorder->tables))
    record_oldest (recorder);
  g_object_unref (recorder->progress);
  g_free (recorder);
}
