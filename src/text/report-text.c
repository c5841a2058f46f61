#include "report-text.h"

#include "config.h"
#include "files.h"
#include "game-text.h"
#include "gradebook-text.h"
#include "gradebook.h"
#include "mark-table.h"
#include "spreadsheet.h"

#include <glib/gi18n.h>

static void
append_text (GString *csv, const char *text)
{
  adi_csv_append_cell (csv, text);
  g_string_append_c (csv, ',');
}

static void
append_game (GString *csv, const AdiPlayerReport *report, guint index)
{
  const AdiGameReport *game = &report->games[index];
  g_autoptr (GDateTime) last = g_date_time_new_from_unix_local (game->last_played);
  /* A rescue may save the totals and lose the last round. */
  g_autofree char *day =
      game->last_played > 0 && last != NULL ? g_date_time_format (last, "%F") : NULL;

  append_text (csv, report->player->name);
  append_text (csv, adi_text_game_name (adi_games[index]));
  g_string_append_printf (csv, "%u,%u,", game->played, game->won);
  /* Whole numbers read the same in every country's spreadsheet. */
  if (game->won > 0)
    g_string_append_printf (csv, "%u", (game->winning_attempts + game->won / 2) / game->won);
  g_string_append_printf (csv, ",%u,", game->hints);
  append_text (csv, day != NULL ? adi_text_level_name (game->level) : "");
  append_text (csv, game->needs_help ? C_ ("report", "yes") : C_ ("report", "no"));
  /* The words go in the row of the game that deals from lists. */
  if (adi_games[index]->draw_secret == NULL)
    g_string_append_printf (csv, "%u,%u,", report->words_learnt, report->words_in_practice);
  else
    g_string_append (csv, ",,");
  g_string_append_printf (csv, "%s\n", day != NULL ? day : "");
}

char *
adi_report_text_csv (GPtrArray *reports)
{
  const char *const header[] = {
    C_ ("report", "player"),
    C_ ("report", "game"),
    C_ ("report", "rounds"),
    C_ ("report", "won"),
    C_ ("report", "attempts per win"),
    C_ ("report", "hints"),
    C_ ("report", "level"),
    C_ ("report", "needs help"),
    C_ ("report", "words learnt"),
    C_ ("report", "words in practice"),
    C_ ("report", "last played"),
    NULL,
  };
  GString *csv = g_string_new (NULL);

  adi_csv_append_row (csv, header);
  for (guint i = 0; i < reports->len; i++)
    for (guint game = 0; game < ADI_N_GAMES; game++)
      append_game (csv, reports->pdata[i], game);
  return g_string_free (csv, FALSE);
}

static int
compare_times (gconstpointer first, gconstpointer second)
{
  gint64 a = ((const AdiFact *) first)->at;
  gint64 b = ((const AdiFact *) second)->at;

  return (a > b) - (a < b);
}

static void
append_misspellings (GString *csv, AdiProgress *progress, const AdiPlayer *player)
{
  g_autoptr (GArray) facts = adi_facts_list (progress, player->id, NULL, ADI_ANY_TASK);

  g_array_sort (facts, compare_times);
  for (guint i = 0; i < facts->len; i++) {
    const AdiFact *fact = &g_array_index (facts, AdiFact, i);
    AdiSpelling spelling = { .rules = fact->rules, .patterns = fact->patterns };
    g_autofree char *rules = adi_spelling_list_rules (&spelling);
    g_autofree char *patterns = adi_spelling_list_patterns (&spelling);
    const char *const cells[] = { player->name, fact->word, fact->text, rules, patterns, NULL };

    if (fact->verdict == ADI_WRITTEN_MISSPELT)
      adi_csv_append_row (csv, cells);
  }
}

char *
adi_report_text_spelling_csv (AdiProgress *progress, const GPtrArray *players)
{
  const char *const header[] = {
    C_ ("report", "player"),
    C_ ("report", "word"),
    /* Translators: the heading of what a pupil wrote in place of the word. */
    C_ ("report", "written"),
    /* Translators: the heading of the spelling rules that were broken. */
    C_ ("report", "rules"),
    C_ ("report", "patterns"),
    NULL,
  };
  GString *csv = g_string_new (NULL);

  adi_csv_append_row (csv, header);
  for (guint i = 0; i < players->len; i++)
    append_misspellings (csv, progress, players->pdata[i]);
  return g_string_free (csv, FALSE);
}

