#include "bulls.h"
#include "candidates.h"
#include "dictionary.h"
#include "game-coach.h"
#include "rounds.h"
#include "word-source-paths.h"
#include "word-sources.h"

static const AdiStrategy spanish = { 0 };

static AdiWordCandidates *
find_words (const AdiStrategy *strategy, const char *secret, const char *moves)
{
  g_autoptr (AdiMatch) match = play_alone (&adi_hangman, secret, moves);

  return adi_candidates_find_words (strategy, view_of (match),
                                    adi_view_count_turns (view_of (match)));
}

static void
test_numbers (void)
{
  static const guint counts[] = { 100, 49, 49, 9, 1 };
  g_autoptr (AdiMatch) match = play_alone (&adi_number, "42", "50,70,40,42");

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    g_assert_cmpuint (adi_candidates_count (&spanish, view_of (match), i), ==, counts[i]);
}

static void
test_codes (void)
{
  g_autoptr (AdiMatch) match = play_alone (&adi_bulls, "0591", "1234,5678,9015,0591");
  const AdiView *view = view_of (match);
  g_autoptr (GArray) all = adi_bulls_list_codes (view, 0);

  g_assert_cmpuint (adi_candidates_count (&spanish, view, 1), ==, 1440);
  for (guint n_turns = 0; n_turns <= adi_view_count_turns (view); n_turns++) {
    g_autoptr (GArray) codes = adi_bulls_list_codes (view, n_turns);
    guint next = 0;

    for (guint i = 0; i < all->len; i++) {
      guint turn = 0;

      while (turn < n_turns && fits_turn (view, turn, adi_codes_get (all, i)))
        turn++;
      if (turn == n_turns)
        g_assert_cmpstr (adi_codes_get (codes, next++), ==, adi_codes_get (all, i));
    }
    g_assert_cmpuint (codes->len, ==, next);
  }
}

/* The packed dictionary against its own words, scored one by one by the rules. */
static void
test_words_match_the_rules (void)
{
  g_autoptr (GPtrArray) words =
      adi_word_sources_gather (&(AdiSourceOptions){ .language = "es" }, NULL);
  g_autoptr (AdiMatch) match = play_alone (&adi_hangman, "caña", "a,e,cama,ñ,l,caña");
  const AdiView *view = view_of (match);
  g_autoptr (AdiWordList) list = adi_word_list_new ();

  for (guint i = 0; i < words->len; i++) {
    const AdiSourceWord *word = words->pdata[i];

    if (word->length == 4)
      g_assert_true (adi_word_list_add (list, &(AdiEntry){ .word = word->text }, NULL));
  }
  for (guint n_turns = 0; n_turns <= adi_view_count_turns (view); n_turns++) {
    g_autoptr (AdiWordCandidates) packed = adi_candidates_find_words (&spanish, view, n_turns);
    g_autoptr (AdiWordCandidates) plain =
        adi_candidates_find_words (&(AdiStrategy){ .known_words = list }, view, n_turns);

    g_assert_true (plain->known && !packed->known);
    g_assert_cmpuint (packed->count, ==, plain->count);
    g_assert_cmpuint (adi_candidates_count (&spanish, view, n_turns), ==, plain->count);
    g_assert_cmpmem (packed->with_letter, sizeof packed->with_letter, plain->with_letter,
                     sizeof plain->with_letter);
  }
}

static void
check_first_example (const char *language, const char *word, const char *moves)
{
  g_autoptr (AdiWordCandidates) found =
      find_words (&(AdiStrategy){ .language = language }, word, moves);

  g_assert_cmpstr (found->examples[0], ==, word);
}

static void
test_examples (void)
{
  check_first_example ("es", "pingüino", "p,i,n,g");
  check_first_example ("es", "araña", "a,r");
  check_first_example ("es", "murciélago", "m,u,r,c");
  check_first_example ("es", "elefantes", "e,l,f,s");
  check_first_example ("en", "elephant", "e,l,p");
}

/* Its letters are known, but the rule that made it does not move accents. */
static void
test_unsure_plural_is_not_shown (void)
{
  g_autoptr (AdiWordCandidates) found = find_words (&spanish, "tiburones", "t,i,b,u,r,o,n");

  g_assert_cmpuint (found->count, ==, 1);
  g_assert_null (found->examples[0]);
}

static void
test_phrase (void)
{
  g_autoptr (AdiWordList) list = list_words ("oso pardo,oso polar,oso-polar,osopolares,ave polar");
  g_autoptr (AdiWordCandidates) part = find_words (&spanish, "oso polar", "o,s");
  g_autoptr (AdiWordCandidates) three = find_words (&spanish, "oso", "");
  g_autoptr (AdiWordCandidates) five = find_words (&spanish, "polar", "");
  g_autoptr (AdiWordCandidates) whole =
      find_words (&(AdiStrategy){ .known_words = list }, "oso polar", "s");
  g_autoptr (AdiMatch) match = play_alone (&adi_hangman, "oso polar 2", "o,s");

  g_assert_cmpuint (part->start, ==, 4);
  g_assert_cmpuint (part->length, ==, 5);
  g_assert_cmpuint (part->with_letter[adi_letter_index ('o')], ==, part->count);
  g_assert_cmpstrv (whole->examples, ((const char *[]){ "oso pardo", "oso polar", NULL }));
  g_assert_cmpuint (adi_candidates_count (&spanish, view_of (match), 0), ==,
                    three->count + five->count);
  g_assert_cmpuint (adi_candidates_count (&spanish, view_of (match), 2), ==, part->count);
}

/* Every word that the dictionary can show, each between two line ends. */
static char *
list_all_examples (const char *language)
{
  GString *all = g_string_new ("\n");
  AdiWordPattern pattern = { 0 };

  while (pattern.length < ADI_MAX_WORD_CHARS) {
    g_auto (GStrv) words = NULL;

    pattern.letters[pattern.length++] = ADI_HIDDEN_LETTER;
    words = adi_dictionary_list (adi_dictionary_get (language), &pattern, G_MAXUINT);
    for (char **word = words; *word != NULL; word++)
      g_string_append_c (g_string_append (all, *word), '\n');
  }
  return g_string_free (all, FALSE);
}

static void
test_no_rude_example (gconstpointer language)
{
  g_autofree char *path = g_strconcat (RESOURCES_PATH "/rude-words/", language, ".txt", NULL);
  g_autofree char *examples = list_all_examples (language);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_nonnull (strstr (examples, "\npiano\n"));
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *rude = g_strconcat ("\n", *line, "\n", NULL);

    rude[strcspn (rude, "*")] = '\0';
    if (strstr (examples, rude) != NULL)
      g_error ("%s would be shown", *line);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/candidates/numbers", test_numbers);
  g_test_add_func ("/candidates/codes", test_codes);
  g_test_add_func ("/candidates/words-match-the-rules", test_words_match_the_rules);
  g_test_add_func ("/candidates/examples", test_examples);
  g_test_add_func ("/candidates/unsure-plural-is-not-shown", test_unsure_plural_is_not_shown);
  g_test_add_func ("/candidates/phrase", test_phrase);
  g_test_add_data_func ("/candidates/no-rude-example/es", "es", test_no_rude_example);
  g_test_add_data_func ("/candidates/no-rude-example/en", "en", test_no_rude_example);
  return g_test_run ();
}
