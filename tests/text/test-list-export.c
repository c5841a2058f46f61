/* Export and import are in two layers that cannot see each other, and this one sees both. */

#include "import.h"
#include "spreadsheet.h"

static void
test_formulas_stay_text (void)
{
  g_autoptr (GString) csv = g_string_new (NULL);

  adi_csv_append_row (csv, (const char *[]){ "=1+1", "+a", "-a", "@a", "'=a", "O'Brien", "a;=b",
                                             " =a", "\"a\"", NULL });
  g_assert_cmpstr (csv->str, ==, "'=1+1,'+a,'-a,'@a,''=a,O'Brien,\"a;=b\",\" =a\",\"\"\"a\"\"\"\n");
}

static char *
make_awkward_text (GRand *rand)
{
  static const char *const pieces[] = {
    "=",  "+", "-", "@",    "'", "\"",  ",",       ", ",    ";",   ": ",   " ",
    "1.", "•", "#", "<b>&", "ñ", "sol", "palabra", "pista", "```", "sep=", "[a]",
  };
  GString *text = g_string_new (NULL);

  for (int n = g_rand_int_range (rand, 0, 5); n > 0; n--)
    g_string_append (text, pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);
  return g_string_free (text, FALSE);
}

static AdiWordList *
make_awkward_list (GRand *rand)
{
  AdiWordList *words = adi_word_list_new ();
  guint size = g_rand_int_range (rand, 1, 8);

  while (adi_word_list_get_size (words) < size) {
    g_autofree char *word = make_awkward_text (rand);
    g_autofree char *clue = make_awkward_text (rand);
    AdiEntry entry = { word, clue, NULL, g_rand_int_range (rand, 0, ADI_N_LEVELS) };

    adi_word_list_add (words, &entry, NULL);
  }
  return words;
}

static void
test_comes_back_unchanged (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int round = 0; round < 1000; round++) {
    g_autoptr (AdiWordList) words = make_awkward_list (rand);
    g_autoptr (GBytes) csv = adi_list_export_csv (words, round % 2 == 0 ? "es" : "en");
    g_autoptr (AdiImport) import = adi_import_read (csv, NULL, NULL, NULL);

    g_assert_nonnull (import);
    g_assert_cmpuint (adi_word_list_get_size (import->words), ==, adi_word_list_get_size (words));
    for (guint i = 0; i < adi_word_list_get_size (words); i++) {
      const AdiEntry *before = adi_word_list_get (words, i);
      const AdiEntry *after = adi_word_list_get (import->words, i);

      g_assert_cmpstr (after->word, ==, before->word);
      g_assert_cmpstr (after->clue, ==, before->clue);
      g_assert_cmpint (after->level, ==, before->level);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/formulas-stay-text", test_formulas_stay_text);
  g_test_add_func ("/export/comes-back-unchanged", test_comes_back_unchanged);
  return g_test_run ();
}
