#include "../store/school.h"
#include "catalog.h"
#include "config.h"
#include "language.h"
#include "paper/family-page.h"
#include "paper/key-cards.h"
#include "paper/printing.h"
#include "paper/worksheet.h"
#include "pupil-key.h"
#include "stop.h"

#include "bulls.h"
#include "hangman.h"
#include "number.h"

#include <glib/gi18n.h>

static const char *const papers[] = { GTK_PAPER_NAME_A4, GTK_PAPER_NAME_LETTER };

/* The text of each page of the PDF. ADIVINA_KEEP_PDFS names a folder to leave the files in. */
static GStrv
print_pages (const char *name, const char *paper, AdiComposeFunc compose, gconstpointer data)
{
  const char *folder = g_getenv ("ADIVINA_KEEP_PDFS") != NULL ? g_getenv ("ADIVINA_KEEP_PDFS")
                                                              : g_get_user_data_dir ();
  g_autofree char *path = g_strdup_printf ("%s/%s-%s.pdf", folder, name, paper);
  const char *command[] = { "pdftotext", "-raw", path, "-", NULL };
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_mkdir_with_parents (folder, 0700);
  adi_printout_save_pdf (&(AdiPrintout){ name, paper, compose, data }, path, &error);
  g_assert_no_error (error);
  text = run_tool (command);
  g_assert_nonnull (text);
  *strrchr (text, '\f') = '\0';
  return g_strsplit (text, "\f", -1);
}

/* Spaces do not count, since a PDF only has places. */
static char *
squeeze (const char *text)
{
  g_autoptr (GRegex) spaces = g_regex_new ("[\\s\\p{Z}]+", 0, 0, NULL);

  return g_regex_replace_literal (spaces, text, -1, 0, "", 0, NULL);
}

static gboolean
has (const char *page, const char *text)
{
  g_autofree char *all = squeeze (page);
  g_autofree char *part = squeeze (text);

  return strstr (all, part) != NULL;
}

#define assert_has(page, text) g_assert_cmpstr (has (page, text) ? (text) : (page), ==, text)

static void
test_missing_letters (void)
{
  static const char *const words[][3] = {
    { "volcán", "Echa <lava> & humo.", "__olcán" },
    { "hervir", "", "her__ir" },
    { "víbora", "", "__í__ora" },
    { "nube", "", "nu__e" },
  };
  g_autoptr (AdiWordList) list = adi_word_list_new ();
  AdiSheetPlan plan = { adi_game_get_sheet (&adi_hangman),
                        ADI_LEVEL_EASY,
                        2,
                        TRUE,
                        1,
                        list,
                        (char *) "<b>Semana 3",
                        NULL,
                        NULL };
  g_auto (GStrv) pages = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    adi_word_list_add (list, &(AdiEntry){ .word = words[i][0], .clue = words[i][1] }, NULL);
  pages = print_pages ("own-list", GTK_PAPER_NAME_A4, adi_worksheet_compose, &plan);
  g_assert_cmpuint (g_strv_length (pages), ==, 3);
  assert_has (pages[0], "Letras que faltan: <b>Semana 3");
  assert_has (pages[1], "Versión B");
  assert_has (pages[2], "Soluciones");
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
    assert_has (pages[0], words[i][1]);
    assert_has (pages[0], words[i][2]);
    g_assert_false (has (pages[0], words[i][0]));
    assert_has (pages[2], words[i][0]);
  }
}

static void
test_a_clue_keeps_its_word (void)
{
  g_autoptr (AdiWordList) list = adi_word_list_new ();
  AdiSheetPlan plan = {
    adi_game_get_sheet (&adi_hangman), ADI_LEVEL_EASY, 1, FALSE, 1, list, (char *) "Zoo", NULL, NULL
  };
  g_auto (GStrv) pages = NULL;

  adi_word_list_add (list, &(AdiEntry){ .word = "jirafa", .clue = "La jirafa es alta." }, NULL);
  pages = print_pages ("clue", GTK_PAPER_NAME_A4, adi_worksheet_compose, &plan);
  assert_has (pages[0], "La ___ es alta.");
}

static void
test_each_version_is_one_page (void)
{
  g_autoptr (AdiWordList) list = adi_catalog_load ("ortografia-b-v", NULL, NULL);

  for (guint i = 0; i < ADI_N_GAMES * ADI_N_LEVELS * G_N_ELEMENTS (papers); i++) {
    const AdiGame *game = adi_games[i % ADI_N_GAMES];
    AdiSheetPlan plan = { adi_game_get_sheet (game),
                          i / ADI_N_GAMES % ADI_N_LEVELS,
                          2,
                          TRUE,
                          i,
                          list,
                          (char *) "Con B o con V",
                          NULL,
                          NULL };
    g_autofree char *name = g_strconcat (game->id, "-", adi_level_get_id (plan.level), NULL);
    g_auto (GStrv) pages =
        print_pages (name, papers[i / ADI_N_GAMES / ADI_N_LEVELS], adi_worksheet_compose, &plan);

    g_test_message ("%s", name);
    g_assert_cmpuint (g_strv_length (pages), ==, 3);
    g_assert_cmpstr (strstr (pages[0], "Fecha"), !=, strstr (pages[1], "Fecha"));
  }
}

