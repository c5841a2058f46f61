#include "hint-steps.h"

#include "candidates.h"
#include "deduction-code.h"
#include "game-coach.h"
#include "notebook.h"

#include <glib/gi18n.h>

static guint
count (guint digits)
{
  return __builtin_popcount (digits);
}

static AdiAdvice *
cite (const AdiCodeDeduction *deduction, char *text)
{
  AdiAdvice *advice = adi_advice_new (text);

  g_array_append_vals (advice->turns, deduction->turns, deduction->n_turns);
  return advice;
}

static char *
word_nudge (const AdiCodeDeduction *deduction)
{
  g_autofree char *attempts = NULL;

  if (deduction->n_turns == 0)
    return g_strdup (_ ("You cannot go wrong with the first attempt. Pick any different digits!"));
  attempts = adi_phrase_attempts (deduction->turns, deduction->n_turns);
  if (deduction->corrects)
    return g_strdup_printf (
        ngettext ("Check your notebook against attempt %s. Is every mark right?",
                  "Check your notebook against attempts %s. Is every mark right?",
                  deduction->n_turns),
        attempts);

  switch (deduction->reason) {
  case ADI_CODE_SWAPPED_DIGIT:
  case ADI_CODE_SWAPPED_PLACE:
    return g_strdup_printf (_ ("Attempts %s are very much alike. What changed?"), attempts);
  case ADI_CODE_PAIR_HAS_ALL:
  case ADI_CODE_LEFTOVERS_IN:
    return g_strdup_printf (_ ("Add up the animals of attempts %s. How many are missing?"),
                            attempts);
  default:
    return g_strdup_printf (
        ngettext ("Take a good look at attempt %s. What does its reply tell you?",
                  "Look at attempts %s together. What do they tell you?", deduction->n_turns),
        attempts);
  }
}

static AdiAdvice *
nudge (const AdiView *view, const AdiStrategy *context)
{
  AdiCodeDeduction deduction = adi_deduce_code (view);

  return cite (&deduction, word_nudge (&deduction));
}

/* A deduction's parts as words. Those that it lacks are NULL. */
typedef struct {
  const AdiCodeDeduction *deduction;
  guint subject; /* From 1. */
  const char *attempts;
  const char *in;
  const char *out;
  const char *known;
  const char *place;
} Parts;

static char *
word_one_attempt (const Parts *parts)
{
  const AdiClaim *claim = &parts->deduction->claim;

  switch (parts->deduction->reason) {
  case ADI_CODE_NONE_IN:
    return g_strdup_printf (_ ("In attempt %u there were no bulls and no cows, so cross out %s."),
                            parts->subject, parts->out);
  case ADI_CODE_ALL_IN:
    return g_strdup_printf (_ ("In attempt %u every digit got an animal. You have them all! Circle "
                               "%s, and change their order."),
                            parts->subject, parts->in);
  case ADI_CODE_NO_BULLS:
    return g_strdup_printf (_ ("In attempt %u there were no bulls, so none of its digits goes "
                               "where you put it. Cross each one out in that place."),
                            parts->subject);
  case ADI_CODE_NO_COWS:
    return g_strdup_printf (_ ("In attempt %u there were no cows. If you use one of its digits "
                               "again, leave it in the same place."),
                            parts->subject);
  default:
    return g_strdup_printf (ngettext ("Each bull or cow is a digit of the code. In attempt %1$u "
                                      "you found %2$s: keep %2$s digit and change the others.",
                                      "Each bull or cow is a digit of the code. In attempt %1$u "
                                      "you found %2$s: keep %2$s digits and change the others.",
                                      claim->n_among),
                            parts->subject, adi_phrase_digit_count (claim->n_among));
  }
}

