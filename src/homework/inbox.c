#include "inbox-private.h"

#include "letters.h"
#include "replay.h"
#include "senders.h"

#include <glib/gi18n.h>

#define QUOTED_BYTES 50

static void
clear_edition (gpointer data)
{
  AdiEdition *edition = data;

  adi_task_free (edition->task);
  g_clear_pointer (&edition->items, g_ptr_array_unref);
  g_clear_pointer (&edition->words, g_ptr_array_unref);
}

static GArray *
list_editions (AdiProgress *progress)
{
  g_autoptr (GArray) ids = adi_receipts_list_editions (progress);
  GArray *editions = g_array_new (FALSE, FALSE, sizeof (AdiEdition));

  g_array_set_clear_func (editions, clear_edition);
  for (guint i = 0; i < ids->len; i++) {
    const AdiEditionId *id = &g_array_index (ids, AdiEditionId, i);
    AdiEdition edition = { .task = adi_tasks_get (progress, id->task, ADI_NO_PLAYER),
                           .number = id->edition };

    if (edition.task != NULL)
      g_array_append_val (editions, edition);
  }
  return editions;
}

AdiEdition *
adi_reading_load_items (AdiReading *reading, AdiEdition *edition)
{
  if (edition->items != NULL)
    return edition;
  edition->items =
      adi_tasks_list_edition (reading->inbox->progress, edition->task->id, edition->number);
  edition->words = g_ptr_array_new ();
  for (guint i = 0; i < edition->items->len; i++)
    g_ptr_array_add (edition->words, ((AdiTaskItem *) edition->items->pdata[i])->text);
  return edition;
}

const GPtrArray *
adi_inbox_get_pupils (AdiInbox *inbox, gint64 group)
{
  if (!g_hash_table_contains (inbox->pupils, &group))
    g_hash_table_insert (inbox->pupils, g_memdup2 (&group, sizeof group),
                         adi_groups_list_pupils (inbox->progress, group));
  return g_hash_table_lookup (inbox->pupils, &group);
}

/* “Ana” (Mamá de Ana, 4/3/26, 18:05), or as much of that as is known. */
static char *
word_sender (const AdiReading *reading, const AdiHomeReply *reply)
{
  const char *sender = reading->message->sender;
  g_autofree char *clean = adi_letters_clean_label (reply->name, NULL);
  g_autofree char *where =
      *reading->message->stamp != '\0'
          ? g_strdup (reading->message->stamp)
          : g_strdup_printf (_ ("line %u"), reading->message->line + reply->line);
  g_autofree char *from = g_strjoin (", ", *sender ? sender : where, *sender ? where : NULL, NULL);

  if (clean == NULL || *clean == '\0')
    return g_strdup_printf (_ ("No name (%s)"), from);
  return g_strdup_printf (_ ("“%s” (%s)"), clean, from);
}

void
adi_reading_add_problem (AdiReading *reading, const AdiHomeReply *reply, const char *cause)
{
  g_autofree char *who = word_sender (reading, reply);

  g_ptr_array_add (reading->inbox->problems, g_strdup_printf ("%s: %s", who, cause));
}

gint64
adi_reading_get_sent_time (const AdiReading *reading, const AdiTask *task)
{
  return adi_chat_get_time (reading->chat, reading->message, task->created_at - ADI_CLOCK_SLACK,
                            reading->now + ADI_CLOCK_SLACK);
}

/* When she did it, if her phone's clock can be believed; else when it was sent, or else now. */
static gint64
date_reply (const AdiReading *reading, const AdiHomeReply *reply, const AdiTask *task)
{
  gint64 sent = adi_reading_get_sent_time (reading, task) ?: reading->now;
  gint64 at = reply->done_at > MAX (task->created_at - ADI_CLOCK_SLACK, 0)
                  ? MIN (reply->done_at, sent)
                  : sent;

  return MIN (MAX (at, task->created_at), reading->now);
}

