#include "gradebook-text.h"

#include "game-text.h"
#include "groups-text.h"
#include "path-text.h"
#include "spelling-text.h"

#include <glib/gi18n.h>

/* An id from a later version stands as it is. */
static const char *
name_rule (const char *id)
{
  AdiSpellingRule rule;

  return adi_spelling_rule_parse (id, &rule) ? adi_text_spelling_rule (rule) : id;
}

static const char *
name_stop (const char *id)
{
  const AdiStop *stop = adi_stop_find (id);

  return stop != NULL ? adi_text_stop_title (stop) : id;
}

const char *
adi_gradebook_text_topic (const AdiTopic *topic)
{
  if (topic->kind == ADI_TOPIC_TASK)
    return topic->task->title;
  return topic->kind == ADI_TOPIC_RULE ? name_rule (topic->id) : name_stop (topic->id);
}

char *
adi_gradebook_text_about (const AdiTopic *topic)
{
  const AdiStop *stop = topic->kind == ADI_TOPIC_IDEA ? adi_stop_find (topic->id) : NULL;

  if (topic->kind == ADI_TOPIC_TASK)
    return adi_groups_text_task_size (topic->task);
  return stop != NULL ? g_strdup (adi_text_game_name (stop->game)) : NULL;
}

char *
adi_gradebook_text_standing (const AdiTopic *topic)
{
  GString *text = g_string_new (NULL);
  guint done = 0;

  for (guint i = 0; i < topic->marks->len; i++) {
    const AdiScore *mark = &g_array_index (topic->marks, AdiScore, i);

    done +=
        topic->task != NULL ? mark->tried >= topic->task->n_items : mark->grade == ADI_GRADE_GOOD;
  }
  if (topic->kind == ADI_TOPIC_TASK)
    g_string_printf (text, ngettext ("%u of %u has finished.", "%u of %u have finished.", done),
                     done, topic->marks->len);
  else if (topic->kind == ADI_TOPIC_IDEA)
    g_string_printf (text,
                     ngettext ("%u of %u has mastered it.", "%u of %u have mastered it.", done),
                     done, topic->marks->len);
  else if (done == topic->marks->len)
    g_string_assign (text, _ ("Every word has been put right."));
  else
    g_string_printf (text,
                     ngettext ("%u pupil has words to put right.",
                               "%u pupils have words to put right.", topic->marks->len - done),
                     topic->marks->len - done);
  if (topic->n_weak > 0) {
    g_string_append_c (text, ' ');
    g_string_append_printf (text, ngettext ("%u needs help.", "%u need help.", topic->n_weak),
                            topic->n_weak);
  }
  return g_string_free (text, FALSE);
}

char *
adi_gradebook_text_mark (const AdiTopic *topic, const AdiScore *mark)
{
  guint wrong = mark->tried - mark->right;

  if (topic->kind == ADI_TOPIC_RULE && wrong == 0)
    /* Translators: the pupil has since written right each word in which they broke a rule. */
    return g_strdup (_ ("Put right"));
  if (topic->kind == ADI_TOPIC_RULE)
    return g_strdup_printf (ngettext ("%u word wrong", "%u words wrong", wrong), wrong);
  if (topic->kind == ADI_TOPIC_IDEA && mark->grade == ADI_GRADE_GOOD)
    /* Translators: said of an idea of the path. */
    return g_strdup (_ ("Mastered"));
  if (mark->tried == 0)
    return g_strdup (_ ("Not begun"));
  if (topic->task != NULL && mark->tried < topic->task->n_items)
    return g_strdup_printf (ngettext ("%u of %u right, %u to go", "%u of %u right, %u to go",
                                      topic->task->n_items - mark->tried),
                            mark->right, mark->tried, topic->task->n_items - mark->tried);
  return g_strdup_printf (_ ("%u of %u right"), mark->right, mark->tried);
}

static const char *
as_it_is (const char *text)
{
  return text;
}

static char *
join (const GPtrArray *texts, const char *between, const char *(*word) (const char *) )
{
  GString *joined = g_string_new (NULL);

  for (guint i = 0; i < texts->len; i++)
    g_string_append_printf (joined, "%s%s", i > 0 ? between : "", word (texts->pdata[i]));
  return g_string_free (joined, FALSE);
}

char *
adi_gradebook_text_written (const AdiMisspeltWord *word)
{
  return join (word->written, ", ", as_it_is);
}

char *
adi_gradebook_text_rules (const AdiMisspeltWord *word)
{
  /* A rule's name may hold commas. */
  return join (word->rules, " · ", name_rule);
}

char *
adi_gradebook_text_day (gint64 time)
{
  g_autoptr (GDateTime) day = g_date_time_new_from_unix_local (time);

  /* Translators: a date; %-d is the day and %-m the month. */
  return day != NULL ? g_date_time_format (day, _ ("%-m/%-d")) : g_strdup ("");
}

char *
adi_gradebook_text_items (const AdiTask *task, const GPtrArray *items)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();

  for (guint i = 0; i < items->len; i++)
    g_ptr_array_add (texts, ((AdiTaskItem *) items->pdata[i])->text);
  return join (texts, ", ", task->kind == ADI_TASK_PATH ? name_stop : as_it_is);
}

/* Frees @words, which tell of @count things. */
static void
add_count (GString *text, guint count, char *words)
{
  if (count > 0)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", words);
  g_free (words);
}

char *
adi_gradebook_text_week (const AdiWeek *week)
{
  GString *text = g_string_new (NULL);

  add_count (text, week->rounds,
             g_strdup_printf (ngettext ("%u round", "%u rounds", week->rounds), week->rounds));
  add_count (text, week->stars,
             g_strdup_printf (ngettext ("%u star", "%u stars", week->stars), week->stars));
  add_count (text, week->misspellings,
             g_strdup_printf (ngettext ("%u misspelling", "%u misspellings", week->misspellings),
                              week->misspellings));
  add_count (
      text, week->ideas_mastered,
      g_strdup_printf (ngettext ("%u idea mastered", "%u ideas mastered", week->ideas_mastered),
                       week->ideas_mastered));
  if (text->len == 0 && week->items_done == 0)
    g_string_assign (text, _ ("Did not play"));
  return g_string_free (text, text->len == 0);
}
