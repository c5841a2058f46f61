#include "coach-phrases.h"

#include "game-text.h"
#include "oversight.h"

#include <glib/gi18n.h>

static char *
word_counts (const AdiOversight *oversight)
{
  guint attempt = oversight->turn + 1, wanted = oversight->wanted;

  if (oversight->kind == ADI_OVERSIGHT_DIGIT_COUNT)
    return g_strdup_printf (
        ngettext ("Look at attempt %u: %u of its digits is in the code, and you kept %u.",
                  "Look at attempt %u: %u of its digits are in the code, and you kept %u.", wanted),
        attempt, wanted, oversight->found);
  return g_strdup_printf (
      ngettext ("Look at attempt %u: it had %u bull, and you left %u of its digits in place.",
                "Look at attempt %u: it had %u bulls, and you left %u of its digits in place.",
                wanted),
      attempt, wanted, oversight->found);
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
  default:
    return word_counts (oversight);
  }
}

AdiAdvice *
adi_text_oversight (const AdiView *view)
{
  guint n_turns = adi_view_count_turns (view);
  AdiOversight oversight;
  AdiAdvice *advice;

  if (n_turns == 0)
    return NULL;
  oversight = adi_oversight_find (view, n_turns - 1);
  if (oversight.kind == ADI_OVERSIGHT_NONE)
    return NULL;
  advice = adi_advice_new (
      word_oversight (view, &oversight, adi_view_get_turn (view, n_turns - 1)->guess));
  if (oversight.kind != ADI_OVERSIGHT_WORD_LENGTH)
    adi_advice_cite (advice, oversight.turn);
  return advice;
}
