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

  return g_strdup_printf (_ ("I cannot fit any word here with %s, so try other letters."), letters);
}

static char *
word_likely (const AdiWordDeduction *deduction)
{
  g_autofree char *letters = NULL;

  /* The letters of the only word would give it away. */
  if (deduction->count == 1 || deduction->likely == 0)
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
    return word_likely (deduction);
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

static AdiAdvice *
name_likely (const AdiView *view, const AdiStrategy *context)
{
  AdiWordDeduction deduction = adi_deduce_word (view, context);

  return advise (view, &deduction, word_likely (&deduction));
}

/* A letter to try could cost a chance, so the last step gives one away instead. */
static AdiAdvice *
offer_letter (const AdiView *view, const AdiStrategy *context)
{
  const char *text =
      _ ("Say aloud what you have so far. If you keep asking, I will give you a letter.");

  if (adi_hangman_view (view)->unfound == 0)
    text = _ ("All its letters show now. Copy it with care, accents too.");
  else if (view->hint_step == ADI_N_HINT_STEPS - 1)
    text = _ ("This one is tricky! Ask me once more, and I will give you a letter.");
  return adi_advice_new (g_strdup (text));
}

static AdiAdvice *
present (const AdiView *base, const char *move)
{
  const AdiHangmanView *view = adi_hangman_view (base);

  if (g_str_equal (move, "uncover"))
    return adi_advice_new (
        g_strdup_printf (_ ("Here is a present: %s."), adi_letter_get_text (view->last_given)));
  if (!g_str_equal (move, "clue"))
    return NULL;
  if (view->clue == NULL)
    return adi_advice_new (g_strdup (_ ("Look at the picture. What is it called? Say it slowly.")));
  return adi_advice_new (g_strdup_printf (view->picture != NULL
                                              ? _ ("Look at the picture, and listen: %s")
                                              : _ ("Here is a riddle: %s"),
                                          view->clue));
}

const AdiHintSteps adi_hangman_hints = {
  .rungs = { nudge, deduce, name_likely, offer_letter },
  .present = present,
};
