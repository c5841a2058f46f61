#include "gradebook-text.h"

#include "game-text.h"
#include "groups-text.h"
#include "path-text.h"
#include "spelling-text.h"

#include <glib/gi18n.h>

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
  if (topic->kind == ADI_TOPIC_GAME)
    return adi_text_game_name (adi_game_find (topic->id));
  return topic->kind == ADI_TOPIC_RULE ? adi_text_spelling_lesson (topic->id)
                                       : name_stop (topic->id);
}

char *
adi_gradebook_text_about (const AdiTopic *topic)
{
  const AdiStop *stop = topic->kind == ADI_TOPIC_IDEA ? adi_stop_find (topic->id) : NULL;
  AdiSpellingPattern pattern;

  if (topic->kind == ADI_TOPIC_TASK)
    return adi_groups_text_task_size (topic->task);
  if (topic->kind == ADI_TOPIC_GAME)
    return g_strdup (_ ("Latest rounds"));
  if (topic->kind == ADI_TOPIC_RULE && adi_spelling_pattern_parse (topic->id, &pattern) &&
      adi_spelling_pattern_get_rule (pattern) != ADI_SPELLING_OTHER)
    return g_strdup (adi_text_spelling_rule (adi_spelling_pattern_get_rule (pattern)));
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
        topic->task != NULL ? adi_mark_is_finished (&mark->mark) : mark->grade == ADI_GRADE_GOOD;
  }
  if (topic->kind == ADI_TOPIC_TASK && done == 0)
    g_string_printf (text, "%s.", _ ("Nobody has finished yet"));
  else if (topic->kind == ADI_TOPIC_TASK)
    g_string_printf (text, ngettext ("%u of %u has finished.", "%u of %u have finished.", done),
                     done, topic->marks->len);
  else if (topic->kind == ADI_TOPIC_IDEA)
    g_string_printf (text,
                     ngettext ("%u of %u has mastered it.", "%u of %u have mastered it.", done),
                     done, topic->marks->len);
  else if (topic->kind == ADI_TOPIC_RULE && done == topic->marks->len)
    g_string_assign (text, _ ("Every word has been put right."));
  else if (topic->kind == ADI_TOPIC_RULE)
    g_string_printf (text,
                     ngettext ("%u pupil has words to put right.",
                               "%u pupils have words to put right.", topic->marks->len - done),
                     topic->marks->len - done);
  if (topic->n_weak > 0) {
    g_string_append_c (text, ' ');
    g_string_append_printf (text, ngettext ("%u needs help.", "%u need help.", topic->n_weak),
                            topic->n_weak);
  }
  return g_strstrip (g_string_free (text, FALSE));
}

char *
adi_gradebook_text_task_standing (const AdiTopic *topic)
{
  g_autofree char *standing = adi_gradebook_text_standing (topic);

  return g_strjoin (" ", standing, topic->task->closed ? _ ("The task is closed.") : NULL, NULL);
}

/* Frees @words, which tell of @count things. */
static void
add_count (GString *text, guint count, char *words)
{
  if (count > 0)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", words);
  g_free (words);
}

/* «7 bien · 1 con pista · 2 corregidas». */
static char *
word_outcomes (const AdiMark *mark)
{
  GString *text = g_string_new (NULL);
  const guint *counts = mark->outcomes;
  guint corrected = counts[ADI_OUTCOME_CORRECTED];

  add_count (text, counts[ADI_OUTCOME_RIGHT],
             g_strdup_printf (_ ("%u right"), counts[ADI_OUTCOME_RIGHT]));
  add_count (text, counts[ADI_OUTCOME_HINTED],
             g_strdup_printf (_ ("%u with a hint"), counts[ADI_OUTCOME_HINTED]));
  add_count (text, corrected,
             g_strdup_printf (ngettext ("%u corrected", "%u corrected", corrected), corrected));
  add_count (text, counts[ADI_OUTCOME_UNSOLVED],
             g_strdup_printf (_ ("%u unsolved"), counts[ADI_OUTCOME_UNSOLVED]));
  return g_string_free (text, FALSE);
}

