#include "thought-text.h"

#include "candidates.h"
#include "coach-phrases.h"
#include "game-text.h"
#include "number.h"

#include <glib/gi18n.h>

#define MAX_EXPLAINED 3
/* With more words than this, an example says little of what the computer has in mind. */
#define MAX_WORDS_FOR_EXAMPLE 30

char *
adi_text_invitation (const AdiGame *game, AdiLevel level)
{
  if (game == &adi_bulls)
    return g_strdup_printf (
        _ ("Think of a code of %u different digits, and write it down.\nDo not tell me!"),
        adi_bulls_count_digits (level));
  if (game == &adi_number)
    return g_strdup_printf (_ ("Think of a number from 1 to %d.\nDo not tell me!"),
                            adi_number_get_max (level));
  return g_strdup (_ ("Think of a word, and write it down.\nDo not tell me!"));
}

static char *
think_of_numbers (const AdiNumberView *view)
{
  int guess = adi_number_get_value (view->base.pending_guess);

  if (view->low == view->high)
    return g_strdup (_ ("Only one number is left. I think I have it!"));
  if (view->high == view->low + 1)
    return g_strdup_printf (_ ("It is %d or %d. I will try my luck!"), view->low, view->high);
  if (ABS (2 * guess - view->low - view->high) <= 1)
    return g_strdup_printf (_ ("It can be from %d to %d. I try the middle one, to rule out half."),
                            view->low, view->high);
  return g_strdup_printf (_ ("It can be from %d to %d. I try one of those."), view->low,
                          view->high);
}

static gboolean
lists_code (const GArray *codes, const char *code)
{
  for (guint i = 0; i < codes->len; i++)
    if (g_str_equal (g_array_index (codes, AdiCode, i).text, code))
      return TRUE;
  return FALSE;
}

static char *
think_of_codes (const AdiView *view)
{
  guint n_turns = adi_view_count_turns (view);
  g_autoptr (GArray) codes = adi_candidates_list_codes (view, n_turns);

  if (n_turns == 0)
    return g_strdup_printf (_ ("There are %u possible codes. Any of them is a good start."),
                            codes->len);
  if (!lists_code (codes, view->pending_guess))
    return g_strdup_printf (
        ngettext ("%u code is left. This is not it, but I want to hear your reply.",
                  "%u codes are left. This is not one of them, but your reply will help me tell "
                  "them apart.",
                  codes->len),
        codes->len);
  if (codes->len == 1)
    return g_strdup (_ ("Only one code fits all your replies. I think I have it!"));
  return g_strdup_printf (_ ("%u codes fit all your replies. I try one of them."), codes->len);
}

static char *
think_of_words (const AdiView *view, const AdiStrategy *strategy)
{
  g_autoptr (AdiWordCandidates) words =
      adi_candidates_find_words (strategy, view, adi_view_count_turns (view));
  const char *letter = view->pending_guess, *example = words->examples[0];
  guint with_letter = words->with_letter[adi_hangman_guess_letter (letter)];
  char *reason;

  if (with_letter == 0)
    return g_strdup (
        _ ("It may be a word that I do not know. I try a letter that goes well with the others."));
  if (words->count == 1 && example != NULL)
    return g_strdup_printf (_ ("I know just one word that fits: “%s”."), example);
  if (words->count == 1)
    return g_strdup (_ ("I know just one word that fits."));

  if (with_letter == words->count)
    reason = g_strdup_printf (_ ("I know %u words that fit, and all of them have %s."),
                              words->count, letter);
  else
    reason = g_strdup_printf (ngettext ("I know %u words that fit, and %u of them has %s.",
                                        "I know %u words that fit, and %u of them have %s.",
                                        with_letter),
                              words->count, with_letter, letter);
  if (example == NULL || words->count > MAX_WORDS_FOR_EXAMPLE)
    return reason;
  return adi_phrase_join (reason, g_strdup_printf (_ ("Could it be “%s”?"), example));
}

char *
adi_text_thought (const AdiView *view, const AdiStrategy *strategy)
{
  if (view->game == &adi_number)
    return think_of_numbers (adi_number_view (view));
  return view->game == &adi_bulls ? think_of_codes (view) : think_of_words (view, strategy);
}