static char *
word_two_attempts (const Parts *parts)
{
  switch (parts->deduction->reason) {
  case ADI_CODE_SWAPPED_DIGIT:
    return g_strdup_printf (_ ("Compare attempts %1$s: with %2$s instead of %3$s there is one more "
                               "animal. Circle %2$s and cross out %3$s."),
                            parts->attempts, parts->in, parts->out);
  case ADI_CODE_SWAPPED_PLACE:
    return g_strdup_printf (_ ("Compare attempts %1$s: one digit changes, and with %2$s there is "
                               "one more bull. So %2$s goes %3$s: circle it there."),
                            parts->attempts, parts->in, parts->place);
  case ADI_CODE_PAIR_HAS_ALL:
    return g_strdup_printf (
        _ ("Attempts %s share no digit, and between them they have all the animals. Cross out %s."),
        parts->attempts, parts->out);
  default:
    return g_strdup_printf (ngettext ("Attempts %s share no digit, and together they lack %u "
                                      "animal. Only %s is left: circle it.",
                                      "Attempts %s share no digit, and together they lack %u "
                                      "animals. Only %s are left: circle them.",
                                      count (parts->deduction->claim.in)),
                            parts->attempts, count (parts->deduction->claim.in), parts->in);
  }
}

static char *
word_known_digits (const Parts *parts)
{
  const AdiCodeDeduction *deduction = parts->deduction;
  guint n_known = count (deduction->known);

  if (deduction->reason == ADI_CODE_REST_IN)
    return adi_phrase_join (
        g_strdup_printf (ngettext ("You know that %s is not in the code.",
                                   "You know that %s are not in the code.", n_known),
                         parts->known),
        g_strdup_printf (ngettext ("So the animal of attempt %u is %s: circle it.",
                                   "So the animals of attempt %u are %s: circle them.",
                                   count (deduction->claim.in)),
                         parts->subject, parts->in));
  if (deduction->reason == ADI_CODE_REST_OUT)
    return g_strdup_printf (ngettext ("You know that %s is in the code, and it is the only animal "
                                      "of attempt %u. Cross out %s.",
                                      "You know that %s are in the code, and they are all the "
                                      "animals of attempt %u. Cross out %s.",
                                      n_known),
                            parts->known, parts->subject, parts->out);
  return g_strdup_printf (
      _ ("You know that %s is in the code. Attempt %u had no cows, so it is a bull: it goes %s."),
      parts->known, parts->subject, parts->place);
}

static char *
word_elimination (const Parts *parts)
{
  guint n_turns = parts->deduction->n_turns;

  if (parts->deduction->reason == ADI_CODE_DIGIT_OUT)
    return g_strdup_printf (
        ngettext ("Imagine that %s is in the code. Attempt %s would not add up! Cross it out.",
                  "Imagine that %s is in the code. Attempts %s would not add up! Cross it out.",
                  n_turns),
        parts->out, parts->attempts);
  if (parts->deduction->reason == ADI_CODE_DIGIT_IN)
    return g_strdup_printf (
        ngettext ("Imagine the code without %s. Attempt %s would not add up! Circle it.",
                  "Imagine the code without %s. Attempts %s would not add up! Circle it.", n_turns),
        parts->in, parts->attempts);
  return g_strdup_printf (ngettext ("Attempt %s only adds up if %s goes %s.",
                                    "Attempts %s only add up if %s goes %s.", n_turns),
                          parts->attempts, parts->in, parts->place);
}

