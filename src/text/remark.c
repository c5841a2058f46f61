#include "coach-phrases.h"

#include "game-coach.h"
#include "game-text.h"

#include <glib/gi18n.h>

static char *
word_digit_count (guint attempt, guint wanted, guint found)
{
  char *had = g_strdup_printf (ngettext ("Attempt %u had %s digit of the code,",
                                         "Attempt %u had %s digits of the code,", wanted),
                               attempt, adi_phrase_digit_count (wanted));

  if (found == 0)
    return adi_phrase_join (had, g_strdup (_ ("and this time you used none of its digits.")));
  return adi_phrase_join (
      had, g_strdup_printf (found < wanted ? _ ("and this time you used only %s of its digits.")
                                           : _ ("but this time you used %s of its digits."),
                            adi_phrase_digit_count (found)));
}

static char *
word_bull_count (guint attempt, guint wanted, guint found)
{
  char *had = g_strdup_printf (
      ngettext ("Attempt %u had %u bull,", "Attempt %u had %u bulls,", wanted), attempt, wanted);

  if (found == 0)
    return adi_phrase_join (had,
                            g_strdup (_ ("and this time you left none of its digits in place.")));
  return adi_phrase_join (
      had,
      g_strdup_printf (found < wanted ? _ ("and this time you left only %s of its digits in place.")
                                      : _ ("but this time you left %s of its digits in place."),
                       adi_phrase_digit_count (found)));
}

static char *
word_oversight (const AdiView *view, const AdiOversight *oversight, const char *guess)
{
  const AdiTurn *earlier = adi_view_get_turn (view, oversight->turn);
  g_autofree char *reply = adi_text_reply (view, earlier->guess, earlier->reply);
  guint attempt = oversight->turn + 1;

  switch (oversight->kind) {
  case ADI_OVERSIGHT_REPEATED:
    return g_strdup_printf (
        _ ("You already tried %s in attempt %u. A new code will tell you more."), guess, attempt);
  case ADI_OVERSIGHT_ABSENT_DIGIT:
    return g_strdup_printf (
        _ ("Look at attempt %u: it had no bulls and no cows, so %u is not in the code."), attempt,
        oversight->symbol);
  case ADI_OVERSIGHT_SAME_PLACE:
    return g_strdup_printf (
        _ ("Look at attempt %u: it had no bulls, so %u does not go in that place."), attempt,
        oversight->symbol);
  case ADI_OVERSIGHT_OUT_OF_RANGE:
    if (g_str_equal (guess, earlier->guess))
      return g_strdup_printf (_ ("Remember: %s was already tried, and it was %s."), guess, reply);
    return g_strdup_printf (_ ("Remember: %s was already %s, so it could not be %s."),
                            earlier->guess, reply, guess);
  case ADI_OVERSIGHT_WORD_LENGTH:
    return g_strdup_printf (_ ("Count the letters: the secret has %u, and “%s” has %u."),
                            oversight->wanted, guess, oversight->found);
  case ADI_OVERSIGHT_ABSENT_LETTER:
    return g_strdup_printf (_ ("Remember: %s is not in the word, so it could not be “%s”."),
                            earlier->guess, guess);
  case ADI_OVERSIGHT_LETTER_PLACES:
    return g_strdup_printf (_ ("Look at where %s goes. In “%s” it is not just there."),
                            earlier->guess, guess);
  case ADI_OVERSIGHT_DIGIT_COUNT:
    return word_digit_count (attempt, oversight->wanted, oversight->found);
  default:
    return word_bull_count (attempt, oversight->wanted, oversight->found);
  }
}

static AdiAdvice *
remind (const AdiView *view, guint turn, const AdiOversight *oversight)
{
  AdiAdvice *advice =
      adi_advice_new (word_oversight (view, oversight, adi_view_get_turn (view, turn)->guess));

  if (oversight->kind != ADI_OVERSIGHT_WORD_LENGTH)
    adi_advice_cite (advice, oversight->turn);
  return advice;
}

static const char *
word_better_way (AdiTip tip)
{
  if (tip == ADI_TIP_HALVE)
    return _ ("Little by little takes very long! Jump to the middle of the numbers that are left: "
              "it rules out half.");
  if (tip == ADI_TIP_LEAVE_EVEN)
    return _ ("This rival makes no mistakes. Try to leave it an even number of choices.");
  if (tip == ADI_TIP_THINK_OF_WORDS)
    return _ ("There are many gaps still. Find some letters before you try another word.");
  if (tip == ADI_TIP_VOWELS_FIRST)
    return _ ("Try a vowel: A, E, I, O or U. Almost every word has some.");
  return _ (
      "Few words have that letter. Start with the vowels, and with letters that you see a lot.");
}

/* The owl steps in at the second fault in a row, and then at every third, so as not to nag. */
static gboolean
is_time_to_step_in (const AdiMatch *match, guint seat, guint turn)
{
  guint before = 0;

  while (turn-- > 0) {
    if (!adi_coach_is_own_turn (match, seat, turn))
      continue;
    if (!adi_merit_is_fault (adi_coach_judge (match, seat, turn).merit))
      break;
    before++;
  }
  return before % 3 == 1;
}

AdiAdvice *
adi_text_remark (const AdiMatch *match, guint seat)
{
  const AdiView *view = adi_match_get_view (match, seat);
  guint turn = adi_view_count_turns (view) - 1;
  AdiJudgement judgement;
  AdiAdvice *praise;

  if (adi_view_count_turns (view) == 0 || view->person_holds_secret ||
      !adi_coach_is_own_turn (match, seat, turn))
    return NULL;
  judgement = adi_coach_judge (match, seat, turn);
  if (judgement.oversight.kind != ADI_OVERSIGHT_NONE)
    return remind (view, turn, &judgement.oversight);
  if (judgement.merit == ADI_MERIT_WEAK && is_time_to_step_in (match, seat, turn))
    return adi_advice_new (g_strdup (word_better_way (judgement.lesson.tip)));
  if (judgement.merit != ADI_MERIT_EXPLORES)
    return NULL;
  praise = adi_advice_new (g_strdup (_ ("Good exploring! New digits tell you new things.")));
  praise->praise = TRUE;
  return praise;
}
