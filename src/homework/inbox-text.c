#include "inbox.h"

#include "gradebook-text.h"

#include <glib/gi18n.h>

#define MAX_PROBLEMS_SHOWN 100

char *
adi_inbox_summarise (const AdiInbox *inbox)
{
  g_autoptr (GPtrArray) saved = adi_receipts_list_batch (inbox->progress, inbox->batch);
  GString *text = g_string_new (NULL);

  if (inbox->n_new + inbox->n_known + inbox->unnamed->len + inbox->problems->len == 0)
    g_string_assign (text, _ ("There are no replies in that text."));
  else if (inbox->n_new + inbox->n_known == 0 && inbox->unnamed->len > 0)
    g_string_assign (text, _ ("A reply is saved once it is known whose it is."));
  else if (inbox->n_new == 0)
    g_string_assign (text, _ ("Nothing new was saved."));
  else
    g_string_printf (text, ngettext ("%u reply was saved.", "%u replies were saved.", inbox->n_new),
                     inbox->n_new);
  if (inbox->n_known > 0) {
    g_string_append_c (text, ' ');
    g_string_append_printf (
        text, ngettext ("%u was here already.", "%u were here already.", inbox->n_known),
        inbox->n_known);
  }
  for (guint i = 0; i < saved->len; i++)
    g_string_append_printf (text, "\n%s", (char *) saved->pdata[i]);
  return g_string_free (text, FALSE);
}

char *
adi_inbox_tell_missing (AdiProgress *progress, gint64 task)
{
  g_autoptr (AdiTask) given = adi_tasks_get (progress, task, ADI_NO_PLAYER);
  g_autoptr (GPtrArray) pupils =
      given != NULL ? adi_groups_list_pupils (progress, given->group) : g_ptr_array_new ();
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < pupils->len; i++) {
    const AdiPlayer *pupil = pupils->pdata[i];
    g_autoptr (AdiTask) hers = adi_tasks_get (progress, task, pupil->id);

    if (hers != NULL && adi_task_is_for (hers, pupil) && !hers->mark.at_home &&
        !adi_mark_is_finished (&hers->mark))
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", pupil->name);
  }
  return names->len > 0 ? g_strdup_printf (_ ("No reply yet: %s"), names->str)
                        : g_strdup (_ ("Everybody has replied, or has finished at school."));
}

char *
adi_inbox_ask (const AdiInbox *inbox)
{
  guint count = inbox->unnamed->len;
  const AdiUnnamed *first = count > 0 ? inbox->unnamed->pdata[0] : NULL;
  g_autoptr (AdiTask) task =
      first != NULL ? adi_tasks_get (inbox->progress, first->receipt.task, ADI_NO_PLAYER) : NULL;
  GString *text;

  if (task == NULL)
    return NULL;
  text = g_string_new (NULL);
  /* Translators: the name that was typed with its sender, and the task's title. */
  g_string_printf (text, _ ("%s sent “%s”. Who is it?"), first->label, task->title);
  if (count > 1) {
    g_string_append_c (text, ' ');
    g_string_append_printf (text, ngettext ("%u more follows.", "%u more follow.", count - 1),
                            count - 1);
  }
  if (first->words != NULL)
    g_string_append_printf (text, "\n%s", first->words);
  return g_string_free (text, FALSE);
}

char *
adi_inbox_tell_problems (const AdiInbox *inbox)
{
  const GPtrArray *problems = inbox->problems;
  guint first = problems->len - MIN (problems->len, MAX_PROBLEMS_SHOWN);
  GString *text = g_string_new (NULL);

  if (first > 0)
    g_string_printf (text, _ ("These are the last %d of %u."), MAX_PROBLEMS_SHOWN, problems->len);
  for (guint i = first; i < problems->len; i++)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", (char *) problems->pdata[i]);
  return g_string_free (text, text->len == 0);
}

char *
adi_inbox_tell_batch (const AdiBatch *batch)
{
  g_autofree char *day = adi_gradebook_text_weekday (batch->received_at);

  if (batch->id == 0)
    return NULL;
  /* Translators: %s is a day, such as "Friday 9/18". */
  return g_strdup_printf (ngettext ("Last received on %s, from %u pupil.",
                                    "Last received on %s, from %u pupils.", batch->n_pupils),
                          day, batch->n_pupils);
}
