#pragma once

#include "gradebook.h"
#include "progress-support.h"

/* What the tests of groups, tasks and the gradebook share. */

static inline gint64
add_group (AdiProgress *progress, const char *name)
{
  gint64 id = adi_groups_add (progress, name, NULL);

  g_assert_cmpint (id, !=, ADI_NO_GROUP);
  return id;
}

static inline gint64
add_pupil (AdiProgress *progress, gint64 group, const char *name)
{
  gint64 id = adi_groups_add_pupil (progress, group, name, NULL, NULL);

  g_assert_cmpint (id, >, ADI_GUEST);
  return id;
}

/* @words are between spaces. */
static inline gint64
add_task (AdiProgress *progress, gint64 group, gint64 pupil, const char *words)
{
  g_auto (GStrv) each = g_strsplit (words, " ", -1);
  g_autoptr (AdiWordList) list = adi_word_list_new ();
  AdiTaskPlan plan = { .group = group,
                       .kind = ADI_TASK_WRITE,
                       .title = words,
                       .language = "es",
                       .pupils = &pupil,
                       .n_pupils = pupil != ADI_NO_PLAYER };
  gint64 id;

  for (char **word = each; *word != NULL; word++)
    adi_word_list_add (list, &(AdiEntry){ *word, "Una pista.", "🌋", ADI_LEVEL_NORMAL }, NULL);
  id = adi_tasks_add_words (progress, &plan, list, NULL);
  g_assert_cmpint (id, !=, ADI_NO_TASK);
  return id;
}

/* A round in which @pupil writes @word, with these @moves between bars. @task may be ADI_NO_TASK.
 */
static inline void
write_in_task (AdiProgress *progress, gint64 task, gint64 pupil, const char *word,
               const char *moves)
{
  AdiMatchSetup setup = { .rounds = { { .game = &adi_hangman,
                                        .secret = word,
                                        .clue = "Una pista.",
                                        .list_id = "prueba" } },
                          .n_rounds = 1,
                          .n_players = 1,
                          .mode = ADI_MODE_WRITE };
  g_autoptr (AdiMatch) match = adi_match_new (&setup, NULL);
  g_autoptr (AdiJournal) journal = adi_journal_new (progress, match, pupil, NULL);

  adi_journal_set_task (journal, task);
  play (match, journal, moves);
}

/* @pupil writes @word well, but first as @slip unless that is NULL. */
static inline void
write_word (AdiProgress *progress, gint64 pupil, const char *word, const char *slip)
{
  g_autofree char *moves = slip != NULL ? g_strdup_printf ("guess %s|guess %s", slip, word)
                                        : g_strconcat ("guess ", word, NULL);

  write_in_task (progress, ADI_NO_TASK, pupil, word, moves);
}

/* @results has a character for each item from the first: 1 to write it well, h to do so after a
 * hint, 0 to give it up, and - to leave it. */
static inline void
do_task (AdiProgress *progress, gint64 task, gint64 pupil, const char *results)
{
  g_autoptr (GPtrArray) items = adi_tasks_list_items (progress, task);

  for (guint i = 0; results[i] != '\0'; i++) {
    const char *word = ((AdiTaskItem *) items->pdata[i])->text;
    g_autofree char *moves =
        g_strconcat (results[i] == 'h' ? "uncover|" : "", "guess ", word, NULL);

    if (results[i] != '-')
      write_in_task (progress, task, pupil, word, results[i] == '0' ? "give-up" : moves);
  }
}

static inline guint
count_open_tasks (AdiProgress *progress, gint64 pupil)
{
  g_autoptr (GPtrArray) open = adi_tasks_list_open (progress, pupil);

  return open->len;
}

/* Every row that is not about what was deleted, to tell that something was put back exactly. */
static inline char *
dump_store (void)
{
  g_autofree char *path = get_store_path ();
  GString *dump = g_string_new (NULL);
  sqlite3 *other = NULL;
  char **tables = NULL;
  int n_tables = 0;

  sqlite3_open (path, &other);
  sqlite3_busy_timeout (other, 60000);
  sqlite3_get_table (other,
                     "SELECT name FROM sqlite_schema WHERE type = 'table'"
                     " AND name NOT IN ('deletions', 'wastebasket') ORDER BY 1",
                     &tables, &n_tables, NULL, NULL);
  g_assert_cmpint (n_tables, >, 0);
  for (int i = 1; i <= n_tables; i++) {
    g_autofree char *select = g_strdup_printf ("SELECT * FROM %s", tables[i]);
    char **cells = NULL;
    int rows = 0;
    int columns = 0;

    sqlite3_get_table (other, select, &cells, &rows, &columns, NULL);
    for (int cell = 0; cell < (rows + 1) * columns; cell++)
      g_string_append_printf (dump, "%s|", cells[cell] != NULL ? cells[cell] : "NULL");
    sqlite3_free_table (cells);
  }
  sqlite3_free_table (tables);
  sqlite3_close (other);
  return g_string_free (dump, FALSE);
}

#define assert_refused(failed, error, code)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_true (failed);                                                                        \
    g_assert_error (error, ADI_GROUPS_ERROR, code);                                                \
    g_clear_error (&(error));                                                                      \
  }                                                                                                \
  G_STMT_END