char *
adi_gradebook_text_detail (const AdiTopic *topic, const AdiScore *score)
{
  return topic->task != NULL && score->mark.begun ? word_outcomes (&score->mark) : NULL;
}

char *
adi_gradebook_text_task_end (AdiProgress *progress, gint64 id, gint64 pupil)
{
  g_autoptr (AdiTask) task = adi_tasks_get (progress, id, pupil);
  g_autoptr (AdiPlayer) player = adi_players_get (progress, pupil);
  g_autofree char *outcomes = NULL;

  if (task == NULL || player == NULL || !adi_task_is_for (task, player))
    return g_strdup (_ ("That task is not among yours."));
  outcomes = word_outcomes (&task->mark);
  if (adi_mark_is_finished (&task->mark))
    /* Translators: %s counts the outcomes: "12 right · 3 corrected". */
    return g_strdup_printf (_ ("You have finished your task! %s."), outcomes);
  if (!task->closed)
    return NULL;
  return g_strdup (task->mark.begun ? _ ("This task has been closed. All that you did is saved.")
                                    : _ ("This task has been closed."));
}

static char *
word_progress (const AdiTask *task, const AdiMark *mark)
{
  guint left = mark->n_items - mark->n_done;

  if (!mark->begun)
    return g_strdup (_ ("not begun"));
  if (left > 0 && adi_task_is_late (task, mark))
    return g_strdup_printf (ngettext ("late, %u to go", "late, %u to go", left), left);
  if (left > 0)
    return g_strdup_printf (ngettext ("%u to go", "%u to go", left), left);
  /* Translators: said of a task that was finished after it was due. */
  return adi_task_is_late (task, mark) ? g_strdup (_ ("late")) : NULL;
}

char *
adi_gradebook_text_state (const AdiTask *task, const AdiMark *mark)
{
  char *state = word_progress (task, mark);
  g_autofree char *rest = mark->at_home ? state : NULL;

  /* Translators: said of a task that was done there, in whole or in part. */
  return mark->at_home ? g_strjoin (", ", _ ("at home"), rest, NULL) : state;
}

static char *
word_task_mark (const AdiTask *task, const AdiMark *mark)
{
  g_autofree char *percent = g_strdup_printf (_ ("%u%%"), adi_mark_get_percent (mark));
  g_autofree char *state = adi_gradebook_text_state (task, mark);

  return mark->begun ? g_strjoin (", ", percent, state, NULL) : g_strdup (_ ("Not begun"));
}

char *
adi_gradebook_text_mark (const AdiTopic *topic, const AdiScore *mark)
{
  guint wrong = mark->tried - mark->right;

  if (topic->kind == ADI_TOPIC_TASK)
    return word_task_mark (topic->task, &mark->mark);
  if (topic->kind == ADI_TOPIC_GAME)
    /* Translators: of a pupil's latest rounds, how many went badly. */
    return g_strdup_printf (_ ("%u of %u hard"), wrong, mark->tried);
  if (topic->kind == ADI_TOPIC_RULE && wrong == 0)
    /* Translators: the pupil has since written right each word in which they broke a rule. */
    return g_strdup (_ ("Put right"));
  if (topic->kind == ADI_TOPIC_RULE)
    return g_strdup_printf (ngettext ("%u word wrong", "%u words wrong", wrong), wrong);
  if (topic->kind == ADI_TOPIC_IDEA && mark->grade == ADI_GRADE_GOOD)
    /* Translators: said of an idea of the path. */
    return g_strdup (_ ("Mastered"));
  return g_strdup_printf (_ ("%u of %u right"), mark->right, mark->tried);
}

