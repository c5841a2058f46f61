#include "deduction-word.h"

#include "candidates.h"
#include "word-language.h"

#define MAX_NAMED_LETTERS 3
#define N_COMMON_LETTERS 16

typedef struct {
  const AdiHangmanView *view;
  const AdiStrategy *strategy;
  const AdiWordCandidates *words;
} Position;

/* The commonest few of a set of @letters. */
static guint32
pick_common (guint32 letters, guint most, const AdiStrategy *strategy)
{
  const char *order = adi_word_language_get (strategy->language)->letters_by_use;
  guint32 picked = 0;

  for (const char *p = order; *p != '\0' && adi_count_bits (picked) < most;
       p = g_utf8_next_char (p))
    picked |= letters & ADI_BIT (adi_letter_index (g_utf8_get_char (p)));
  return picked;
}

guint32
adi_letters_get_common (const AdiStrategy *strategy)
{
  return pick_common (G_MAXUINT32, N_COMMON_LETTERS, strategy);
}

gboolean
adi_letters_shun_vowels (const AdiView *base, guint n_turns)
{
  guint32 known = adi_hangman_view (base)->given;
  gboolean missed = FALSE;

  for (guint i = 0; i < n_turns; i++) {
    int letter = adi_hangman_guess_letter (adi_view_get_turn (base, i)->guess);

    known |= letter >= 0 ? ADI_BIT (letter) : 0;
    missed |= adi_view_get_turn (base, i)->reply == 0;
  }
  return missed && (known & ADI_VOWELS) == 0;
}

guint32
adi_letters_get_long_shots (const AdiView *base, guint n_turns)
{
  const AdiHangmanView *view = adi_hangman_view (base);
  guint64 found = 0;
  guint n_letters = 0;
  guint32 rare = ADI_BIT (ADI_N_LETTERS) - 1;

  for (guint i = 0; i < n_turns; i++)
    found |= adi_view_get_turn (base, i)->reply;
  for (guint i = 0; i < view->length; i++) {
    int letter = adi_letter_index (view->slots[i]);

    n_letters += view->slots[i] == 0 || letter >= 0;
    if (letter >= 0 && (view->given & ADI_BIT (letter)))
      found |= ADI_BIT (i);
  }
  if (2 * adi_count_bits (found) >= n_letters)
    return 0;
  if (adi_letters_shun_vowels (base, n_turns))
    return rare & ~ADI_VOWELS;
  /* A view does not tell the word's language, so a letter must be rare in them all. */
  for (guint i = 0; i < ADI_N_WORD_LANGUAGES; i++)
    rare &= ~adi_letters_get_common (&(AdiStrategy){ .language = adi_word_languages[i].id });
  return rare;
}

/* The turns that tried one of @letters. */
static guint64
find_turns (const Position *position, guint32 letters)
{
  const AdiView *view = &position->view->base;
  guint64 turns = 0;

  for (guint i = 0; i < adi_view_count_turns (view); i++) {
    int letter = adi_hangman_guess_letter (adi_view_get_turn (view, i)->guess);

    if (letter >= 0 && (letters & ADI_BIT (letter)))
      turns |= ADI_BIT (i);
  }
  return turns;
}

static guint64
all_turns (const Position *position)
{
  return ADI_BIT (adi_view_count_turns (&position->view->base)) - 1;
}

/* A hint never leads to a miss, or to a letter that the review would blame. */
static guint32
get_barred (const Position *position)
{
  const AdiView *view = &position->view->base;

  return position->view->tried | position->strategy->absent |
         adi_letters_get_long_shots (view, adi_view_count_turns (view));
}

/* How many of the words that fit would still fit if each of @letters were in just @places. */
static guint
count_supposing (const Position *position, guint32 letters, guint64 places)
{
  AdiHangmanView supposed = *position->view;
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (AdiTurn));
  g_autoptr (AdiWordCandidates) words = NULL;

  g_array_append_vals (turns, supposed.base.turns->data, supposed.base.turns->len);
  for (int letter = 0; letter < ADI_N_LETTERS; letter++) {
    AdiTurn turn = { (char *) adi_letter_get_text (letter), places, places };

    if (letters & ADI_BIT (letter))
      g_array_append_val (turns, turn);
  }
  supposed.base.turns = turns;
  words = adi_candidates_find_words (position->strategy, &supposed.base, turns->len);
  /* When no known word is left, or another word of a phrase is looked up, these are other words. */
  return words->known == position->words->known && words->start == position->words->start
             ? words->count
             : 0;
}

static gboolean
deduce_u (const Position *position, AdiWordDeduction *deduction)
{
  const AdiWordCandidates *words = position->words;
  int q = adi_letter_index ('Q'), u = adi_letter_index ('U');

  if ((get_barred (position) & ADI_BIT (u)) || words->with_letter[u] < words->count)
    return FALSE;
  for (guint i = words->start + 1; i < words->start + words->length; i++) {
    if (position->view->slots[i] == 0 && adi_letter_index (position->view->slots[i - 1]) == q) {
      deduction->reason = ADI_WORD_Q_NEEDS_U;
      deduction->some_of = ADI_BIT (u);
      deduction->turns = find_turns (position, ADI_BIT (q));
      return TRUE;
    }
  }
  return FALSE;
}

