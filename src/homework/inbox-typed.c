#include "inbox-private.h"

#include "senders.h"
#include "typed-list.h"

#include <glib/gi18n.h>
#include <string.h>

/* One way to read a typed reply. */
typedef struct {
  const AdiEdition *edition;
  AdiHomeReply *reply;
  AdiReceipt receipt;
  guint fit;  /* By its words, and then by its name. */
  guint rank; /* The same, and then by the task that the teacher has open. */
} Guess;

static gboolean
mentions_another (const GPtrArray *pupils, char **lines, gint64 named)
{
  for (char **line = lines; *line != NULL; line++) {
    gboolean is_hers = FALSE, is_anothers = FALSE;

    for (guint i = 0; i < pupils->len; i++) {
      const AdiPlayer *pupil = pupils->pdata[i];

      is_hers |= pupil->id == named && adi_sender_may_be (*line, pupil);
      is_anothers |= pupil->id != named && adi_sender_mentions (*line, pupil);
    }
    if (is_anothers && !is_hers)
      return TRUE;
  }
  return FALSE;
}

/* Only what the teacher has said then makes it certain. */
static void
doubt (const AdiReading *reading, Guess *guess)
{
  guess->receipt.player = adi_receipts_recall (reading->inbox->progress, &guess->receipt, FALSE);
}

static void
try_name (AdiReading *reading, Guess *guess, const char *name)
{
  g_free (guess->reply->name);
  guess->reply->name = g_strdup (name);
  guess->receipt = adi_reading_make_receipt (reading, guess->reply, guess->edition->task);
}

/* «Rosa», from «Rosa, mamá de Ana». */
static gboolean
is_a_parents_name (const AdiReading *reading, const GPtrArray *pupils, const Guess *guess)
{
  const char *sender = reading->message->sender;

  return adi_sender_begins_with (sender, guess->reply->name) &&
         mentions_another (pupils, (char *[]){ (char *) sender, NULL }, guess->receipt.player);
}

/* A mother or a teacher may sign with a pupil's given name, or write to correct her. */
static void
name_typed (AdiReading *reading, const AdiTypedList *list, Guess *guess)
{
  const GPtrArray *pupils = adi_inbox_get_pupils (reading->inbox, guess->edition->task->group);
  g_autofree char *above = g_strjoinv (", ", list->above);
  g_autofree char *below = g_strjoinv (", ", list->below);
  g_autofree char *all = g_strconcat (above, *above && *below ? ", " : "", below, NULL);
  gint64 *named = &guess->receipt.player;

  *named = ADI_NO_PLAYER;
  for (char **line = list->above; *line != NULL && *named == ADI_NO_PLAYER; line++)
    try_name (reading, guess, *line);
  for (char **line = list->below; *line != NULL && *named == ADI_NO_PLAYER; line++)
    if ((*above == '\0' && !list->has_heading) || strchr (*line, ' ') != NULL)
      try_name (reading, guess, *line);
  if (*named == ADI_NO_PLAYER || mentions_another (pupils, list->above, *named) ||
      mentions_another (pupils, list->below, *named)) {
    try_name (reading, guess, all);
    doubt (reading, guess);
  } else if (list->is_doubtful || adi_typed_list_is_a_scrap (list, guess->edition->words) ||
             is_a_parents_name (reading, pupils, guess) ||
             adi_receipts_come_from_elsewhere (reading->inbox->progress, &guess->receipt,
                                               reading->certain)) {
    doubt (reading, guess);
  }
}

static Guess
guess_typed (AdiReading *reading, const AdiTypedList *list, AdiEdition *edition)
{
  const AdiTask *task = edition->task;
  Guess guess = { .edition = edition };
  guint fit = 0;

  if (task->kind == ADI_TASK_WRITE &&
      (reading->sent_at == 0 || adi_reading_get_sent_time (reading, task) != 0))
    guess.reply =
        adi_typed_list_answer (list, adi_reading_load_items (reading, edition)->words, &fit);
  if (guess.reply == NULL)
    return guess;
  guess.reply->line = list->line;
  name_typed (reading, list, &guess);
  guess.fit = 2 * fit + (guess.receipt.player != ADI_NO_PLAYER);
  /* A dated one is for the group's latest task of those words, whichever is open. */
  guess.rank = 2 * guess.fit + (reading->sent_at != 0 ? task->group == reading->likely_group
                                                      : task->id == reading->likely_task);
  return guess;
}

