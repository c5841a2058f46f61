#include "hint-steps.h"

#include "candidates.h"
#include "deduction-word.h"
#include "word-pattern.h"

#include <glib/gi18n.h>

static guint
count_words_of_length (const AdiView *view, guint length)
{
  g_autoptr (GArray) words = adi_word_pattern_split (view, 0);
  guint count = 0;

  for (guint i = 0; i < words->len; i++)
    count += g_array_index (words, AdiWordPattern, i).length == length;
  return count;
}

/* Names a word of a phrase by its length, and spells it out when another is as long. */
static char *
point_at_word (const AdiView *view, guint start, guint length)
{
  const gunichar *slots = adi_hangman_view (view)->slots + start;
  g_autoptr (GString) spelled = g_string_new (NULL);

  if (count_words_of_length (view, length) == 1)
    return g_strdup_printf (
        ngettext ("Look at the word of %u letter.", "Look at the word of %u letters.", length),
        length);
  for (guint i = 0; i < length; i++) {
    g_string_append (spelled, i > 0 ? "\u00A0" : "");
    g_string_append_unichar (spelled, slots[i] != 0 ? g_unichar_toupper (slots[i]) : '_');
  }
  return g_strdup_printf (_ ("Look at the word “%s”."), spelled->str);
}

/* Takes @text, and says first which word of a phrase it is about. */
static AdiAdvice *
advise (const AdiView *view, const AdiWordDeduction *deduction, char *text)
{
  if (deduction->length > 0)
    text = adi_phrase_join (point_at_word (view, deduction->start, deduction->length), text);
  return adi_advice_new (text);
}

static AdiAdvice *
nudge (const AdiView *view, const AdiStrategy *context)
{
  static const char *const nudges[] = {
    [ADI_WORD_Q_NEEDS_U] = N_ ("Look at the Q. Which letter is always by its side?"),
    [ADI_WORD_ENDING] = N_ ("Look at the end. Do you know words that end like that?"),
    [ADI_WORD_NEEDS_VOWEL] =
        N_ ("There are five letters that words can hardly do without. Which ones?"),
    [ADI_WORD_NO_VOWEL_LEFT] =
        N_ ("Look at the letters that you tried. What kind of letter is left?"),
    [ADI_WORD_ANOTHER_VOWEL] = N_ ("Try to split it into syllables. Does each one have its vowel?"),
    [ADI_WORD_USELESS] = N_ ("Try a letter in a gap and say it softly. Does it sound like a word?"),
    [ADI_WORD_HOW_MANY] = N_ ("Think of a word that fits the gaps. Which letters does it have?"),
    [ADI_WORD_NO_REPEATS] = N_ ("Read aloud what you have so far. What does it remind you of?"),
  };
  AdiWordDeduction deduction = adi_deduce_word (view, context);

  return advise (view, &deduction, g_strdup (_ (nudges[deduction.reason])));
}

static char *
word_count (const AdiWordDeduction *deduction)
{
  guint count = deduction->count;

  if (deduction->known)
    return g_strdup_printf (
        ngettext ("In this list, %u word fits.", "In this list, %u words fit.", count), count);
  return g_strdup_printf (
      ngettext ("I know %u word that fits.", "I know %u words that fit.", count), count);
}

static char *
word_vowels (const AdiWordDeduction *deduction)
{
  g_autofree char *vowels = adi_phrase_letters (deduction->some_of);
  char *untried =
      g_strdup_printf (ngettext ("You have only %s left to try.", "You have not tried %s.",
                                 __builtin_popcount (deduction->some_of)),
                       vowels);

  if (deduction->reason == ADI_WORD_NEEDS_VOWEL)
    return adi_phrase_join (g_strdup (_ ("Almost every word has a vowel, and none shows yet.")),
                            untried);
  return adi_phrase_join (g_strdup (_ ("Every word that I can fit here has another vowel.")),
                          untried);
}

static char *
word_useless (const AdiWordDeduction *deduction)
{
  g_autofree char *letters = adi_phrase_letters (deduction->none_of);

  return adi_phrase_join (
      word_count (deduction),
      g_strdup_printf (_ ("I cannot make any with %s, so try other letters."), letters));
}

static char *
word_likely (const AdiWordDeduction *deduction)
{
  g_autofree char *letters = NULL;

  /* The letters of the only word would give it away. */
  if (deduction->count == 1)
    return g_strdup (_ ("Read it slowly: which sounds are missing?"));
  letters = adi_phrase_letters (deduction->likely);
  return g_strdup_printf (ngettext ("The likeliest letter is %s.", "The likeliest letters are %s.",
                                    __builtin_popcount (deduction->likely)),
                          letters);
}

static char *
word_deduction (const AdiWordDeduction *deduction)
{
  switch (deduction->reason) {
  case ADI_WORD_Q_NEEDS_U:
    return g_strdup (_ ("After a Q there is almost always a U, and this Q has a gap after it."));
  case ADI_WORD_ENDING:
    return g_strdup_printf (
        _ ("Many words end in “-%s”, and that ending fits here. Which of its letters is missing?"),
        deduction->ending);
  case ADI_WORD_NEEDS_VOWEL:
  case ADI_WORD_ANOTHER_VOWEL:
    return word_vowels (deduction);
  case ADI_WORD_NO_VOWEL_LEFT:
    return g_strdup (_ ("You have tried all five vowels, so every gap hides a consonant."));
  case ADI_WORD_USELESS:
    return word_useless (deduction);
  case ADI_WORD_HOW_MANY:
    return adi_phrase_join (word_count (deduction), word_likely (deduction));
  default:
    return g_strdup (_ ("This one is new to me! But a right letter shows in all its places, so the "
                        "gaps hide only letters that you have not tried."));
  }
}

static AdiAdvice *
deduce (const AdiView *view, const AdiStrategy *context)
{
  AdiWordDeduction deduction = adi_deduce_word (view, context);
  AdiAdvice *advice = advise (view, &deduction, word_deduction (&deduction));

  for (guint turn = 0; turn < adi_view_count_turns (view); turn++)
    if (deduction.turns >> turn & 1)
      adi_advice_cite (advice, turn);
  return advice;
}

static char *
recommend (const AdiView *view, const AdiStrategy *context, const char *guess)
{
  g_autoptr (AdiWordCandidates) words =
      adi_candidates_find_words (context, view, adi_view_count_turns (view));
  guint with_letter = words->with_letter[adi_hangman_guess_letter (guess)];

  /* The counts are of one word, but the guess is chosen for the whole phrase. */
  if (words->length < adi_hangman_view (view)->length)
    return g_strdup_printf (_ ("Try %s. It fits well in these gaps."), guess);
  if (with_letter == 0)
    return g_strdup_printf (_ ("Try %s. It often goes well with the letters that you have."),
                            guess);
  if (words->count == 1)
    return g_strdup_printf (_ ("Try %s. It is in the only word that I can fit here."), guess);
  if (with_letter == words->count)
    return g_strdup_printf (_ ("Try %s. It is in every word that I can fit here."), guess);
  return g_strdup_printf (_ ("Try %s. It is in %u of the %u words that I can fit here."), guess,
                          with_letter, words->count);
}

const AdiHintSteps adi_hangman_hints = { nudge, deduce, recommend };
