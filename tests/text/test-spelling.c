#include "../model/cases.h"
#include "spelling-text.h"
#include "word-forms.h"
#include "word-sources.h"

static void
test_cases (void)
{
  static const char *const verdicts[] = { "right", "misspelt", "another", "unrelated" };
  g_autoptr (GPtrArray) rows = read_cases ("spelling.tsv");
  guint64 seen = 0;

  for (guint i = 0; i < rows->len; i++) {
    char **row = rows->pdata[i];
    AdiSpelling spelling = adi_spelling_check (row[0], row[1], row[5]);
    g_autofree char *rules = adi_spelling_list_rules (&spelling);
    g_autofree char *patterns = adi_spelling_list_patterns (&spelling);

    if (!g_str_equal (verdicts[spelling.verdict], row[2]) || !g_str_equal (rules, row[3]) ||
        !g_str_equal (patterns, row[4])) {
      g_test_message ("“%s” for “%s” is %s: %s; %s", row[1], row[0], verdicts[spelling.verdict],
                      rules, patterns);
      g_test_fail ();
    }
    g_assert_cmpint (spelling.verdict == ADI_WRITTEN_MISSPELT, ==, spelling.n_mistakes > 0);
    seen |= spelling.patterns;
  }
  g_assert_cmphex (seen, ==, (G_GUINT64_CONSTANT (1) << ADI_N_SPELLING_PATTERNS) - 1);
}

static void
test_patterns (void)
{
  AdiSpellingRule previous = 0;
  AdiSpellingPattern parsed;

  for (AdiSpellingPattern pattern = 0; pattern < ADI_N_SPELLING_PATTERNS; pattern++) {
    g_assert_true (adi_spelling_pattern_parse (adi_spelling_pattern_get_id (pattern), &parsed));
    g_assert_cmpint (parsed, ==, pattern);
    g_assert_cmpint (adi_spelling_pattern_get_rule (pattern), >=, previous);
    g_assert_nonnull (adi_text_spelling_pattern (pattern));
    previous = adi_spelling_pattern_get_rule (pattern);
  }
  g_assert_false (adi_spelling_pattern_parse ("b-v", &parsed));
}

static void
test_tips (void)
{
  static const char *const cases[][3] = {
    { "volcán", "bolcan",
      "Here we write V. B and V sound the same.\nHere we write Á. It is strong on its last "
      "syllable and ends in a vowel, N or S: it takes an accent mark." },
    { "brazo", "vrazo", "Here we write B. Before L and R we write B: bla, bra." },
    { "barba", "varva", "Here we write B. B and V sound the same." },
    { "árbol", "hárbol", "The H is one too many here." },
    { "campo", "canpo", "Here we write M. Before P and B we write M." },
    { "álbum", "álbun", "Here we write M." },
    { "el ratón", "el rratón",
      "Here we write R. No word starts with RR: one R already sounds strong." },
    { "sonrisa", "sonrrisa", "Here we write R. After N, L and S, one R already sounds strong." },
    { "examen", "exámen", "This A takes no accent mark." },
    { "quién", "quien",
      "Here we write É. This accent mark tells it from another word with the same letters." },
    { "sílaba", "sílava", "Here we write B. B and V sound the same." },
    { "saltaba/cantaba", "cantava",
      "Here we write B. The past of verbs in “-aba”, and that of “ir”, has a B." },
    { "tigre", "trige",
      "Look at the order of “RIG”. You have the letters, but they have changed places." },
    { "a veces", "aveces", "A space goes here: a new word starts." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    AdiSpelling spelling = adi_spelling_check (cases[i][0], cases[i][1], "es");
    g_autofree char *tips = adi_text_spelling_tips (cases[i][1], &spelling);

    g_assert_cmpstr (tips, ==, cases[i][2]);
  }
}

/* Putting the word's letters in each mistake's place must give the word back. */
static void
assert_mends (const char *written, const AdiSpelling *spelling)
{
  const char *word = spelling->form;
  g_autoptr (GString) mended = g_string_new (written);

  for (guint i = spelling->n_mistakes; i-- > 0;) {
    const AdiMistake *mistake = &spelling->mistakes[i];
    g_autofree char *right =
        g_utf8_substring (word, mistake->start, mistake->start + mistake->length);
    g_autofree char *tip = adi_text_spelling_tip (word, written, mistake);
    const char *from = g_utf8_offset_to_pointer (written, mistake->written_start);

    g_string_erase (mended, from - written,
                    g_utf8_offset_to_pointer (from, mistake->written_length) - from);
    g_string_insert (mended, from - written, right);
    g_assert_cmpint (g_utf8_strlen (tip, -1), <, 150);
  }
  g_assert_true (adi_letters_same_spelling (mended->str, word));
}

static GPtrArray *
read_words (const char *language)
{
  g_auto (GStrv) rows = adi_word_sources_read_built_in_lists (language, NULL);
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; rows[i] != NULL; i++)
    g_ptr_array_add (words, g_utf8_strdown (rows[i], (gssize) strcspn (rows[i], "\t")));
  return words;
}

static gboolean
is_accepted (const char *word, const char *written)
{
  g_auto (GStrv) forms = adi_word_forms_list (word, "es");

  return g_strv_contains ((const char *const *) forms, written);
}