static gboolean
names_a_pupil (const AdiReading *reading, const char *name)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_int64_hash, g_int64_equal);

  for (guint i = 0; name != NULL && i < reading->editions->len; i++) {
    gint64 *group = &g_array_index (reading->editions, AdiEdition, i).task->group;

    if (g_hash_table_add (seen, group) &&
        mentions_another (adi_inbox_get_pupils (reading->inbox, *group),
                          (char *[]){ (char *) name, NULL }, ADI_NO_PLAYER))
      return TRUE;
  }
  return FALSE;
}

/* Most numbered lists in a chat are chores, so only one with a pupil's name is told of. */
static void
refuse_typed (AdiReading *reading, const AdiTypedList *list)
{
  const char *name = list->above[0] ?: list->below[0];

  if (!list->lacks_numbers && adi_typed_list_is_of_words (list) && names_a_pupil (reading, name))
    adi_reading_add_problem (
        reading, &(AdiHomeReply){ .name = (char *) name, .line = list->line },
        _ ("these numbered words fit no task of “Write it” that was set by then."));
}

/* A chat that was saved again in another encoding has lost its accents, and she has not. */
static gboolean
is_garbled (const AdiHomeReply *reply)
{
  for (guint i = 0; i < reply->steps->len; i++)
    if (strstr (g_array_index (reply->steps, AdiStep, i).text ?: "", "\uFFFD") != NULL)
      return TRUE;
  return FALSE;
}

/* Sets @rival_fit to that of another group's task, which may have the same words. */
static Guess
find_best_guess (AdiReading *reading, const AdiTypedList *list, guint *rival_fit)
{
  Guess best = { 0 };

  for (guint i = 0; i < reading->editions->len; i++) {
    Guess guess = guess_typed (reading, list, &g_array_index (reading->editions, AdiEdition, i));
    AdiHomeReply *passed_over = guess.rank > best.rank ? best.reply : guess.reply;

    if (best.edition != NULL && best.edition->task->group != guess.edition->task->group)
      *rival_fit = MAX (*rival_fit, MIN (guess.fit, best.fit));
    if (guess.rank > best.rank)
      best = guess;
    g_clear_pointer (&passed_over, adi_home_reply_free);
  }
  return best;
}

static void
read_typed (AdiReading *reading, const AdiTypedList *list)
{
  guint rival_fit = 0;
  Guess best;

  reading->sent_at =
      adi_chat_get_time (reading->chat, reading->message, 1, reading->now + ADI_CLOCK_SLACK);
  best = find_best_guess (reading, list, &rival_fit);
  /* With no earlier task that it could have answered, it is a clock that is wrong. */
  if (best.edition == NULL && reading->sent_at != 0 && !reading->has_lost_tasks) {
    reading->sent_at = 0;
    best = find_best_guess (reading, list, &rival_fit);
  }
  if (best.edition == NULL) {
    refuse_typed (reading, list);
    return;
  }
  /* With neither numbers nor a pupil's name, it is the teacher's own list of the week's words. */
  if (list->lacks_numbers && !names_a_pupil (reading, list->above[0])) {
    adi_home_reply_free (best.reply);
    return;
  }
  if (rival_fit == best.fit && best.edition->task->group != reading->likely_group)
    doubt (reading, &best);
  if (is_garbled (best.reply))
    adi_reading_add_problem (reading, best.reply,
                             _ ("its accents cannot be read, since the file is not in UTF-8. Copy "
                                "the message and paste it, or export the chat again."));
  else
    adi_reading_take_reply (reading, best.reply, best.edition, best.receipt);
  adi_home_reply_free (best.reply);
}

void
adi_reading_take_typed (AdiReading *reading)
{
  g_autoptr (GPtrArray) lists = adi_typed_lists_find (reading->message->text);

  for (guint i = 0; i < lists->len; i++)
    read_typed (reading, lists->pdata[i]);
}
