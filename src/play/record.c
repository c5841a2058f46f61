#include "record.h"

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
    /* A task's word is taken up again from its facts, on whichever computer. */
    journal = adi_journal_new (record->progress, match,
                               deal->task != ADI_NO_TASK ? ADI_NO_PLAYER : record->owner, players);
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

AdiItem
adi_record_read_item (const AdiRecord *record, const AdiMatch *match, const char *language)
{
  g_autoptr (GArray) facts =
      record->task != NULL
          ? adi_facts_list (record->progress, record->owner,
                            adi_match_get_setup (match)->rounds[0].secret, record->task->id)
          : adi_facts_of_match (match, 0, 0, language);

  return adi_item_gather (facts);
}