static void
append_tasks (GString *csv, AdiProgress *progress, const AdiPlayer *player)
{
  g_autoptr (AdiGradebook) book = adi_gradebook_new_for_pupil (progress, player->id);
  const GPtrArray *tasks = book->topics[ADI_TOPIC_TASK];

  for (guint i = tasks->len; i-- > 0;) {
    const AdiTopic *topic = tasks->pdata[i];
    const AdiMark *mark = &g_array_index (topic->marks, AdiScore, 0).mark;

    append_text (csv, player->name);
    adi_csv_append_cell (csv, topic->task->title);
    for (guint column = 0; column < ADI_N_MARK_NUMBERS; column++)
      g_string_append_printf (csv, ",%u", adi_mark_get_number (mark, column));
    g_string_append_c (csv, '\n');
  }
}

char *
adi_report_text_tasks_csv (AdiProgress *progress, const GPtrArray *players)
{
  const char *header[ADI_N_MARK_NUMBERS + 3] = { C_ ("report", "player"), C_ ("report", "task") };
  GString *csv = g_string_new (NULL);

  for (guint column = 0; column < ADI_N_MARK_NUMBERS; column++)
    header[column + 2] = adi_mark_number_get_name (column);
  adi_csv_append_row (csv, header);
  for (guint i = 0; i < players->len; i++)
    append_tasks (csv, progress, players->pdata[i]);
  return g_string_free (csv, FALSE);
}

static char *
word_wins (const AdiGameReport *report)
{
  if (report->won == 0)
    return g_strdup_printf (ngettext ("You played %u round. Keep going!",
                                      "You played %u rounds. Keep going!", report->played),
                            report->played);
  return g_strdup_printf (
      ngettext ("You won %u of %u round.", "You won %u of %u rounds.", report->played), report->won,
      report->played);
}

char *
adi_report_text_wins (const AdiGameReport *report, guint n_stops, guint n_stickers)
{
  g_autofree char *path =
      g_strdup_printf (_ ("Stickers on the path: %u of %u."), n_stickers, n_stops);
  g_autofree char *wins = word_wins (report);

  if (report->played == 0)
    return g_strdup (n_stops > 0 ? path : _ ("You have not played this one yet."));
  return g_strjoin ("\n", wins, n_stops > 0 ? path : NULL, NULL);
}