/* A typed reply has no run, so its words tell it from a namesake's. */
static gint64
get_run (const AdiHomeReply *reply)
{
  gint64 run = reply->run;

  for (guint i = 0; reply->run == 0 && i < reply->steps->len; i++)
    run = adi_reply_digest ("%" G_GINT64_FORMAT " %s", run,
                            g_array_index (reply->steps, AdiStep, i).text ?: "");
  return run;
}

AdiReceipt
adi_reading_make_receipt (AdiReading *reading, const AdiHomeReply *reply, const AdiTask *task)
{
  const char *name = reply->name;
  AdiReceipt receipt = {
    .task = task->id,
    .run = get_run (reply),
    .name = adi_sender_digest (name),
    .phone = adi_sender_digest (reading->message->sender),
  };
  const AdiPlayer *pupil = adi_sender_find (
      reading->inbox->progress, adi_inbox_get_pupils (reading->inbox, task->group), name, &receipt);

  receipt.player = pupil != NULL && adi_task_is_for (task, pupil) ? pupil->id : ADI_NO_PLAYER;
  return receipt;
}

static void
clear_receipt (gpointer receipt)
{
  g_array_unref (((AdiReceipt *) receipt)->facts);
}

static void
free_unnamed (gpointer data)
{
  AdiUnnamed *unnamed = data;

  g_free (unnamed->label);
  g_free (unnamed->words);
  g_free (unnamed->name);
  g_ptr_array_unref (unnamed->choices);
  clear_receipt (&unnamed->receipt);
  g_free (unnamed);
}

/* The start of a typed reply, by which the teacher can find it in the chat. NULL for a code. */
static char *
quote_words (const AdiHomeReply *reply)
{
  GString *words = g_string_new (NULL);

  for (guint i = 0; reply->run == 0 && i < reply->steps->len; i++) {
    const AdiStep *step = &g_array_index (reply->steps, AdiStep, i);

    if (step->text == NULL)
      continue;
    if (words->len >= QUOTED_BYTES) {
      g_string_append (words, "  …");
      break;
    }
    g_string_append_printf (words, "%s%u. %s", words->len > 0 ? "  " : "", step->place + 1,
                            step->text);
  }
  return g_string_free (words, words->len == 0);
}

/* The halves of one run are asked about once. */
static void
keep_unnamed (AdiReading *reading, const AdiHomeReply *reply, const AdiTask *task,
              const AdiReceipt *receipt)
{
  const char *name = reply->name;
  const GPtrArray *pupils = adi_inbox_get_pupils (reading->inbox, task->group);
  gint64 key = adi_reply_digest ("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %s\n%s", task->id,
                                 receipt->run, name, reading->message->sender);
  AdiUnnamed *unnamed = g_hash_table_lookup (reading->waiting, &key);

  if (unnamed == NULL) {
    unnamed = g_new (AdiUnnamed, 1);
    *unnamed = (AdiUnnamed){ word_sender (reading, reply),
                             quote_words (reply),
                             g_ptr_array_new (),
                             0,
                             *receipt,
                             g_strdup (name),
                             task->group };
    unnamed->receipt.facts = adi_facts_new ();
    for (guint i = 0; i < pupils->len; i++) {
      AdiPlayer *pupil = pupils->pdata[i];
      gboolean is_likely = adi_sender_may_be (name, pupil) || adi_sender_mentions (name, pupil) ||
                           adi_sender_mentions (reading->message->sender, pupil);

      if (adi_task_is_for (task, pupil))
        g_ptr_array_insert (unnamed->choices, is_likely ? (int) unnamed->n_likely++ : -1, pupil);
    }
    g_hash_table_insert (reading->waiting, g_memdup2 (&key, sizeof key), unnamed);
    g_ptr_array_add (reading->inbox->unnamed, unnamed);
  }
  for (guint i = 0; i < receipt->facts->len; i++)
    adi_facts_append (unnamed->receipt.facts, &g_array_index (receipt->facts, AdiFact, i));
}

/* A chat tells only the minute, or no time at all, so microseconds keep a child's messages in
 * order. */
