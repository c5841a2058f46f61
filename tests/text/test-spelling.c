#include "spelling-text.h"
#include "vocabulary.h"

static void
test_verdicts (void)
{
  /* The word, what was written, and the rules: "" when it is right and NULL for another word. */
  static const char *const cases[][4] = {
    { "volcán", "VOLCÁN", "" },
    { "Hogar, dulce hogar", "hogar dulce hogar", "" },
    { "volcán", "bolcan", "b-v tilde" },
    { "hervir", "erbir", "b-v h" },
    { "víbora", "bibora", "b-v tilde" },
    { "pingüino", "pinguino", "dieresis" },
    { "guitarra", "güitarra", "dieresis" },
    { "guitarra", "gitara", "g-j r-rr" },
    { "campo", "canpo", "m-n" },
    { "envase", "embase", "b-v m-n" },
    { "casa", "kasa", "c-qu-k" },
    { "queso", "keso", "c-qu-k" },
    { "queso", "qezo", "c-s-z c-qu-k" },
    { "ratón", "rratón", "r-rr" },
    { "perro", "pero", "r-rr" },
    { "niño", "nino", "enie" },
    { "niño", "ninio", "enie" },
    { "yo", "llo", "ll-y" },
    { "rey", "rei", "ll-y" },
    { "vaca", "baca", "b-v" },
    { "hola", "ola", "h" },
    { "ahora", "haora", "h" },
    { "huevo", "güevo", "h" },
    { "caza", "casa", "c-s-z" },
    { "papá", "papa", "tilde" },
    { "árbol", "arból", "tilde" },
    { "jirafa", "girafa", "g-j" },
    { "jabón", "gabón", "g-j" },
    { "chocolate", "cocolate", "other" },
    { "elefante", "elefnate", "other" },
    { "murciélago", "mursiegalo", "c-s-z tilde other" },
    { "Costa Rica", "costarica", "other" },
    { "gato", "pato", NULL },
    { "gato", "gata", NULL },
    { "gato", "gatos", NULL },
    { "hijo", "higo", NULL },
    { "cama", "cana", NULL },
    { "pollo", "polo", NULL },
    { "volcán", "montaña", NULL },
    { "volcán", "xqwzk", NULL },
    { "sol", "", NULL },
    { "sol", "solsolsolsolsolsolsolsolsolsolsolsolsolsol", NULL },
    { "very", "bery", "other", "en" },
    { "house", "housé", "other", "en" },
    { "sea", "see", "other", "en" },
    { "hair", "air", NULL, "en" },
    { "vest", "best", NULL, "en" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    AdiSpelling spelling = adi_spelling_check (cases[i][0], cases[i][1], cases[i][3]);
    g_autofree char *rules = adi_spelling_list_rules (&spelling);

    g_test_message ("%s", cases[i][1]);
    g_assert_cmpstr (spelling.verdict >= ADI_WRITTEN_ANOTHER_WORD ? NULL : rules, ==, cases[i][2]);
    g_assert_cmpint (spelling.verdict == ADI_WRITTEN_MISSPELT, ==, spelling.n_mistakes > 0);
  }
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
    { "sonrisa", "sonrrisa", "Here we write R. RR goes only between two vowels." },
    { "examen", "exámen", "This A takes no accent mark." },
    { "quién", "quien", "Here we write É." },
    { "cómo", "como", "Here we write Ó." },
    { "fácilmente", "facilmente", "Here we write Á." },
    { "a veces", "aveces", "A space goes here: a new word starts." },
  };
  static const char *const accents[][3] = {
    { "búho", "buho", "sounds apart" }, { "maíz", "maiz", "sounds apart" },
    { "día", "dia", "sounds apart" },   { "aquí", "aqui", "its last" },
    { "león", "leon", "its last" },     { "camión", "camion", "its last" },
    { "lápiz", "lapiz", "next-to" },    { "césped", "cesped", "next-to" },
    { "héroe", "heroe", "third" },      { "murciélago", "murcielago", "third" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    AdiSpelling spelling = adi_spelling_check (cases[i][0], cases[i][1], "es");
    g_autofree char *tips = adi_text_spelling_tips (cases[i][0], cases[i][1], &spelling);

    g_assert_cmpstr (tips, ==, cases[i][2]);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (accents); i++) {
    AdiSpelling spelling = adi_spelling_check (accents[i][0], accents[i][1], "es");
    g_autofree char *tip = adi_text_spelling_tips (accents[i][0], accents[i][1], &spelling);

    g_assert_nonnull (strstr (tip, accents[i][2]));
  }
}

/* Putting the word's letters in each mistake's place must give the word back. */
static void
assert_mends (const char *word, const char *written, const AdiSpelling *spelling)
{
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
    g_assert_cmpint (g_utf8_strlen (tip, -1), <, 130);
  }
  g_assert_true (adi_letters_same_spelling (mended->str, word));
}

static GPtrArray *
read_words (const char *language)
{
  g_auto (GStrv) rows = adi_vocabulary_read_built_in_lists (language, NULL);
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; rows[i] != NULL; i++)
    g_ptr_array_add (words, g_utf8_strdown (rows[i], (gssize) strcspn (rows[i], "\t")));
  return words;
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
    { "é", "e", "tilde" },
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
      rules = adi_spelling_list_rules (&spelling);
      if (!g_str_equal (rules, slips[i][2]))
        g_error ("“%s” for “%s” breaks “%s”", written, word, rules);
      assert_mends (word, written, &spelling);
      seen |= spelling.rules;
    }
  }
  g_assert_cmphex (seen, ==, (1U << ADI_SPELLING_OTHER) - 1 - (1U << ADI_SPELLING_X_S));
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
    assert_mends (words->pdata[w], written, &spelling);
  }
  g_assert_cmpuint (misspelt, >, 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/spelling/verdicts", test_verdicts);
  g_test_add_func ("/spelling/tips", test_tips);
  g_test_add_func ("/spelling/every-spanish-word", test_every_spanish_word);
  g_test_add_func ("/spelling/every-english-word", test_every_english_word);
  return g_test_run ();
}
