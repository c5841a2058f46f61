#include "text-table.h"

#include "candidates.h"
#include "game-text.h"

#include <glib/gi18n.h>

static char *
level_detail (AdiLevel level)
{
  return g_strdup_printf (_ ("%u digits"), adi_bulls_count_digits (level));
}

static char *
opening (const AdiView *view)
{
  return g_strdup_printf (_ ("The secret code has %u different digits. Try one!"),
                          adi_bulls_view (view)->digits);
}

static char *
describe_reply (const char *guess, AdiReply reply)
{
  guint n_bulls = adi_reply_get_bulls (reply);
  guint n_cows = adi_reply_get_cows (reply);
  g_autofree char *bulls = g_strdup_printf (ngettext ("%u bull", "%u bulls", n_bulls), n_bulls);
  g_autofree char *cows = g_strdup_printf (ngettext ("%u cow", "%u cows", n_cows), n_cows);

  /* Translators: as in "1 bull and 2 cows". */
  return g_strdup_printf (C_ ("bulls and cows", "%s and %s"), bulls, cows);
}

static AdiTone
tone (AdiReply reply)
{
  return adi_reply_get_bulls (reply) > 0 ? ADI_TONE_GOOD : ADI_TONE_PLAIN;
}

static char *
secret_was (const char *secret)
{
  return g_strdup_printf (_ ("The code was %s."), secret);
}

static char *
invitation (AdiLevel level)
{
  return g_strdup_printf (
      _ ("Think of a code of %u different digits, and write it down.\nDo not tell me!"),
      adi_bulls_count_digits (level));
}

static char *
think_of_codes (const AdiView *view, const AdiStrategy *strategy)
{
  guint n_turns = adi_view_count_turns (view);
  g_autoptr (GArray) codes = adi_candidates_list_codes (view, n_turns);

  if (n_turns == 0)
    return g_strdup (_ ("There are lots of possible codes. Any of them is a good start."));
  if (codes->len > ADI_MAX_SPOKEN_COUNT)
    return g_strdup (_ ("Lots of codes still fit your replies. This one will rule out many."));
  if (!adi_codes_contain (codes, view->pending_guess))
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
question (const char *guess)
{
  return g_strdup_printf (C_ ("a code", "Is it %s?"), guess);
}

static char *
parse_reply (const char *typed)
{
  return strlen (typed) == 2 && g_str_is_ascii (typed)
             ? g_strdup_printf ("%c %c", typed[0], typed[1])
             : g_strdup (typed);
}

const AdiGameText adi_bulls_text = {
  .name = N_ ("Bulls and Cows"),
  .tagline = N_ ("Crack the secret code"),
      .rules = {
          N_ ("There is a secret code. Its digits are all different, and it may start with 0."),
          N_ ("Try a code. A bull is a right digit in the right place. A cow is a right digit in "
              "another place."),
          N_ ("Try as often as you like, and note down what you learn. You win when every digit is "
              "a bull."),
      },
      .example_secret = "5921",
      .example_moves = { "guess 8529" },
      .example = N_ ("The code is 5921 and you try 8529. The 2 is in its place: 1 bull. The 5 and "
                     "the 9 are in other places: 2 cows."),
  .level_detail = level_detail,
  .opening = opening,
  .reply = describe_reply,
  .tone = tone,
  .secret_was = secret_was,
  .counts_attempts = TRUE,
  .hints = &adi_bulls_hints,
  .praise = N_ ("You made the most of every reply."),
  .review_caption = N_ ("Codes still possible after each move"),
  .invitation = invitation,
  .thought = think_of_codes,
  .question = question,
  .reply_help = N_ ("Write the bulls and then the cows, such as 1 2."),
  .parse_reply = parse_reply,
  .contradiction = N_ ("Oops! Your replies contradict each other: no code fits them all. Tell me yours, and we will check."),
};
