#include "mark-table.h"

#include "gradebook-text.h"
#include "groups-text.h"
#include "spreadsheet.h"

#include <glib/gi18n.h>

/* A column past the numbers of a mark holds it on the teacher's scale. */
#define SCALED ADI_N_MARK_NUMBERS

const char *
adi_mark_number_get_name (AdiMarkNumber number)
{
  const char *const names[ADI_N_MARK_NUMBERS] = {
    C_ ("report", "total"),     C_ ("report", "right"),    C_ ("report", "with a hint"),
    C_ ("report", "corrected"), C_ ("report", "unsolved"), C_ ("report", "percentage"),
  };

  return names[number];
}

guint
adi_mark_get_number (const AdiMark *mark, AdiMarkNumber number)
{
  if (number == ADI_MARK_TOTAL)
    return mark->n_items;
  if (number == ADI_MARK_PERCENTAGE)
    return adi_mark_get_percent (mark);
  return mark->outcomes[number - ADI_MARK_FIRST_OUTCOME];
}

const char *
adi_mark_table_name_pupil (const AdiPlayer *pupil)
{
  return *pupil->full_name != '\0' ? pupil->full_name : pupil->name;
}

static char *
date_title (const AdiTask *task)
{
  g_autofree char *day = adi_gradebook_text_day (task->created_at);

  return g_str_has_suffix (task->title, day) ? g_strdup (task->title)
                                             : g_strdup_printf ("%s (%s)", task->title, day);
}

char *
adi_mark_table_name_task (const AdiGradebook *book, const AdiTask *task)
{
  const GPtrArray *tasks = book->topics[ADI_TOPIC_TASK];
  g_autofree char *dated = date_title (task);
  GString *name = g_string_new (dated);
  gboolean needs_kind = FALSE;
  guint number = 1;

  for (guint i = 0; i < tasks->len; i++) {
    const AdiTask *other = ((AdiTopic *) tasks->pdata[i])->task;
    g_autofree char *its = g_str_equal (other->title, task->title) ? date_title (other) : NULL;

    if (g_strcmp0 (its, dated) != 0)
      continue;
    needs_kind |= other->kind != task->kind;
    number += other->kind == task->kind &&
              (other->created_at != task->created_at ? other->created_at < task->created_at
                                                     : other->id < task->id);
  }
  if (needs_kind)
    g_string_append_printf (name, " · %s", adi_groups_text_task_kind (task->kind));
  if (number > 1)
    g_string_append_printf (name, " · %u", number);
  return g_string_free (name, FALSE);
}

static void
clear_cell (gpointer data)
{
  g_free (((AdiMarkCell *) data)->number);
  g_free (((AdiMarkCell *) data)->note);
}

static void
free_column (gpointer data)
{
  AdiMarkColumn *column = data;

  g_free (column->heading);
  g_array_unref (column->cells);
  g_free (column);
}

void
adi_mark_table_free (AdiMarkTable *table)
{
  g_ptr_array_unref (table->pupils);
  g_ptr_array_unref (table->columns);
  g_free (table);
}

/* With no @task, it has all of the book's pupils. */
static AdiMarkTable *
new_table (const AdiGradebook *book, const AdiTask *task)
{
  AdiMarkTable table = { book->pupils, g_ptr_array_new (),
                         g_ptr_array_new_with_free_func (free_column) };

  for (guint i = 0; i < book->pupils->len; i++)
    if (task == NULL || adi_task_is_for (task, book->pupils->pdata[i]))
      g_ptr_array_add (table.pupils, book->pupils->pdata[i]);
  return g_memdup2 (&table, sizeof table);
}

static char *
write_number (const AdiScore *score, guint number, guint scale)
{
  if (score == NULL || !score->mark.begun)
    return g_strdup ("");
  if (number == SCALED)
    return g_strdup_printf ("%g", adi_mark_get_scaled (&score->mark, scale));
  return g_strdup_printf ("%u", adi_mark_get_number (&score->mark, number));
}

/* Takes @heading. */
static void
add_column (AdiMarkTable *table, char *heading, const AdiTopic *task, guint number)
{
  AdiMarkColumn column = { heading, g_array_new (FALSE, FALSE, sizeof (AdiMarkCell)) };
  guint scale = adi_scale_get ();

  g_array_set_clear_func (column.cells, clear_cell);
  for (guint i = 0; i < table->pupils->len; i++) {
    const AdiScore *score = adi_topic_find_mark (task, ((AdiPlayer *) table->pupils->pdata[i])->id);
    AdiMarkCell cell = { .number = write_number (score, number, scale) };

    cell.is_under_way = score != NULL && score->mark.begun && !adi_mark_is_finished (&score->mark);
    if (score != NULL && number == SCALED) {
      cell.note = adi_gradebook_text_state (task->task, &score->mark);
      cell.weak = score->grade == ADI_GRADE_WEAK;
    }
    g_array_append_val (column.cells, cell);
  }
  g_ptr_array_add (table->columns, g_memdup2 (&column, sizeof column));
}

AdiMarkTable *
adi_mark_table_new_for_task (const AdiGradebook *book, const AdiTopic *task)
{
  AdiMarkTable *table = new_table (book, task->task);

  for (guint number = ADI_MARK_FIRST_OUTCOME; number < ADI_N_MARK_NUMBERS; number++)
    add_column (table, g_strdup (adi_mark_number_get_name (number)), task, number);
  /* Translators: the heading of marks out of 10, or of another number. */
  add_column (table, g_strdup_printf (_ ("out of %u"), adi_scale_get ()), task, SCALED);
  return table;
}

AdiMarkTable *
adi_mark_table_new_for_group (const AdiGradebook *book, guint first, guint n_tasks)
{
  const GPtrArray *tasks = book->topics[ADI_TOPIC_TASK];
  AdiMarkTable *table = new_table (book, NULL);

  for (guint i = MIN (first + n_tasks, tasks->len); i-- > first;) {
    const AdiTopic *task = tasks->pdata[i];

    add_column (table, adi_mark_table_name_task (book, task->task), task, SCALED);
  }
  return table;
}

char *
adi_mark_table_copy_column (const AdiMarkTable *table, const AdiMarkColumn *column)
{
  GString *lines = g_string_new (NULL);

  for (guint i = 0, row; i < table->roster->len; i++) {
    const AdiPlayer *pupil = table->roster->pdata[i];

    if (column == NULL)
      adi_clipboard_append_cell (lines, adi_mark_table_name_pupil (pupil));
    else if (g_ptr_array_find (table->pupils, pupil, &row))
      g_string_append (lines, g_array_index (column->cells, AdiMarkCell, row).number);
    g_string_append_c (lines, '\n');
  }
  return g_string_free (lines, FALSE);
}

char *
adi_mark_table_tell_copied (const AdiMarkColumn *column)
{
  const char *copied = _ ("The column is copied, with a line for each pupil of the group.");
  g_autofree char *warning = NULL;
  guint count = 0;

  for (guint i = 0; column != NULL && i < column->cells->len; i++)
    count += g_array_index (column->cells, AdiMarkCell, i).is_under_way;
  if (count > 0)
    warning =
        g_strdup_printf (ngettext ("%u has not finished, so that number may still rise.",
                                   "%u have not finished, so their numbers may still rise.", count),
                         count);
  return g_strjoin (" ", copied, warning, NULL);
}