char *
adi_text_question (const AdiView *view)
{
  if (view->game == &adi_hangman)
    return g_strdup_printf (_ ("Does it have %s?"), view->pending_guess);
  if (view->game == &adi_bulls)
    return g_strdup_printf (C_ ("a code", "Is it %s?"), view->pending_guess);
  return g_strdup_printf (C_ ("a number", "Is it %s?"), view->pending_guess);
}

const char *
adi_text_secret_request (const AdiView *view)
{
  if (view->game == &adi_hangman && view->contradiction)
    return _ ("Oops! I tried every letter and there are still gaps. What was your word?");
  if (view->game == &adi_hangman)
    return _ ("I have run out of chances! What was your word?");
  if (view->game == &adi_bulls)
    return _ ("Oops! Your replies contradict each other: no code fits them all. Tell me yours, and "
              "we will check.");
  return _ ("Oops! Your replies contradict each other: no number fits them all. Tell me yours, and "
            "we will check.");
}

gboolean
adi_holder_has_won (const AdiView *view)
{
  return view->status == ADI_STATUS_LOST && !view->contradiction;
}

const char *
adi_text_verdict_title (const AdiView *view)
{
  return adi_holder_has_won (view) ? _ ("Congratulations!") : _ ("Game over");
}

static char *
correct_letter (const AdiTurn *turn)
{
  g_autofree char *places = NULL;

  if (turn->truth == 0)
    return g_strdup_printf (_ ("You said that it has %s, but it does not."), turn->guess);
  places = adi_phrase_places (turn->truth);
  return adi_phrase_join (
      g_strdup_printf (turn->reply == 0 ? _ ("You said that it has no %s.")
                                        : _ ("%s was not where you said."),
                       turn->guess),
      g_strdup_printf (ngettext ("It goes in place %s.", "It goes in places %s.",
                                 __builtin_popcountll (turn->truth)),
                       places));
}

static char *
correct_turn (const AdiView *view, guint index)
{
  const AdiTurn *turn = adi_view_get_turn (view, index);
  g_autofree char *said = NULL;
  g_autofree char *truth = NULL;

  if (view->game == &adi_hangman)
    return correct_letter (turn);
  said = adi_text_reply (view, turn->guess, turn->reply);
  truth = adi_text_reply (view, turn->guess, turn->truth);
  return g_strdup_printf (_ ("In attempt %u (%s) you said “%s”, but it was “%s”."), index + 1,
                          turn->guess, said, truth);
}

static char *
word_outcome (const AdiView *view)
{
  g_autofree char *attempts = adi_text_attempts (adi_view_count_turns (view));

  if (view->status == ADI_STATUS_WON && view->game == &adi_hangman)
    return g_strdup (_ ("I completed your word! Thanks for playing with me."));
  if (view->status == ADI_STATUS_WON)
    return g_strdup_printf (_ ("It is %s! I found it in %s."), view->secret, attempts);
  if (view->contradiction && view->secret != NULL)
    return g_strdup_printf (_ ("So it was “%s”. Anyone can slip!"), view->secret);
  if (adi_holder_has_won (view))
    return g_strdup_printf (_ ("You beat me with “%s”, and all your replies were right."),
                            view->secret);
  return g_strdup (_ ("Let us stop here. Another time I will find it!"));
}

AdiAdvice *
adi_text_verdict (const AdiView *view)
{
  AdiAdvice *advice = adi_advice_new (NULL);
  g_autofree char *outcome = word_outcome (view);
  GString *text = g_string_new (outcome);

  for (guint i = 0; i < adi_view_count_turns (view); i++) {
    g_autofree char *correction = NULL;

    if (adi_view_get_turn (view, i)->truth == adi_view_get_turn (view, i)->reply)
      continue;
    adi_advice_cite (advice, i);
    if (advice->turns->len <= MAX_EXPLAINED) {
      correction = correct_turn (view, i);
      g_string_append_printf (text, "\n%s", correction);
    }
  }
  advice->text = g_string_free (text, FALSE);
  return advice;
}