static void
test_every_spanish_word (void)
{
  static const char *const slips[][3] = {
    { "b", "v", "b-v" },         { "v", "b", "b-v" },
    { "(?<!c)h", "", "h" },      { "^(?=[aeo])", "h", "h" },
    { "g(?=[ei])", "j", "g-j" }, { "j(?=[ei])", "g", "g-j" },
    { "ll", "y", "ll-y" },       { "y(?=[aeo])", "ll", "ll-y" },
    { "z", "s", "c-s-z" },       { "c(?=[ei])", "s", "c-s-z" },
    { "qu", "k", "c-qu-k" },     { "c(?=[aou])", "k", "c-qu-k" },
    { "rr", "r", "r-rr" },       { "^r", "rr", "r-rr" },
    { "m(?=[bp])", "n", "m-n" }, { "ñ", "n", "enie" },
    { "ü", "u", "dieresis" },    { "á", "a", "tilde" },
    { "í", "i", "tilde" },       { "ó", "o", "tilde" },
    { "é", "e", "tilde" },       { "x", "s", "x-s" },
  };
  g_autoptr (GPtrArray) words = read_words ("es");
  g_autoptr (GPtrArray) patterns = g_ptr_array_new_with_free_func ((GDestroyNotify) g_regex_unref);
  guint seen = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (slips); i++)
    g_ptr_array_add (patterns, g_regex_new (slips[i][0], 0, 0, NULL));
  for (guint w = 0; w < words->len; w++) {
    const char *word = words->pdata[w];

    g_assert_cmpint (adi_spelling_check (word, word, "es").verdict, ==, ADI_WRITTEN_RIGHT);
    for (gsize i = 0; i < G_N_ELEMENTS (slips); i++) {
      g_autofree char *written =
          g_regex_replace_literal (patterns->pdata[i], word, -1, 0, slips[i][1], 0, NULL);
      g_autofree char *rules = NULL;
      AdiSpelling spelling;

      if (g_str_equal (written, word) || g_utf8_strlen (written, -1) > ADI_MAX_WORD_CHARS)
        continue;
      spelling = adi_spelling_check (word, written, "es");
      /* Such as «kiosco». */
      if (spelling.verdict == ADI_WRITTEN_RIGHT && is_accepted (word, written))
        continue;
      rules = adi_spelling_list_rules (&spelling);
      if (!g_str_equal (rules, slips[i][2]))
        g_error ("“%s” for “%s” breaks “%s”", written, word, rules);
      assert_mends (written, &spelling);
      seen |= spelling.rules;
    }
  }
  g_assert_cmphex (seen, ==, (1U << ADI_SPELLING_OTHER) - 1);
}

static void
test_every_english_word (void)
{
  g_autoptr (GPtrArray) words = read_words ("en");
  guint misspelt = 0;

  for (guint w = 0; w < words->len; w++) {
    g_autofree char *written = g_strdelimit (g_strdup (words->pdata[w]), "vc", 'k');
    AdiSpelling spelling =
        adi_spelling_check (words->pdata[w], g_strdelimit (written, "b", 'v'), "en");

    if (spelling.verdict != ADI_WRITTEN_MISSPELT)
      continue;
    misspelt++;
    g_assert_cmphex (spelling.rules, ==, 1U << ADI_SPELLING_OTHER);
    assert_mends (written, &spelling);
  }
  g_assert_cmpuint (misspelt, >, 50);
}

/* A backup may hold any text as a word or as a try. */
static void
test_any_text (void)
{
  static const char *const pieces[] = { "a",  "b",  "h", "í",      "Ó",  "ü",   "ñ",
                                        "ll", "rr", "c", "u",      "x",  "aba", "ces",
                                        " ",  "/",  "-", "(",      "<",  ":",   "1",
                                        "İ",  "ß",  "à", "\u0301", "語", "🐸",   "\xff" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint misspelt = 0;

  for (guint round = 0; round < 2000; round++) {
    g_autoptr (GString) word = g_string_new (NULL);
    g_autoptr (GString) written = g_string_new (NULL);
    AdiSpelling spelling;

    for (int left = g_rand_int_range (rand, 0, round % 20 == 0 ? 60 : 8); left > 0; left--) {
      const char *piece = pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))];

      g_string_append (word, piece);
      g_string_append (written, g_rand_int_range (rand, 0, 4) > 0
                                    ? piece
                                    : pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);
    }
    spelling = adi_spelling_check (word->str, written->str, "es");
    misspelt += spelling.verdict == ADI_WRITTEN_MISSPELT;
    g_assert_cmpint (spelling.verdict == ADI_WRITTEN_MISSPELT, ==, spelling.n_mistakes > 0);
    for (guint i = 0; i < spelling.n_mistakes; i++) {
      const AdiMistake *mistake = &spelling.mistakes[i];

      g_assert_cmpint (mistake->start + mistake->length, <=, g_utf8_strlen (spelling.form, -1));
      g_assert_cmpint (mistake->written_start + mistake->written_length, <=,
                       g_utf8_strlen (written->str, -1));
    }
    g_free (adi_text_spelling_tips (written->str, &spelling));
  }
  g_assert_cmpuint (misspelt, >, 200);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/spelling/cases", test_cases);
  g_test_add_func ("/spelling/patterns", test_patterns);
  g_test_add_func ("/spelling/any-text", test_any_text);
  g_test_add_func ("/spelling/tips", test_tips);
  g_test_add_func ("/spelling/every-spanish-word", test_every_spanish_word);
  g_test_add_func ("/spelling/every-english-word", test_every_english_word);
  return g_test_run ();
}
