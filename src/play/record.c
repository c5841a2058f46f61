#include "record.h"

#include "ending.h"
#include "game-play.h"
#include "stars.h"
#include "word-language.h"

static void
find_players (const AdiRecord *record, const AdiDeal *deal, const AdiMatch *match, gint64 *players)
{
  g_autoptr (AdiPlayer) owner = adi_players_get (record->progress, record->owner);

  for (guint i = 0; i < adi_match_count_players (match); i++) {
    const char *name = adi_match_get_seat (match, i)->name;

    if (deal->people[i].player != 0)
      players[i] = deal->people[i].player;
    else if (i == 0 && (deal->n_people == 0 || g_strcmp0 (name, owner ? owner->name : NULL) == 0))
      players[i] = record->owner;
    else if (name == NULL || deal->mode == ADI_MODE_TEAMS)
      players[i] = ADI_NO_PLAYER;
    else
      players[i] = adi_players_find_in_group (record->progress,
                                              owner != NULL ? owner->group : ADI_NO_GROUP, name);
  }
}

AdiJournal *
adi_record_open_journal (const AdiRecord *record, const AdiDeal *deal, const AdiMatch *match)
{
  gint64 players[ADI_MAX_PLAYERS];
  AdiJournal *journal;

  if (record->progress == NULL)
    return NULL;
  find_players (record, deal, match, players);
  if (record->class_key != NULL)
    journal = adi_journal_new_in_class (record->progress, match, record->class_id,
                                        record->class_key, players);
  else
    journal = adi_journal_new (record->progress, match, record->owner, players);
  adi_journal_set_task (journal, deal->task);
  return journal;
}

void
adi_record_take (AdiRecord *record, AdiJournal *journal, const AdiMatch *replaced)
{
  /* In a class, the new match takes the old one's place in the store. */
  if (record->journal != NULL && replaced != NULL && !adi_match_is_over (replaced) &&
      record->class_key == NULL)
    adi_journal_discard (record->journal);
  g_clear_pointer (&record->journal, adi_journal_free);
  g_clear_pointer (&record->task, adi_task_free);
  record->journal = journal;
  record->task = adi_record_read_task (record);
}

const char *
adi_record_settle_language (AdiRecord *record, const char *usual)
{
  const char *saved = record->journal != NULL ? adi_journal_get_language (record->journal) : NULL;
  const char *id = record->task != NULL ? record->task->language : usual;

  id = adi_word_language_get (saved != NULL ? saved : id)->id;
  if (record->journal != NULL)
    adi_journal_set_language (record->journal, id);
  return id;
}

AdiTask *
adi_record_read_task (const AdiRecord *record)
{
  gint64 id = record->journal != NULL ? adi_journal_get_task (record->journal) : ADI_NO_TASK;

  return id != ADI_NO_TASK ? adi_tasks_get (record->progress, id, record->owner) : NULL;
}

/* A round that is given up before any attempt says nothing, and nor does a rival's giving up. */
static gboolean
counts_for (const AdiMatch *match, guint seat)
{
  const AdiView *view = adi_match_get_view (match, seat);
  guint mover = adi_match_get_move (match, adi_match_count_moves (match) - 1)->player;

  if (adi_match_get_view (match, mover)->status != ADI_STATUS_GAVE_UP)
    return TRUE;
  return mover == seat && adi_view_count_turns (view) > 0;
}

/* A word that was skipped is done too, or it would come again with its answer known. */
static void
record_task_item (AdiRecord *record, const AdiMatch *match)
{
  const AdiView *view = adi_match_get_view (match, 0);
  g_autoptr (AdiTaskItem) item =
      adi_tasks_get_next_item (record->progress, record->task->id, record->owner);
  gboolean right = view->status == ADI_STATUS_WON;
  guint mistakes = 0;

  /* The pupil may have done this word elsewhere meanwhile. */
  if (item == NULL || g_strcmp0 (item->text, view->secret) != 0)
    return;
  for (guint i = 0; i < adi_view_count_turns (view); i++) {
    const AdiTurn *turn = adi_view_get_turn (view, i);

    mistakes += turn->reply == 0;
    if (adi_game_get_play (view->game)->is_wrong_word (turn) &&
        adi_spelling_check (view->secret, turn->guess, record->task->language).verdict ==
            ADI_WRITTEN_MISSPELT)
      right = FALSE;
  }
  if (adi_match_get_mode (match) == ADI_MODE_WRITE)
    right = right && mistakes == 0 && view->hints == 0;
  adi_tasks_record (record->progress, record->task->id, record->owner, item->place, right,
                    mistakes);
}

void
adi_record_save (AdiRecord *record, const AdiMatch *match, const AdiSpelling *spelling)
{
  const AdiMove *move = adi_match_get_move (match, adi_match_count_moves (match) - 1);
  gboolean over = adi_match_is_over (match);

  if (record->journal == NULL)
    return;
  if (spelling != NULL && spelling->verdict == ADI_WRITTEN_MISSPELT) {
    g_autofree char *rules = adi_spelling_list_rules (spelling);

    adi_journal_note_misspelling (record->journal, move->player, move->text + strlen ("guess "),
                                  rules);
  }
  for (guint i = 0; over && i < adi_match_count_players (match); i++) {
    if (!counts_for (match, i))
      adi_journal_excuse (record->journal, i);
    else if (adi_ending_earns_stars (match, i))
      adi_journal_set_stars (record->journal, i, adi_stars_judge (match, i).count);
  }
  adi_progress_begin_batch (record->progress);
  adi_journal_save (record->journal);
  if (over && record->task != NULL)
    record_task_item (record, match);
  adi_progress_end_batch (record->progress);
}

void
adi_record_call_off (AdiRecord *record, const AdiMatch *match)
{
  if (record->journal == NULL)
    return;
  for (guint i = 0; i < adi_match_count_players (match); i++)
    adi_journal_excuse (record->journal, i);
  adi_journal_save (record->journal);
}