/* Reads the padlocks off the page, and finds by trying every code that the key has the only one. */
static void
test_the_key_opens_the_padlocks (void)
{
  AdiSheetPlan plan = { .kind = adi_game_get_sheet (&adi_bulls),
                        .level = ADI_LEVEL_NORMAL,
                        .n_versions = 1,
                        .with_key = TRUE };
  g_auto (GStrv) pages = print_pages ("padlocks", GTK_PAPER_NAME_A4, adi_worksheet_compose, &plan);
  g_autofree char *sheet = squeeze (pages[0]);
  g_auto (GStrv) cards = g_strsplit (sheet, "0123456789", -1);
  g_autoptr (GRegex) row = g_regex_new ("(\\d{3})(\\d)toros?y(\\d)", 0, 0, NULL);

  g_assert_cmpuint (g_strv_length (cards), ==, 7);
  for (guint card = 0; card < 6; card++) {
    guint found = 0;

    for (guint value = 0; value < 1000; value++) {
      g_autofree char *code = g_strdup_printf ("%03u", value);
      g_autofree char *answer = g_strdup_printf ("%u. %s", card + 1, code);
      g_autoptr (GMatchInfo) info = NULL;
      gboolean fits = code[0] != code[1] && code[0] != code[2] && code[1] != code[2];

      for (g_regex_match (row, cards[card], 0, &info); fits && g_match_info_matches (info);
           g_match_info_next (info, NULL)) {
        g_auto (GStrv) parts = g_match_info_fetch_all (info);

        fits =
            adi_bulls.score (code, parts[1]) == adi_bulls_reply (*parts[2] - '0', *parts[3] - '0');
      }
      if (fits)
        assert_has (pages[1], answer);
      found += fits;
    }
    g_assert_cmpuint (found, ==, 1);
  }
}

static void
try_every_stop (AdiProgress *progress, gint64 pupil)
{
  for (guint game = 0; game < ADI_N_GAMES; game++)
    for (guint i = 0; i < adi_path_count_stops (adi_games[game]); i++)
      adi_facts_add (progress, pupil,
                     &(AdiFact){ .kind = i < 7 ? ADI_FACT_MASTERED : ADI_FACT_MISSED,
                                 .game = adi_games[game],
                                 .subject = (char *) adi_path_get_stop (adi_games[game], i)->id });
}

static void
test_family_page (void)
{
  static const char *const slips[][2] = {
    { "casa", "kasa" },     { "niño", "nino" },    { "campo", "canpo" },
    { "perro", "pero" },    { "gente", "jente" },  { "llave", "yave" },
    { "zapato", "sapato" }, { "hervir", "ervir" }, { "volcán", "bolcan" },
  };
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) later = g_date_time_add_weeks (now, 3);
  gint64 group = add_group (progress, "3.º B");
  gint64 ana = adi_groups_add_pupil (
      progress, group, "Ana", "Ana María de los Ángeles Núñez & <Peña> Fernández de Córdoba", NULL);
  g_autoptr (AdiFamilySheets) report = NULL;

  write_word (progress, add_pupil (progress, group, "Eva"), "víbora", "bibora");
  for (gsize i = 0; i < G_N_ELEMENTS (slips); i++) {
    write_word (progress, ana, slips[i][0], slips[i][1]);
    do_task (progress, add_task (progress, group, ADI_NO_PLAYER, "sol"), ana, "1");
  }
  write_word (progress, ana, "hervir", NULL);
  try_every_stop (progress, ana);
  report = adi_family_sheets_new (progress, group, ana, later);
  for (gsize i = 0; i < G_N_ELEMENTS (papers); i++) {
    g_auto (GStrv) pages = print_pages ("family", papers[i], adi_family_sheets_compose, report);

    g_assert_cmpuint (g_strv_length (pages), ==, 1);
    assert_has (pages[0], "Núñez & <Peña>");
    assert_has (pages[0], "3.º B");
    assert_has (pages[0], "volcán Escribió: bolcan B o V · Tilde en las agudas");
    assert_has (pages[0], "10/10 · 100 %: 1 bien");
    assert_has (pages[0], "9 de 9 ejercicios bien");
    assert_has (pages[0], "Toros y vacas Domina 7 de 12 ideas");
    assert_has (pages[0], "Ya corrigió: La H");
    g_assert_false (has (pages[0], "ervir") || has (pages[0], "Eva") || has (pages[0], "bibora"));
  }
  g_assert_null (adi_family_sheets_new (progress, group, ana + 100, now));
}

