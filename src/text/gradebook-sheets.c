#include "gradebook-sheets.h"

#include "config.h"
#include "game-text.h"
#include "gradebook-text.h"
#include "report-text.h"
#include "workbook.h"

#include <glib/gi18n.h>

#if HAVE_WORKBOOKS

static void
begin_sheet (AdiWorkbook *workbook, const char *name)
{
  adi_workbook_add_sheet (workbook, name);
  adi_workbook_add_text (workbook, _ ("Pupil"));
  adi_workbook_add_text (workbook, _ ("Full name"));
}

static void
begin_row (AdiWorkbook *workbook, const AdiPlayer *pupil)
{
  adi_workbook_end_row (workbook);
  adi_workbook_add_text (workbook, pupil->name);
  adi_workbook_add_text (workbook, pupil->full_name);
}

static void
take_text (AdiWorkbook *workbook, char *text)
{
  adi_workbook_add_text (workbook, text);
  g_free (text);
}

static void
add_topic_headings (AdiWorkbook *workbook, const AdiTopic *topic)
{
  const char *title = adi_gradebook_text_topic (topic);

  if (topic->kind == ADI_TOPIC_TASK) {
    g_autofree char *day = adi_gradebook_text_day (topic->task->created_at);

    for (guint i = 0; i < ADI_N_MARK_COLUMNS; i++)
      take_text (workbook, g_strdup_printf ("%s (%s): %s", title, day, adi_report_text_column (i)));
  } else if (topic->kind == ADI_TOPIC_RULE) {
    take_text (workbook, g_strdup_printf (_ ("%s: words wrong"), title));
  } else {
    adi_workbook_add_text (workbook, title);
  }
}

/* A cell is empty, and not 0, for a task that was not the pupil's or that they have not begun. */
static void
add_mark (AdiWorkbook *workbook, const AdiTopic *topic, const AdiScore *mark)
{
  if (topic->kind == ADI_TOPIC_RULE) {
    adi_workbook_add_number (workbook, mark != NULL ? mark->tried - mark->right : 0);
  } else if (topic->kind == ADI_TOPIC_IDEA) {
    take_text (workbook, mark != NULL ? adi_gradebook_text_mark (topic, mark) : NULL);
  } else {
    for (guint i = 0; i < ADI_N_MARK_COLUMNS; i++)
      if (mark != NULL && mark->mark.begun)
        adi_workbook_add_number (workbook, adi_report_get_column (&mark->mark, i));
      else
        adi_workbook_add_text (workbook, NULL);
  }
}

static void
add_topics (AdiWorkbook *workbook, const char *name, const AdiGradebook *book, AdiTopicKind kind)
{
  const GPtrArray *topics = book->topics[kind];

  begin_sheet (workbook, name);
  for (guint t = 0; t < topics->len; t++)
    add_topic_headings (workbook, topics->pdata[t]);
  for (guint i = 0; i < book->pupils->len; i++) {
    const AdiPlayer *pupil = book->pupils->pdata[i];

    begin_row (workbook, pupil);
    for (guint t = 0; t < topics->len; t++)
      add_mark (workbook, topics->pdata[t], adi_topic_find_mark (topics->pdata[t], pupil->id));
  }
}

static void
add_misspelt_word (AdiWorkbook *workbook, const AdiMisspeltWord *word)
{
  g_autofree char *written = adi_gradebook_text_written (word);
  g_autofree char *rules = adi_gradebook_text_rules (word);

  adi_workbook_add_text (workbook, word->word);
  adi_workbook_add_text (workbook, written);
  adi_workbook_add_text (workbook, rules);
  adi_workbook_add_day (workbook, word->written_at);
  adi_workbook_add_text (workbook, word->put_right ? C_ ("report", "yes") : C_ ("report", "no"));
}

static void
add_misspellings (AdiWorkbook *workbook, AdiProgress *progress, const GPtrArray *pupils)
{
  const char *const headings[] = { _ ("Word"), _ ("What they wrote"), _ ("Rules"), _ ("Date"),
                                   _ ("Written right since") };

  begin_sheet (workbook, _ ("Misspellings"));
  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    adi_workbook_add_text (workbook, headings[i]);
  for (guint i = 0; i < pupils->len; i++) {
    const AdiPlayer *pupil = pupils->pdata[i];
    g_autoptr (GPtrArray) words = adi_gradebook_list_misspelt (progress, pupil->id);

    for (guint w = 0; w < words->len; w++) {
      begin_row (workbook, pupil);
      add_misspelt_word (workbook, words->pdata[w]);
    }
  }
}

static void
add_games (AdiWorkbook *workbook, const GPtrArray *reports)
{
  begin_sheet (workbook, _ ("Games"));
  for (guint game = 0; game < ADI_N_GAMES; game++) {
    take_text (workbook, g_strdup_printf (_ ("%s: rounds"), adi_text_game_name (adi_games[game])));
    take_text (workbook, g_strdup_printf (_ ("%s: won"), adi_text_game_name (adi_games[game])));
    take_text (workbook, g_strdup_printf (_ ("%s: stars"), adi_text_game_name (adi_games[game])));
  }
  adi_workbook_add_text (workbook, _ ("Words learnt"));
  adi_workbook_add_text (workbook, _ ("Needs help"));
  for (guint i = 0; i < reports->len; i++) {
    const AdiPlayerReport *report = reports->pdata[i];

    begin_row (workbook, report->player);
    for (guint game = 0; game < ADI_N_GAMES; game++) {
      adi_workbook_add_number (workbook, report->games[game].played);
      adi_workbook_add_number (workbook, report->games[game].won);
      adi_workbook_add_number (workbook, report->games[game].stars);
    }
    adi_workbook_add_number (workbook, report->words_learnt);
    adi_workbook_add_text (workbook, adi_player_report_needs_help (report) ? C_ ("report", "yes")
                                                                           : C_ ("report", "no"));
  }
}

gboolean
adi_gradebook_sheets_save (AdiProgress *progress, gint64 group, const char *path, GError **error)
{
  g_autoptr (AdiGradebook) book = adi_gradebook_new_for_group (progress, group);
  g_autoptr (GPtrArray) reports = adi_report_list_group (progress, group);
  AdiWorkbook *workbook;

  if (!adi_progress_is_readable (progress)) {
    g_set_error_literal (error, ADI_PROGRESS_ERROR, ADI_PROGRESS_ERROR_NOT_READ,
                         "The progress cannot be read");
    return FALSE;
  }
  workbook = adi_workbook_new ();
  add_topics (workbook, _ ("Tasks"), book, ADI_TOPIC_TASK);
  add_topics (workbook, _ ("Spelling"), book, ADI_TOPIC_RULE);
  add_misspellings (workbook, progress, book->pupils);
  add_topics (workbook, _ ("The path"), book, ADI_TOPIC_IDEA);
  add_games (workbook, reports);
  return adi_workbook_save (workbook, path, error);
}

#endif
