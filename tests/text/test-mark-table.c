#include "../store/school.h"
#include "gradebook-text.h"
#include "mark-table.h"

static void
assert_copies (const AdiMarkTable *table, int column, const char *expected)
{
  g_autofree char *lines =
      adi_mark_table_copy_column (table, column >= 0 ? table->columns->pdata[column] : NULL);

  g_assert_cmpstr (lines, ==, expected);
}

static const char *
get_note (const AdiMarkTable *table, guint column, guint row)
{
  return g_array_index (((AdiMarkColumn *) table->columns->pdata[column])->cells, AdiMarkCell, row)
      .note;
}

static void
test_columns_line_up_with_the_roster (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "A");
  gint64 ana = adi_groups_add_pupil (progress, group, "Ana", "Ana Zapata", NULL);
  gint64 eva = adi_groups_add_pupil (progress, group, "Eva", "Moreno, Eva", NULL);
  gint64 common = add_task (progress, group, ADI_NO_PLAYER, "sol mar luz pan");
  g_autoptr (AdiGradebook) book = NULL;
  g_autoptr (AdiMarkTable) whole = NULL;
  g_autoptr (AdiMarkTable) one = NULL;

  adi_groups_add_pupil (progress, group, "Leo", "=Abad Leo", NULL);
  do_task (progress, common, ana, "11h0");
  do_task (progress, common, eva, "1");
  change_store ("UPDATE tasks SET created_at = 1, due_at = 1000000");
  do_task (progress, add_task (progress, group, ana, "sal"), ana, "1");
  book = adi_gradebook_new_for_group (progress, group);

  whole = adi_mark_table_new_for_group (book, 0, 5);
  assert_copies (whole, -1, "'=Abad Leo\nMoreno, Eva\nAna Zapata\n");
  assert_copies (whole, 0, "\n2.5\n6.3\n");
  assert_copies (whole, 1, "\n\n10\n");
  g_assert_cmpstr (get_note (whole, 0, 0), ==, "not begun");
  g_assert_cmpstr (get_note (whole, 0, 1), ==, "late, 3 to go");
  g_assert_cmpstr (get_note (whole, 0, 2), ==, "late");
  g_assert_null (get_note (whole, 1, 0));

  adi_scale_set (20);
  one = adi_mark_table_new_for_task (book, book->topics[ADI_TOPIC_TASK]->pdata[1]);
  assert_copies (one, ADI_OUTCOME_RIGHT, "\n1\n2\n");
  assert_copies (one, ADI_OUTCOME_HINTED, "\n0\n1\n");
  assert_copies (one, ADI_OUTCOME_UNSOLVED, "\n3\n1\n");
  assert_copies (one, ADI_N_OUTCOMES, "\n25\n63\n");
  assert_copies (one, ADI_N_OUTCOMES + 1, "\n5\n12.5\n");
}

static void
test_no_two_columns_share_a_heading (void)
{
  static const char *const expected[] = { "Mar (%s) · Hangman", "Mar (%s) · Write it",
                                          "Mar (%s) · Write it · 2", "Río (%s)" };
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "A");
  g_autoptr (AdiGradebook) book = NULL;
  g_autoptr (AdiMarkTable) table = NULL;
  g_autofree char *day = adi_gradebook_text_day (1);

  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++) {
    g_autofree char *sql = g_strdup_printf (
        "UPDATE tasks SET title = '%s', kind = '%s', created_at = %d WHERE id = %" G_GINT64_FORMAT,
        i < 3 ? "Mar" : "Río", i == 0 ? "hangman" : "write", G_USEC_PER_SEC * (int) (i + 1),
        add_task (progress, group, ADI_NO_PLAYER, "sol"));

    change_store (sql);
  }
  book = adi_gradebook_new_for_group (progress, group);
  table = adi_mark_table_new_for_group (book, 0, 5);
  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++) {
    g_autoptr (GString) heading = g_string_new (expected[i]);

    g_string_replace (heading, "%s", day, 1);
    g_assert_cmpstr (((AdiMarkColumn *) table->columns->pdata[i])->heading, ==, heading->str);
  }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/mark-table/columns", test_columns_line_up_with_the_roster);
  add_test ("/mark-table/headings", test_no_two_columns_share_a_heading);
  return run_tests ();
}
