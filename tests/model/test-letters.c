#include "error.h"
#include "letters.h"

static int
index_of (const char *letter)
{
  return adi_letter_index (g_utf8_get_char (letter));
}

static void
test_alphabet (void)
{
  static const char *const alike[][2] = {
    { "á", "A" }, { "É", "E" }, { "ü", "U" }, { "ç", "C" }, { "È", "E" },
    { "ã", "A" }, { "ñ", "Ñ" }, { "ø", "O" }, { "Ł", "L" }, { "ń", "N" },
  };

  for (int i = 0; i < ADI_N_LETTERS; i++)
    g_assert_cmpint (index_of (adi_letter_get_text (i)), ==, i);
  for (gsize i = 0; i < G_N_ELEMENTS (alike); i++)
    g_assert_cmpstr (adi_letter_get_text (index_of (alike[i][0])), ==, alike[i][1]);
  g_assert_cmpint (index_of ("ß"), ==, -1);
  g_assert_cmpint (index_of ("я"), ==, -1);
  g_assert_cmpint (index_of ("5"), ==, -1);
}

static void
test_clean (void)
{
  static const char *const cases[][2] = {
    { "  oso \t\u00a0\u2003polar\r\n", "oso polar" },
    { "nin\u0303o", "niño" },
    { "n\u200b\u0303", "ñ" },
    { "\ufeffga\u00adto\ufe0f\x01", "gato" },
    { "a \u200b b", "a b" },
    { "\u3164", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *clean = adi_letters_clean (cases[i][0], NULL);

    g_assert_cmpstr (clean, ==, cases[i][1]);
  }
}

static void
assert_refused (char *(*parse) (const char *, GError **), const char *text, AdiError code)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *parsed = parse (text, &error);

  g_assert_null (parsed);
  g_assert_error (error, ADI_ERROR, (int) code);
}

static void
test_words (void)
{
  g_autofree char *longest = g_strnfill (ADI_MAX_WORD_CHARS, 'a');
  g_autofree char *too_long = g_strnfill (ADI_MAX_WORD_CHARS + 1, 'a');
  g_autofree char *megabyte = g_strnfill (1 << 20, 'a');
  const char *const good[] = { longest, "1.º de mayo", "¿qué tal?", "yo" };

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++) {
    g_autofree char *word = adi_letters_parse_word (good[i], NULL);

    g_assert_cmpstr (word, ==, good[i]);
  }
  assert_refused (adi_letters_parse_word, " ", ADI_ERROR_EMPTY);
  assert_refused (adi_letters_parse_word, "a 123", ADI_ERROR_TOO_FEW_LETTERS);
  assert_refused (adi_letters_parse_word, too_long, ADI_ERROR_WORD_TOO_LONG);
  assert_refused (adi_letters_parse_word, megabyte, ADI_ERROR_INPUT_TOO_LONG);
  assert_refused (adi_letters_parse_word, "straße", ADI_ERROR_UNREACHABLE_LETTER);
  assert_refused (adi_letters_parse_word, "ni\xf1o", ADI_ERROR_NOT_TEXT);
  assert_refused (adi_letters_parse_name, "\u200b", ADI_ERROR_EMPTY);
  assert_refused (adi_letters_parse_name, "\u2800 \u0301", ADI_ERROR_EMPTY);
  assert_refused (adi_letters_parse_name, longest, ADI_ERROR_NAME_TOO_LONG);
}

static void
test_emoji (void)
{
  static const char *const cases[][2] = {
    { "👩\u200d🏫 ❤\ufe0f\u200d🔥 1\ufe0f\u20e3", "👩\u200d🏫 ❤\ufe0f\u200d🔥 1\ufe0f\u20e3" },
    { "a\u200db\ufe0f 🐶\u200d \u200d🐶", "ab 🐶 🐶" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *name = adi_letters_parse_name (cases[i][0], NULL);

    g_assert_cmpstr (name, ==, cases[i][1]);
  }
}

static void
test_same_spelling (void)
{
  g_assert_true (adi_letters_same_spelling ("¡Más vale, Ñu!", "más vale ñu"));
  g_assert_false (adi_letters_same_spelling ("más vale", "mas vale"));
  g_assert_false (adi_letters_same_spelling ("a ver", "aver"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/letters/alphabet", test_alphabet);
  g_test_add_func ("/letters/clean", test_clean);
  g_test_add_func ("/letters/words", test_words);
  g_test_add_func ("/letters/emoji", test_emoji);
  g_test_add_func ("/letters/same-spelling", test_same_spelling);
  return g_test_run ();
}