static char *
word_deduction (const AdiCodeDeduction *deduction)
{
  const AdiClaim *claim = &deduction->claim;
  g_autofree char *attempts = adi_phrase_attempts (deduction->turns, deduction->n_turns);
  g_autofree char *in = claim->in != 0 ? adi_phrase_digits (claim->in) : NULL;
  g_autofree char *out = claim->out != 0 ? adi_phrase_digits (claim->out) : NULL;
  g_autofree char *known = deduction->known != 0 ? adi_phrase_digits (deduction->known) : NULL;
  Parts parts = {
    deduction,
    deduction->subject + 1,
    attempts,
    in,
    out,
    known,
    adi_phrase_code_place (deduction->place),
  };

  switch (deduction->reason) {
  case ADI_CODE_SWAPPED_DIGIT:
  case ADI_CODE_SWAPPED_PLACE:
  case ADI_CODE_PAIR_HAS_ALL:
  case ADI_CODE_LEFTOVERS_IN:
    return word_two_attempts (&parts);
  case ADI_CODE_REST_IN:
  case ADI_CODE_REST_OUT:
  case ADI_CODE_KNOWN_BULL:
    return word_known_digits (&parts);
  case ADI_CODE_DIGIT_OUT:
  case ADI_CODE_DIGIT_IN:
  case ADI_CODE_DIGIT_PLACED:
    return word_elimination (&parts);
  default:
    return word_one_attempt (&parts);
  }
}

static AdiAdvice *
deduce (const AdiView *view, const AdiStrategy *context)
{
  AdiCodeDeduction deduction = adi_deduce_code (view);

  if (deduction.reason == ADI_CODE_NO_ATTEMPTS)
    return adi_advice_new (g_strdup (
        _ ("There are lots of possible codes, and any first attempt rules out most of them.")));
  return cite (&deduction, word_deduction (&deduction));
}

/* Fills in the notebook's column with the fewest choices, of those that the player has not. */
static AdiAdvice *
narrow (const AdiView *view, const AdiStrategy *context)
{
  g_autoptr (GArray) codes = adi_candidates_list_codes (view, adi_view_count_turns (view));
  AdiNotebook notes = adi_notebook_read (adi_bulls_view (view));
  guint best = 0, fewest = ADI_ALL_DIGITS;
  g_autofree char *digits = NULL;

  for (guint place = 0; place < adi_bulls_view (view)->digits; place++) {
    guint possible = 0;

    for (guint i = 0; i < codes->len; i++)
      possible |= 1U << (adi_codes_get (codes, i)[place] - '0');
    if (count (possible) < count (fewest) && possible != notes.circled_at[place] &&
        (possible | notes.crossed_at[place]) != ADI_ALL_DIGITS) {
      best = place;
      fewest = possible;
    }
  }
  if (fewest == ADI_ALL_DIGITS)
    return NULL;
  if (count (fewest) > ADI_N_DIGITS / 2) {
    digits = adi_phrase_digits (ADI_ALL_DIGITS & ~fewest);
    /* Translators: as in "You can cross out 1 and 5 in the first place". */
    return adi_advice_new (
        g_strdup_printf (_ ("Going by all the replies, you can cross out %s %s."), digits,
                         adi_phrase_code_place (best)));
  }
  digits = adi_phrase_digits (fewest);
  return adi_advice_new (g_strdup_printf (
      ngettext ("Going by all the replies, only %1$s can go %2$s.",
                "Going by all the replies, only %1$s can go %2$s.", count (fewest)),
      digits, adi_phrase_code_place (best)));
}

static AdiAdvice *
recommend (const AdiView *view, const AdiStrategy *context)
{
  g_autofree char *guess = adi_strategy_recommend (context, view);
  guint left = adi_candidates_count (context, view, adi_view_count_turns (view));

  if (adi_view_count_turns (view) == 0)
    return adi_advice_new (
        g_strdup_printf (_ ("Try %s, and count the bulls and the cows."), guess));
  if (left == 1)
    return adi_advice_new (g_strdup_printf (_ ("Only one code fits every reply. Try %s!"), guess));
  if (left > ADI_MAX_SPOKEN_COUNT)
    return adi_advice_new (
        g_strdup_printf (_ ("Try %s. It fits every reply, so it could be the code."), guess));
  return adi_advice_new (
      g_strdup_printf (_ ("Try %s. It is one of the %u codes that fit every reply."), guess, left));
}

const AdiHintSteps adi_bulls_hints = { .rungs = { nudge, deduce, narrow, recommend } };