/* Whether @ending would show but for one gap, and most words that fit fill it that way. */
static gboolean
is_likely_ending (const Position *position, const char *ending)
{
  const AdiWordCandidates *words = position->words;
  guint length = g_utf8_strlen (ending, -1);
  guint place = words->start + words->length - length;
  guint32 missing = 0;
  guint64 gaps = 0;

  if (length + 2 > words->length)
    return FALSE;
  for (const char *p = ending; *p != '\0'; p = g_utf8_next_char (p), place++) {
    int letter = adi_letter_index (g_utf8_get_char (p));

    if (position->view->slots[place] == 0) {
      missing |= ADI_BIT (letter);
      gaps |= ADI_BIT (place);
    } else if (adi_letter_index (position->view->slots[place]) != letter) {
      return FALSE;
    }
  }
  return __builtin_popcountll (gaps) == 1 && (missing & get_barred (position)) == 0 &&
         2 * count_supposing (position, missing, gaps) > words->count;
}

static gboolean
deduce_ending (const Position *position, AdiWordDeduction *deduction)
{
  const AdiWordLanguage *language = adi_word_language_get (position->strategy->language);

  for (const char *const *ending = language->endings; *ending != NULL; ending++) {
    if (is_likely_ending (position, *ending)) {
      deduction->reason = ADI_WORD_ENDING;
      deduction->ending = *ending;
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
shows_vowel (const Position *position)
{
  for (guint i = 0; i < position->words->length; i++) {
    int letter = adi_letter_index (position->view->slots[position->words->start + i]);

    if (letter >= 0 && (ADI_VOWELS & ADI_BIT (letter)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
deduce_vowels (const Position *position, AdiWordDeduction *deduction)
{
  guint32 untried = ADI_VOWELS & ~position->view->tried;
  guint64 vowel_turns = find_turns (position, ADI_VOWELS);

  if (untried == 0) {
    /* It is news only right after the last vowel. */
    if (vowel_turns <= all_turns (position) / 2)
      return FALSE;
    deduction->reason = ADI_WORD_NO_VOWEL_LEFT;
    deduction->none_of = ADI_VOWELS;
    deduction->turns = vowel_turns;
    return TRUE;
  }
  /* Every word that fits must have one of them in a gap. */
  if ((untried & ~position->strategy->absent) == 0 || count_supposing (position, untried, 0) > 0 ||
      (shows_vowel (position) && position->words->count == 0))
    return FALSE;
  deduction->reason = shows_vowel (position) ? ADI_WORD_ANOTHER_VOWEL : ADI_WORD_NEEDS_VOWEL;
  deduction->some_of = untried;
  return TRUE;
}

/* The one of @letters that most words have, as a set. A list would be tried to its end. */
static guint32
pick_likely (const Position *position, guint32 letters)
{
  const guint *with_letter = position->words->with_letter;
  guint32 best = 0;
  guint most = 0;

  for (int letter = 0; letter < ADI_N_LETTERS; letter++) {
    if ((letters & ~get_barred (position) & ADI_BIT (letter)) && with_letter[letter] > most) {
      best = ADI_BIT (letter);
      most = with_letter[letter];
    }
  }
  return best;
}

static void
deduce_from_count (const Position *position, AdiWordDeduction *deduction)
{
  guint32 useless = 0;

  if (position->words->count == 0) {
    deduction->reason = ADI_WORD_NO_REPEATS;
    deduction->none_of = position->view->tried;
    return;
  }
  /* A letter that one word of a phrase lacks may well be in another. */
  for (int letter = 0; letter < ADI_N_LETTERS && deduction->length == 0; letter++)
    if (position->words->with_letter[letter] == 0)
      useless |= ADI_BIT (letter) & ~position->view->tried;
  /* That a rare letter is missing is no news. */
  useless &= adi_letters_get_common (position->strategy);
  deduction->none_of = pick_common (useless, MAX_NAMED_LETTERS, position->strategy);
  deduction->reason = useless != 0 ? ADI_WORD_USELESS : ADI_WORD_HOW_MANY;
}

AdiWordDeduction
adi_deduce_word (const AdiView *view, const AdiStrategy *strategy)
{
  g_autoptr (AdiWordCandidates) words =
      adi_candidates_find_words (strategy, view, adi_view_count_turns (view));
  Position position = { adi_hangman_view (view), strategy, words };
  AdiWordDeduction deduction = {
    .turns = all_turns (&position),
    .count = words->count,
    .known = words->known,
    .start = words->start,
    .length = words->length < position.view->length ? words->length : 0,
  };

  if (!deduce_u (&position, &deduction) && !deduce_ending (&position, &deduction) &&
      !deduce_vowels (&position, &deduction))
    deduce_from_count (&position, &deduction);
  deduction.likely = pick_likely (&position, deduction.some_of ?: G_MAXUINT32);
  if (deduction.likely == 0)
    deduction.likely = pick_common (deduction.some_of & ~strategy->absent, 1, strategy);
  return deduction;
}
