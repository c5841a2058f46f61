#include "text-table.h"

#include "game-text.h"
#include "number.h"

#include <glib/gi18n.h>

static char *
level_detail (AdiLevel level)
{
  return g_strdup_printf (_ ("1 to %d"), adi_number_get_max (level));
}

static char *
opening (const AdiView *view)
{
  return g_strdup_printf (_ ("The secret number is between 1 and %d. Try one!"),
                          adi_number_view (view)->max);
}

static char *
describe_reply (const char *guess, AdiReply reply)
{
  static const char *const verdicts[] = {
    [ADI_VERDICT_TOO_LOW] = N_ ("too low"),
    [ADI_VERDICT_TOO_HIGH] = N_ ("too high"),
    [ADI_VERDICT_CORRECT] = N_ ("correct"),
  };

  return g_strdup (_ (verdicts[reply]));
}

static char *
secret_was (const char *secret)
{
  return g_strdup_printf (_ ("The number was %s."), secret);
}

char *
adi_text_range (const AdiView *view)
{
  const AdiNumberView *number = adi_number_view (view);

  if (view->secret != NULL)
    return secret_was (view->secret);
  if (number->low == number->high)
    return g_strdup (_ ("Only one number is left."));
  return g_strdup_printf (_ ("It can be from %d to %d."), number->low, number->high);
}

static char *
board (const AdiView *view)
{
  return adi_view_count_turns (view) > 0 ? adi_text_range (view) : NULL;
}

static char *
invitation (AdiLevel level)
{
  return g_strdup_printf (_ ("Think of a number from 1 to %d.\nDo not tell me!"),
                          adi_number_get_max (level));
}

static char *
think_of_numbers (const AdiView *base, const AdiStrategy *strategy)
{
  const AdiNumberView *view = adi_number_view (base);
  int guess = adi_number_get_value (base->pending_guess);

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

static char *
question (const char *guess)
{
  return g_strdup_printf (C_ ("a number", "Is it %s?"), guess);
}

static char *
parse_reply (const char *typed)
{
  const struct {
    const char *reply;
    const char *words[3];
  } verdicts[] = {
    { "high", { C_ ("key for too high", "h"), C_ ("a guess", "high"), _ ("too high") } },
    { "low", { C_ ("key for too low", "l"), C_ ("a guess", "low"), _ ("too low") } },
    { "correct", { C_ ("key for correct", "c"), _ ("Yes"), _ ("correct") } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (verdicts); i++) {
    for (gsize j = 0; j < G_N_ELEMENTS (verdicts[i].words); j++) {
      g_autofree char *word = g_utf8_casefold (verdicts[i].words[j], -1);

      if (g_str_equal (typed, word))
        return g_strdup (verdicts[i].reply);
    }
  }
  return NULL;
}

const AdiGameText adi_number_text = {
  .name = N_ ("Guess the Number"),
  .tagline = N_ ("Higher or lower?"),
      .rules = {
          N_ ("There is a secret number. Try one, and you will hear if it is too high or too low."),
          N_ ("The number line shows which numbers are still possible."),
          N_ ("In a race you take turns, and whoever finds it first wins. Alone, try to need few "
              "attempts."),
      },
      .example_secret = "37",
      .example_moves = { "guess 50", "guess 25" },
      .example = N_ ("The number is 37. You try 50: too high. You try 25: too low. Now you know "
                     "that it is from 26 to 49."),
  .level_detail = level_detail,
  .opening = opening,
  .reply = describe_reply,
  .board = board,
  .secret_was = secret_was,
  .counts_attempts = TRUE,
  .names_lone_player = TRUE,
  .hints = &adi_number_hints,
  .praise = N_ ("Every guess was well chosen."),
  .review_caption = N_ ("Numbers still possible after each move"),
  .invitation = invitation,
  .thought = think_of_numbers,
  .question = question,
  .reply_help = N_ ("Tell me if my number is too high (h), too low (l) or correct (c)."),
  .parse_reply = parse_reply,
  .contradiction = N_ ("Oops! Your replies contradict each other: no number fits them all. Tell me yours, and we will check."),
};