static void
test_all_families_in_one_pdf (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  gint64 group = add_group (progress, "3.º B");
  g_autoptr (AdiFamilySheets) sheets = NULL;
  g_auto (GStrv) pages = NULL;

  g_assert_null (adi_family_sheets_new (progress, group, ADI_NO_PLAYER, now));
  add_pupil (progress, add_group (progress, "4.º A"), "Mateo");
  add_pupil (progress, group, "Abril");
  write_word (progress, add_pupil (progress, group, "Eva"), "víbora", "bibora");
  sheets = adi_family_sheets_new (progress, group, ADI_NO_PLAYER, now);
  pages = print_pages ("families", GTK_PAPER_NAME_A4, adi_family_sheets_compose, sheets);
  g_assert_cmpstr (sheets->title, ==, "Hojas para las familias - 3.º B");
  g_assert_cmpuint (g_strv_length (pages), ==, 2);
  assert_has (pages[0], "Abril");
  assert_has (pages[1], "bibora");
  g_assert_false (has (pages[0], "bibora") || has (pages[1], "Abril"));
}

static void
test_a_lesson_has_its_rule_and_spots (void)
{
  g_autoptr (AdiWordList) list = adi_word_list_new ();
  AdiSheetPlan plan = { .kind = adi_game_get_sheet (&adi_hangman),
                        .level = ADI_LEVEL_HARD,
                        .n_versions = 1,
                        .words = list,
                        .list_title = (char *) "MP y MB",
                        .rule = (char *) "Antes de P y de B va M.",
                        .spots = (guint64[]){ 1 << 2, 1 << 3 } };
  g_auto (GStrv) pages = NULL;

  adi_word_list_add (list, &(AdiEntry){ .word = "tambor" }, NULL);
  adi_word_list_add (list, &(AdiEntry){ .word = "trompeta" }, NULL);
  pages = print_pages ("lesson", GTK_PAPER_NAME_A4, adi_worksheet_compose, &plan);
  assert_has (pages[0], plan.rule);
  assert_has (pages[0], "ta__bor");
  assert_has (pages[0], "tro__peta");
}

static void
test_key_cards (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 group = add_group (progress, "<b>2.º B");
  g_auto (GStrv) pages = NULL;
  AdiKeyCards *cards;

  add_pupil (progress, add_group (progress, "3.º A"), "Mateo");
  add_pupil (progress, group, "Abril");
  adi_pupil_key_choose (progress, add_pupil (progress, group, "Ana"), (AdiPupilKey){ 3, 0 });
  for (guint i = 10; i < 38; i++) {
    g_autofree char *name = g_strdup_printf ("María Fernanda %u", i);

    adi_pupil_key_draw (progress, add_pupil (progress, group, name));
  }
  cards = adi_key_cards_new (progress, group);
  pages = print_pages ("keys", GTK_PAPER_NAME_LETTER, adi_key_cards_compose, cards);
  adi_key_cards_free (cards);
  g_assert_cmpuint (g_strv_length (pages), <=, 3);
  assert_has (pages[0], "Abril <b>2.º B Ana <b>2.º B Sol Barco");
  assert_has (pages[g_strv_length (pages) - 1], "María Fernanda 37");
  g_assert_false (has (pages[0], "Mateo"));
}

static void
test_a_folder_that_is_not_there (void)
{
  AdiSheetPlan plan = { .kind = adi_game_get_sheet (&adi_number), .n_versions = 1 };
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "missing", "sheet.pdf", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_false (adi_printout_save_pdf (
      &(AdiPrintout){ "sheet", GTK_PAPER_NAME_A4, adi_worksheet_compose, &plan }, path, &error));
  g_assert_nonnull (error);
}

int
main (int argc, char **argv)
{
  g_autofree char *catalogues = NULL;

  init_tests (&argc, &argv);
  /* Spanish is the longer language, so it is the one that must fit the page. */
  catalogues = g_test_build_filename (G_TEST_BUILT, "..", "po", NULL);
  adi_language_init (NULL);
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  adi_language_set ("es");
  add_test ("/paper/missing-letters", test_missing_letters);
  add_test ("/paper/clue", test_a_clue_keeps_its_word);
  add_test ("/paper/lesson", test_a_lesson_has_its_rule_and_spots);
  add_test ("/paper/families", test_all_families_in_one_pdf);
  add_test ("/paper/one-page", test_each_version_is_one_page);
  add_test ("/paper/padlock-key", test_the_key_opens_the_padlocks);
  add_test ("/paper/family", test_family_page);
  add_test ("/paper/key-cards", test_key_cards);
  add_test ("/paper/missing-folder", test_a_folder_that_is_not_there);
  return run_tests ();
}
