#pragma once

#include "../model/alone.h"
#include "bulls.h"
#include "data-folder.h"
#include "groups.h"
#include "hangman.h"
#include "journal.h"
#include "number.h"
#include "progress-file.h"
#include "report.h"

#include <sqlite3.h>

/* What the tests of the progress store share. Each runs with a data folder of its own. */

#define assert_state(progress, trouble, notices)                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint (adi_progress_get_trouble (progress), ==, trouble);                            \
    g_assert_cmpuint (adi_progress_get_notices (progress), ==, notices);                           \
  }                                                                                                \
  G_STMT_END
#define assert_trouble(progress, trouble) assert_state (progress, trouble, 0)
#define assert_notice(progress, notice) assert_state (progress, ADI_TROUBLE_NONE, notice)

/* No file may grow, or be written at all, while the disk is full. */
static inline void
set_full (gboolean full)
{
  limit_file_size (full ? 0 : NO_LIMIT);
}

static inline char *
get_store_path (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "adivina", NULL);

  g_mkdir_with_parents (folder, 0700);
  return g_build_filename (folder, "progress.sqlite", NULL);
}

static inline GPtrArray *
list_files (const char *pattern)
{
  g_autofree char *path = get_store_path ();

  return adi_progress_file_list (path, pattern);
}

static inline guint
count_files (const char *pattern)
{
  g_autoptr (GPtrArray) files = list_files (pattern);

  return files->len;
}

static inline void
delete_files (const char *pattern)
{
  g_autoptr (GPtrArray) files = list_files (pattern);

  for (guint i = 0; i < files->len; i++)
    g_unlink (files->pdata[i]);
}

static inline GBytes *
read_file (const char *path)
{
  char *data = NULL;
  gsize size = 0;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));
  return g_bytes_new_take (data, size);
}

/* Runs @sql as another program would. */
static inline void
run_sql (const char *path, const char *sql)
{
  sqlite3 *other = NULL;

  g_assert_cmpint (sqlite3_open (path, &other), ==, SQLITE_OK);
  sqlite3_busy_timeout (other, 60000);
  g_assert_cmpint (sqlite3_exec (other, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (other);
}

static inline gint64
add_player (AdiProgress *progress, const char *name)
{
  gint64 id = adi_players_find_or_add (progress, name, NULL);

  g_assert_cmpint (id, >, ADI_GUEST);
  return id;
}

static inline gboolean
delete_player (AdiProgress *progress, gint64 player)
{
  return adi_wastebasket_add (progress, ADI_DELETED_PUPIL, player, NULL) &&
         adi_wastebasket_empty (progress, NULL);
}

static inline AdiMatch *
new_match (const AdiGame *game, const char *secret)
{
  AdiSetup setup = { .game = game, .level = ADI_LEVEL_NORMAL, .secret = secret };

  if (game == &adi_hangman) {
    setup.clue = "Una pista.";
    setup.list_id = "prueba";
  }
  return new_match_alone (&setup, NULL, NULL);
}

/* Plays and saves the moves between bars, each by the player whose turn it is. */
static inline void
play (AdiMatch *match, AdiJournal *journal, const char *moves)
{
  g_auto (GStrv) each = g_strsplit (moves, "|", -1);

  for (char **move = each; *move != NULL; move++) {
    g_assert_true (adi_match_play (match, adi_match_get_current (match), *move, NULL));
    adi_journal_save (journal);
  }
}

static inline void
play_round (AdiProgress *progress, gint64 player, const AdiGame *game, const char *secret,
            const char *moves)
{
  g_autoptr (AdiMatch) match = new_match (game, secret);
  g_autoptr (AdiJournal) journal = adi_journal_new (progress, match, player, NULL);

  play (match, journal, moves);
}

static inline guint
count_open (AdiProgress *progress, gint64 player)
{
  g_autoptr (GArray) open = adi_journal_list_open (progress, player);

  return open->len;
}

static inline AdiJournal *
resume_latest (AdiProgress *progress, gint64 player, AdiMatch **match)
{
  g_autoptr (GArray) open = adi_journal_list_open (progress, player);
  g_autoptr (GError) error = NULL;
  AdiJournal *journal;

  g_assert_cmpuint (open->len, >, 0);
  journal = adi_journal_resume (progress, g_array_index (open, AdiOpenMatch, 0).id, match, &error);
  g_assert_no_error (error);
  return journal;
}

static inline guint
count_saved_moves (AdiProgress *progress, gint64 player)
{
  g_autoptr (AdiMatch) match = NULL;
  g_autoptr (AdiJournal) journal = resume_latest (progress, player, &match);

  return adi_match_count_moves (match);
}

static inline AdiGameReport
get_game_report (AdiProgress *progress, gint64 player, const AdiGame *game)
{
  g_autoptr (AdiPlayerReport) report = adi_report_get (progress, player);

  return report->games[adi_game_get_index (game)];
}

static inline void
reopen (AdiProgress **progress)
{
  g_object_unref (*progress);
  *progress = adi_progress_open ();
}

static inline guint
count_rounds (AdiProgress *progress, gint64 player)
{
  g_autoptr (AdiPlayerReport) report = adi_report_get (progress, player);
  guint count = 0;

  for (guint i = 0; i < ADI_N_GAMES; i++)
    count += report->games[i].played;
  return count;
}

/* The rows that @sql gives in the file at @path: commas between cells, and bars after rows. */
static inline char *
query_file (const char *path, const char *sql)
{
  GString *text = g_string_new (NULL);
  sqlite3_stmt *rows = NULL;
  sqlite3 *other = NULL;

  sqlite3_open (path, &other);
  g_assert_cmpint (sqlite3_prepare_v2 (other, sql, -1, &rows, NULL), ==, SQLITE_OK);
  while (sqlite3_step (rows) == SQLITE_ROW)
    for (int i = 0, n = sqlite3_column_count (rows); i < n; i++)
      g_string_append_printf (text, "%s%c", (const char *) sqlite3_column_text (rows, i) ?: "",
                              i + 1 < n ? ',' : '|');
  sqlite3_finalize (rows);
  sqlite3_close (other);
  return g_string_free (text, FALSE);
}

#define assert_rows(sql, expected)                                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *store_path = get_store_path ();                                               \
    g_autofree char *found_rows = query_file (store_path, sql);                                    \
    g_assert_cmpstr (found_rows, ==, expected);                                                    \
  }                                                                                                \
  G_STMT_END

static inline void
change_store (const char *sql)
{
  g_autofree char *path = get_store_path ();

  run_sql (path, sql);
}

static inline const char *
get_fixture (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "store", "fixtures", name, NULL);
}

static inline void
install_fixture (const char *name)
{
  g_autofree char *path = get_store_path ();
  g_autoptr (GBytes) bytes = read_file (get_fixture (name));

  g_file_set_contents (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
}
