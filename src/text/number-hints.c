#include "hint-steps.h"

#include "deduction-number.h"

#include <glib/gi18n.h>

static AdiAdvice *
cite (const AdiNumberDeduction *range, char *text)
{
  AdiAdvice *advice = adi_advice_new (text);
  int turns[] = { MIN (range->low_turn, range->high_turn),
                  MAX (range->low_turn, range->high_turn) };

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    if (turns[i] != ADI_NO_TURN)
      adi_advice_cite (advice, turns[i]);
  return advice;
}

static int
count_left (const AdiNumberDeduction *range)
{
  return range->high - range->low + 1;
}

static AdiAdvice *
nudge (const AdiView *view, const AdiStrategy *context)
{
  AdiNumberDeduction range = adi_deduce_number (view, adi_view_count_turns (view));

  if (adi_view_count_turns (view) > 0)
    return cite (
        &range,
        g_strdup (_ ("Look at the replies. Between which two numbers is the secret hiding?")));
  if (context->racing)
    return cite (
        &range,
        g_strdup (_ ("Your rival sees your replies too. How much do you want to give away?")));
  return cite (&range,
               g_strdup (_ ("Which number would rule out many others, even if it is wrong?")));
}

static char *
word_range (const AdiNumberDeduction *range)
{
  int low = range->low, high = range->high;

  if (range->low_turn == ADI_NO_TURN && range->high_turn == ADI_NO_TURN)
    return g_strdup_printf (_ ("It can be any number from %d to %d."), low, high);
  if (range->low_turn == ADI_NO_TURN)
    return g_strdup_printf (_ ("%d was too high, so it is %d or less."), high + 1, high);
  if (range->high_turn == ADI_NO_TURN)
    return g_strdup_printf (_ ("%d was too low, so it is %d or more."), low - 1, low);
  return g_strdup_printf (_ ("%d was too low and %d was too high. The secret is between them."),
                          low - 1, high + 1);
}

static char *
word_plan (int left, gboolean racing)
{
  if (left == 1)
    return g_strdup (_ ("Only one is left!"));
  if (left == 2)
    return g_strdup (_ ("Only two are left!"));
  if (!racing)
    return g_strdup_printf (_ ("There are %d numbers left, and the middle one rules out half."),
                            left);
  if (left % 2 == 1)
    return g_strdup_printf (
        _ ("There are %d numbers left: try to leave your rival an even number of them."), left);
  return g_strdup_printf (_ ("There are %d numbers left, and any of them can be the secret."),
                          left);
}

static AdiAdvice *
deduce (const AdiView *view, const AdiStrategy *context)
{
  AdiNumberDeduction range = adi_deduce_number (view, adi_view_count_turns (view));

  return cite (&range, adi_phrase_join (word_range (&range),
                                        word_plan (count_left (&range), context->racing)));
}

/* Shows how to find the move, and stops short of naming it. */
static AdiAdvice *
show_method (const AdiView *view, const AdiStrategy *context)
{
  AdiNumberDeduction range = adi_deduce_number (view, adi_view_count_turns (view));
  int left = count_left (&range);

  if (left <= 2)
    return cite (&range,
                 g_strdup_printf (_ ("Count on from %d. Which number comes next?"), range.low - 1));
  if (context->racing && left % 2 == 1)
    return cite (&range, g_strdup_printf (_ ("Count by twos from %d. Any of those numbers leaves "
                                             "your rival an even number of choices."),
                                          range.low));
  if (context->racing)
    return cite (&range,
                 g_strdup_printf (_ ("From %d to %d, no guess is better than another this time."),
                                  range.low, range.high));
  return cite (&range, g_strdup_printf (_ ("To find the middle, start at %d and count on %d more."),
                                        range.low, (left - 1) / 2));
}

static char *
word_move (int left, const AdiStrategy *context, const char *guess)
{
  if (left == 1)
    return g_strdup_printf (_ ("It can only be %s. Try it!"), guess);
  if (!context->racing && left > 2)
    return g_strdup_printf (_ ("Try %s. It is in the middle, so it rules out half."), guess);
  if (left % 2 == 1)
    return g_strdup_printf (
        _ ("Try %s. If you miss, an even number of choices is left: half for your rival and half "
           "for you. With an odd number, your rival would get one more."),
        guess);
  return g_strdup_printf (_ ("Try %s. It could be the secret!"), guess);
}

static AdiAdvice *
recommend (const AdiView *view, const AdiStrategy *context)
{
  AdiNumberDeduction range = adi_deduce_number (view, adi_view_count_turns (view));
  g_autofree char *guess = adi_strategy_recommend (context, view);

  return adi_advice_new (word_move (count_left (&range), context, guess));
}

const AdiHintSteps adi_number_hints = { .rungs = { nudge, deduce, show_method, recommend } };