/* Each text is given as it is when @word is NULL. */
static char *
join (const GPtrArray *texts, const char *between, const char *(*word) (const char *) )
{
  GString *joined = g_string_new (NULL);

  for (guint i = 0; i < texts->len; i++)
    g_string_append_printf (joined, "%s%s", i > 0 ? between : "",
                            word != NULL ? word (texts->pdata[i]) : (char *) texts->pdata[i]);
  return g_string_free (joined, FALSE);
}

char *
adi_gradebook_text_written (const AdiMisspeltWord *word)
{
  g_autofree char *ways = join (word->written, ", ", NULL);

  return word->at_home ? g_strdup_printf ("%s (%s)", ways, _ ("at home")) : g_strdup (ways);
}

char *
adi_gradebook_text_rules (const AdiMisspeltWord *word)
{
  g_autoptr (GPtrArray) lessons = adi_misspelt_word_list_lessons (word);

  /* A lesson's name may hold commas. */
  return join (lessons, " · ", adi_text_spelling_lesson);
}

char *
adi_gradebook_text_day (gint64 time)
{
  g_autoptr (GDateTime) day = g_date_time_new_from_unix_local (time);

  /* Translators: a date; %-d is the day and %-m the month. */
  return day != NULL ? g_date_time_format (day, _ ("%-m/%-d")) : g_strdup ("");
}

char *
adi_gradebook_text_weekday (gint64 time)
{
  /* The system may have no Spanish locale to give these. */
  const char *const names[] = { _ ("Monday"), _ ("Tuesday"),  _ ("Wednesday"), _ ("Thursday"),
                                _ ("Friday"), _ ("Saturday"), _ ("Sunday") };
  g_autoptr (GDateTime) day = g_date_time_new_from_unix_local (time);
  g_autofree char *date = adi_gradebook_text_day (time);

  return g_strjoin (" ", day != NULL ? names[g_date_time_get_day_of_week (day) - 1] : "", date,
                    NULL);
}

char *
adi_gradebook_text_due (const AdiTask *task)
{
  g_autofree char *day = adi_gradebook_text_weekday (task->due_at);

  if (task->due_at == 0)
    return NULL;
  /* Translators: %s is a day, such as "Friday 9/18". */
  return g_strdup_printf (task->due_at < g_get_real_time () / G_USEC_PER_SEC ? _ ("Was due on %s")
                                                                             : _ ("Due on %s"),
                          day);
}

char *
adi_gradebook_text_task (const AdiGradebook *book, const AdiTask *task)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *day = adi_gradebook_text_day (task->created_at);
  g_autofree char *chosen = NULL;
  GString *text = g_string_new (day);

  for (guint i = 0; task->pupils != NULL && i < book->pupils->len; i++)
    if (adi_task_is_for (task, book->pupils->pdata[i]))
      g_ptr_array_add (names, ((AdiPlayer *) book->pupils->pdata[i])->name);
  chosen = join (names, ", ", NULL);
  add_count (text, 1, adi_groups_text_task_size (task));
  add_count (text, task->due_at != 0, adi_gradebook_text_due (task));
  add_count (text, names->len, g_strdup_printf (_ ("Only for %s"), chosen));
  return g_string_free (text, FALSE);
}

char *
adi_gradebook_text_items (const AdiTask *task, const GPtrArray *items)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();

  for (guint i = 0; i < items->len; i++)
    g_ptr_array_add (texts, ((AdiTaskItem *) items->pdata[i])->text);
  return join (texts, ", ", task->kind == ADI_TASK_PATH ? name_stop : NULL);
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
  if (text->len == 0 && week->tasks.n_items == 0)
    g_string_assign (text, _ ("Did not play"));
  return g_string_free (text, text->len == 0);
}

char *
adi_gradebook_text_week_tasks (const AdiWeek *week)
{
  guint done = week->tasks.n_items;

  /* A percentage of what was done would pass for the mark of a task that is half done. */
  if (done == 0)
    return NULL;
  return g_strdup_printf (ngettext ("%u of %u exercise right", "%u of %u exercises right", done),
                          week->tasks.outcomes[ADI_OUTCOME_RIGHT], done);
}