static void
keep_order (AdiReading *reading, const AdiReceipt *receipt, gint64 at)
{
  gint64 key = adi_reply_digest (
      "%" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT, receipt->task,
      receipt->player != ADI_NO_PLAYER ? receipt->player : receipt->name, at);
  guint earlier = GPOINTER_TO_UINT (g_hash_table_lookup (reading->typed, &key));

  g_hash_table_insert (reading->typed, g_memdup2 (&key, sizeof key),
                       GUINT_TO_POINTER (earlier + 1));
  for (guint i = 0; i < receipt->facts->len; i++)
    g_array_index (receipt->facts, AdiFact, i).at += earlier;
}

void
adi_reading_take_reply (AdiReading *reading, const AdiHomeReply *reply, const AdiEdition *edition,
                        AdiReceipt receipt)
{
  gint64 at = date_reply (reading, reply, edition->task);

  receipt.facts = adi_reply_replay (reply, edition->task, edition->items, at);
  if (reply->run == 0)
    keep_order (reading, &receipt, at);
  if (receipt.player != ADI_NO_PLAYER) {
    g_array_append_val (reading->certain, receipt);
    return;
  }
  keep_unnamed (reading, reply, edition->task, &receipt);
  clear_receipt (&receipt);
}

/* A bad code's sentence among the problems, and how far the code had got. */
typedef struct {
  char *problem;
  gint64 done_at;
  guint n_steps;
} Broken;

/* She need not ask again for a code that has come whole since. An older one is no such thing. */
static void
track_problems (AdiReading *reading, const AdiHomeReply *reply)
{
  gint64 key = adi_reply_digest ("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT, reply->task, reply->run);
  GPtrArray *all = reading->inbox->problems;
  GArray *its = g_hash_table_lookup (reading->broken, &key);

  if (reply->fault != ADI_REPLY_SOUND) {
    Broken broken = { all->pdata[all->len - 1], reply->done_at, reply->steps->len };

    if (its == NULL)
      g_hash_table_insert (reading->broken, g_memdup2 (&key, sizeof key),
                           its = g_array_new (FALSE, FALSE, sizeof broken));
    g_array_append_val (its, broken);
    return;
  }
  for (guint i = its != NULL ? its->len : 0; i-- > 0;) {
    const Broken *broken = &g_array_index (its, Broken, i);

    if (reply->done_at > broken->done_at ||
        (reply->done_at == broken->done_at && reply->steps->len >= broken->n_steps)) {
      g_ptr_array_remove (all, broken->problem);
      g_array_remove_index (its, i);
    }
  }
}

static void
read_code (AdiReading *reading, const AdiHomeReply *reply)
{
  const char *const faults[] = {
    [ADI_REPLY_SOUND] = _ ("it is for a task that is not on this computer, or was deleted."),
    [ADI_REPLY_CUT] = _ ("the code is cut short. Ask for the whole message again."),
    [ADI_REPLY_CHANGED] = _ ("the code was changed, or lacks a piece. Ask for it again."),
    [ADI_REPLY_NEWER] = _ ("the code is from a newer version of Adivina."),
  };
  const char *cause = faults[reply->fault];

  for (guint i = 0; reply->fault == ADI_REPLY_SOUND && i < reading->editions->len; i++) {
    AdiEdition *edition = &g_array_index (reading->editions, AdiEdition, i);

    if (edition->task->id == reply->task && edition->number == reply->edition) {
      adi_reading_take_reply (reading, reply, adi_reading_load_items (reading, edition),
                              adi_reading_make_receipt (reading, reply, edition->task));
      return;
    }
    if (edition->task->id == reply->task)
      cause = _ ("its task was edited on another computer. Merge that one’s backup first.");
  }
  adi_reading_add_problem (reading, reply, cause);
}

static void
read_message (AdiReading *reading)
{
  g_autoptr (GPtrArray) codes = adi_reply_find_codes (reading->message->text);

  for (guint i = 0; i < codes->len; i++) {
    read_code (reading, codes->pdata[i]);
    track_problems (reading, codes->pdata[i]);
  }
  adi_reading_take_typed (reading);
}

static gboolean
save (AdiInbox *inbox, AdiReceipt *receipts, guint count, GError **error)
{
  if (count > 0 && !adi_receipts_add (inbox->progress, &inbox->batch, receipts, count, error))
    return FALSE;
  for (guint i = 0; i < count; i++) {
    inbox->n_new += receipts[i].is_new;
    inbox->n_known += !receipts[i].is_new;
  }
  return TRUE;
}

AdiInbox *
adi_inbox_receive (AdiProgress *progress, const AdiChat *chat, gint64 likely_task, GError **error)
{
  g_autoptr (AdiInbox) inbox = g_new0 (AdiInbox, 1);
  g_autoptr (GArray) editions = list_editions (progress);
  g_autoptr (GArray) certain = g_array_new (FALSE, FALSE, sizeof (AdiReceipt));
  g_autoptr (GHashTable) waiting =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr (GHashTable) broken =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, (GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) typed = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;
  g_autoptr (AdiTask) likely = adi_tasks_get (progress, likely_task, ADI_NO_PLAYER);
  AdiReading reading = { .inbox = inbox,
                         .chat = chat,
                         .likely_task = likely_task,
                         .likely_group = likely != NULL ? likely->group : ADI_NO_GROUP,
                         .has_lost_tasks = adi_receipts_lack_tasks (progress),
                         .now = now,
                         .editions = editions,
                         .certain = certain,
                         .waiting = waiting,
                         .broken = broken,
                         .typed = typed };

  inbox->progress = g_object_ref (progress);
  inbox->unnamed = g_ptr_array_new_with_free_func (free_unnamed);
  inbox->problems = g_ptr_array_new_with_free_func (g_free);
  inbox->pupils = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free,
                                         (GDestroyNotify) g_ptr_array_unref);
  g_array_set_clear_func (certain, clear_receipt);
  for (guint i = 0; i < chat->messages->len; i++) {
    reading.message = &g_array_index (chat->messages, AdiMessage, i);
    read_message (&reading);
  }
  return save (inbox, (AdiReceipt *) certain->data, certain->len, error) ? g_steal_pointer (&inbox)
                                                                         : NULL;
}

