#include "deduction-word.h"
#include "rounds.h"

#define WORDS                                                                                           \
  "queso,quena,quita,buque,parque,bosque,canción,estación,oración,lección,camión,pintado,pescado," \
  "helado,pelota,maleta,paleta,cometa,gato,pato,rata,sol,mar,pan,rey,pony,murciélago,ñandú,año "    \
  "nuevo,mil flores,gym"

static guint32
letters_in_gaps (const AdiHangmanView *view, const char *word)
{
  guint32 letters = 0;

  for (guint i = 0; i < view->length; i++, word = g_utf8_next_char (word))
    if (view->slots[i] == 0)
      letters |= 1U << adi_letter_index (g_utf8_get_char (word));
  return letters;
}

/* Whether @word has the secret's blanks, and gives the replies of @turns. */
static gboolean
fits (const AdiView *view, guint64 turns, const char *word)
{
  g_autoptr (AdiMatch) blank = play_alone (&adi_hangman, word, "");
  const AdiHangmanView *shape = adi_hangman_view (view_of (blank));
  guint64 letters = adi_hangman_view (view)->unfound;

  for (guint i = 0; i < adi_view_count_turns (view); i++) {
    letters |= adi_view_get_turn (view, i)->reply;
    if ((turns >> i & 1) && !fits_turn (view, i, word))
      return FALSE;
  }
  return shape->length == adi_hangman_view (view)->length && shape->unfound == letters;
}

static void
check_claim (const AdiView *view, const AdiWordList *list, const AdiWordDeduction *deduction)
{
  guint possible = 0, with_ending = 0;

  for (guint i = 0; i < adi_word_list_get_size (list); i++) {
    const char *word = adi_word_list_get (list, i)->word;
    guint32 letters;

    if (!fits (view, deduction->turns, word))
      continue;
    letters = letters_in_gaps (adi_hangman_view (view), word);
    g_assert_cmphex (letters & deduction->none_of, ==, 0);
    g_assert_true (deduction->some_of == 0 || (letters & deduction->some_of) != 0);
    possible += fits (view, G_MAXUINT64, word);
    with_ending += deduction->ending != NULL && g_str_has_suffix (word, deduction->ending);
  }
  g_assert_cmpuint (deduction->count, ==, possible);
  g_assert_true (deduction->ending == NULL || 2 * with_ending > possible);
}

static guint
check_round (const char *secret, const AdiStrategy *context, GRand *rand)
{
  g_autoptr (AdiMatch) match = play_alone (&adi_hangman, secret, "");
  const AdiView *view = view_of (match);
  guint reasons = 0;

  while (!adi_match_is_over (match)) {
    AdiWordDeduction deduction = adi_deduce_word (view, context);
    guint32 wanted = ~adi_hangman_view (view)->tried;
    int letter;

    check_claim (view, context->known_words, &deduction);
    reasons |= 1U << deduction.reason;
    if (g_rand_int_range (rand, 0, 3) > 0)
      wanted &= ADI_VOWELS | letters_in_gaps (adi_hangman_view (view), secret);
    do
      letter = g_rand_int_range (rand, 0, ADI_N_LETTERS);
    while ((wanted >> letter & 1) == 0);
    guess (match, adi_letter_get_text (letter));
  }
  return reasons;
}

static void
test_claims_hold_of_every_word_that_fits (void)
{
  g_autoptr (AdiWordList) list = list_words (WORDS);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  AdiStrategy context = { .known_words = list };
  guint size = adi_word_list_get_size (list), reasons = 0;
  guint expected = (1U << ADI_WORD_HOW_MANY) - 1;

  for (guint i = 0; i < 4 * size; i++)
    reasons |= check_round (adi_word_list_get (list, i % size)->word, &context, rand);
  g_assert_cmphex (reasons & expected, ==, expected);
}

static AdiWordDeduction
deduce (const char *secret, const char *moves, const char *language)
{
  g_autoptr (AdiMatch) match = play_alone (&adi_hangman, secret, moves);

  return adi_deduce_word (view_of (match), &(AdiStrategy){ .language = language });
}

static void
test_dictionary (void)
{
  g_assert_cmpint (deduce ("queso", "q", "es").reason, ==, ADI_WORD_Q_NEEDS_U);
  g_assert_cmpstr (deduce ("estación", "o,n,i,a", "es").ending, ==, "ción");
  g_assert_cmpstr (deduce ("walking", "i,n", "en").ending, ==, "ing");
  g_assert_cmpint (deduce ("xkzwq", "x,k,z,a,e,i,o,u,w", "es").reason, ==, ADI_WORD_NO_REPEATS);
  g_assert_cmpuint (deduce ("el elefante", "", "es").start, ==, 3);
}

static void
test_rare_letters_are_no_news (void)
{
  AdiWordDeduction deduction = deduce ("camino", "a,e,o", "es");

  g_assert_cmpint (deduction.reason, ==, ADI_WORD_HOW_MANY);
  g_assert_cmpint (__builtin_popcount (deduction.likely), ==, 1);
  g_assert_cmphex (deduction.likely & ~adi_letters_get_common (&(AdiStrategy){ 0 }), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deduction/word/proved", test_claims_hold_of_every_word_that_fits);
  g_test_add_func ("/deduction/word/dictionary", test_dictionary);
  g_test_add_func ("/deduction/word/rare-letters", test_rare_letters_are_no_news);
  return g_test_run ();
}