char *
adi_report_text_suggestion (AdiLevel level, AdiLevel suggested)
{
  if (suggested > level)
    return g_strdup_printf (_ ("You are doing great! Try the %s level."),
                            adi_text_level_name (suggested));
  return g_strdup_printf (_ ("The %s level is a good place to practise."),
                          adi_text_level_name (suggested));
}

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
add_topic_headings (AdiWorkbook *workbook, const AdiGradebook *book, const AdiTopic *topic)
{
  const char *title = adi_gradebook_text_topic (topic);

  if (topic->kind == ADI_TOPIC_TASK) {
    g_autofree char *task = adi_mark_table_name_task (book, topic->task);

    for (guint i = 0; i < ADI_N_MARK_NUMBERS; i++)
      take_text (workbook, g_strdup_printf ("%s: %s", task, adi_mark_number_get_name (i)));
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
    for (guint i = 0; i < ADI_N_MARK_NUMBERS; i++)
      if (mark != NULL && mark->mark.begun)
        adi_workbook_add_number (workbook, adi_mark_get_number (&mark->mark, i));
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
    add_topic_headings (workbook, book, topics->pdata[t]);
  for (guint i = 0; i < book->pupils->len; i++) {
    const AdiPlayer *pupil = book->pupils->pdata[i];

    begin_row (workbook, pupil);
    for (guint t = 0; t < topics->len; t++)
      add_mark (workbook, topics->pdata[t], adi_topic_find_mark (topics->pdata[t], pupil->id));
  }
}

static void
add_scaled_row (AdiWorkbook *workbook, const GPtrArray *tasks, const AdiPlayer *pupil)
{
  GString *late = g_string_new (NULL);

  begin_row (workbook, pupil);
  for (guint t = tasks->len; t-- > 0;) {
    const AdiTopic *topic = tasks->pdata[t];
    const AdiScore *score = adi_topic_find_mark (topic, pupil->id);

    if (score == NULL || !score->mark.begun) {
      adi_workbook_add_text (workbook, NULL);
      continue;
    }
    adi_workbook_add_number (workbook, adi_mark_get_scaled (&score->mark, adi_scale_get ()));
    if (adi_task_is_late (topic->task, &score->mark))
      g_string_append_printf (late, "%s%s", late->len > 0 ? " · " : "", topic->task->title);
  }
  take_text (workbook, g_string_free (late, FALSE));
}

static void
add_scaled_marks (AdiWorkbook *workbook, const AdiGradebook *book)
{
  const GPtrArray *tasks = book->topics[ADI_TOPIC_TASK];

  begin_sheet (workbook, _ ("Marks"));
  for (guint t = tasks->len; t-- > 0;) {
    g_autofree char *task = adi_mark_table_name_task (book, ((AdiTopic *) tasks->pdata[t])->task);

    take_text (workbook, g_strdup_printf (_ ("%s: out of %u"), task, adi_scale_get ()));
  }
  adi_workbook_add_text (workbook, _ ("Done late"));
  for (guint i = 0; i < book->pupils->len; i++)
    add_scaled_row (workbook, tasks, book->pupils->pdata[i]);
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
      const AdiMisspeltWord *word = words->pdata[w];

      begin_row (workbook, pupil);
      adi_workbook_add_text (workbook, word->word);
      take_text (workbook, adi_gradebook_text_written (word));
      take_text (workbook, adi_gradebook_text_rules (word));
      adi_workbook_add_day (workbook, word->written_at);
      adi_workbook_add_text (workbook,
                             word->put_right ? C_ ("report", "yes") : C_ ("report", "no"));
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
  workbook = adi_workbook_new (path);
  add_topics (workbook, _ ("Tasks"), book, ADI_TOPIC_TASK);
  add_topics (workbook, _ ("Spelling"), book, ADI_TOPIC_RULE);
  add_misspellings (workbook, progress, book->pupils);
  add_topics (workbook, _ ("The path"), book, ADI_TOPIC_IDEA);
  add_games (workbook, reports);
  add_scaled_marks (workbook, book);
  return adi_workbook_save (workbook, error);
}

#endif

char *
adi_report_text_namesake (AdiProgress *progress, const AdiPlayer *pupil)
{
  g_autoptr (AdiPlayerReport) report = adi_report_get (progress, pupil->id);
  g_autofree char *rounds = NULL;
  guint played = 0;

  for (guint i = 0; report != NULL && i < ADI_N_GAMES; i++)
    played += report->games[i].played;
  rounds = g_strdup_printf (ngettext ("%u round", "%u rounds", played), played);
  return g_strjoin (" · ", pupil->name, rounds,
                    strlen (pupil->full_name) > strlen (pupil->name) ? pupil->full_name : NULL,
                    NULL);
}

char *
adi_report_text_summary (const GPtrArray *reports)
{
  guint need_help = 0;

  for (guint i = 0; i < reports->len; i++)
    need_help += adi_player_report_needs_help (reports->pdata[i]);
  if (reports->len == 0)
    return g_strdup (_ ("There are no pupils yet. Paste their names to begin."));
  if (need_help == 0)
    return g_strdup_printf (ngettext ("%u pupil. Nobody needs help now.",
                                      "%u pupils. Nobody needs help now.", reports->len),
                            reports->len);
  return g_strdup_printf (ngettext ("%u of %u needs help.", "%u of %u need help.", need_help),
                          need_help, reports->len);
}

gboolean
adi_report_save_csv (AdiProgress *progress, gint64 group, const char *path, GError **error)
{
  g_autoptr (GPtrArray) reports = adi_report_list_group (progress, group);
  g_autofree char *rows = adi_report_text_csv (reports);
  char *csv = g_strconcat (ADI_CSV_BYTE_ORDER_MARK, rows, NULL);
  g_autoptr (GBytes) contents = g_bytes_new_take (csv, strlen (csv));

  if (adi_progress_is_readable (progress))
    return adi_file_save_whole (path, contents, error);
  adi_progress_refuse (error, ADI_PROGRESS_ERROR_NOT_READ);
  return FALSE;
}