void
adi_inbox_free (AdiInbox *inbox)
{
  g_ptr_array_unref (inbox->unnamed);
  g_ptr_array_unref (inbox->problems);
  g_hash_table_unref (inbox->pupils);
  g_object_unref (inbox->progress);
  g_free (inbox);
}

/* One parent may forward the work of two Mateos, or of several children who gave no name. */
static gboolean
may_be_another_child (const AdiUnnamed *other, const AdiReceipt *named)
{
  return other->receipt.task == named->task && other->receipt.run != named->run &&
         (other->n_likely > 1 || *other->name == '\0');
}

gboolean
adi_inbox_name (AdiInbox *inbox, guint index, gint64 pupil, GError **error)
{
  AdiReceipt named = ((AdiUnnamed *) inbox->unnamed->pdata[index])->receipt;

  named.player = pupil;
  named.taught = TRUE;
  if (!save (inbox, &named, 1, error))
    return FALSE;
  g_ptr_array_remove_index (inbox->unnamed, index);
  for (guint i = 0; i < inbox->unnamed->len;) {
    AdiUnnamed *other = inbox->unnamed->pdata[i];
    const AdiPlayer *found = adi_sender_find (
        inbox->progress, adi_inbox_get_pupils (inbox, other->group), other->name, &other->receipt);

    if (found == NULL || found->id != pupil || may_be_another_child (other, &named) ||
        !g_ptr_array_find (other->choices, found, NULL)) {
      i++;
      continue;
    }
    other->receipt.player = pupil;
    if (!save (inbox, &other->receipt, 1, error))
      return FALSE;
    g_ptr_array_remove_index (inbox->unnamed, i);
  }
  return TRUE;
}
