#include "thought-text.h"

#include "game-text.h"

#include <glib/gi18n.h>

#define MAX_EXPLAINED 3

char *
adi_text_invitation (const AdiGame *game, AdiLevel level)
{
  return adi_game_get_text (game)->invitation (level);
}

char *
adi_text_thought (const AdiView *view, const AdiStrategy *strategy)
{
  return adi_game_get_text (view->game)->thought (view, strategy);
}

char *
adi_text_question (const AdiView *view)
{
  return adi_game_get_text (view->game)->question (view->pending_guess);
}

const char *
adi_text_reply_help (const AdiGame *game)
{
  return _ (adi_game_get_text (game)->reply_help);
}

char *
adi_text_parse_reply (const AdiGame *game, const char *line)
{
  g_autofree char *spaced = g_strdelimit (g_strdup (line), ",", ' ');
  g_autofree char *clean = adi_letters_clean (spaced, NULL);
  g_autofree char *typed = g_utf8_casefold (clean != NULL ? clean : "", -1);
  /* An empty line may be a slip, so it does not pass for "no". */
  g_autofree char *reply = *typed != '\0' ? adi_game_get_text (game)->parse_reply (typed) : NULL;

  return g_strchomp (g_strconcat ("reply ", reply != NULL ? reply : "?", NULL));
}

const char *
adi_text_secret_request (const AdiView *view)
{
  const AdiGameText *words = adi_game_get_text (view->game);

  return _ (view->contradiction || words->out_of_chances == NULL ? words->contradiction
                                                                 : words->out_of_chances);
}

gboolean
adi_holder_has_won (const AdiView *view)
{
  return view->status == ADI_STATUS_LOST && !view->contradiction;
}

static char *
correct_turn (const AdiView *view, guint index)
{
  const AdiTurn *turn = adi_view_get_turn (view, index);
  g_autofree char *said = NULL;
  g_autofree char *truth = NULL;

  if (adi_game_get_text (view->game)->correct_reply != NULL)
    return adi_game_get_text (view->game)->correct_reply (turn);
  said = adi_text_reply (view, turn->guess, turn->reply);
  truth = adi_text_reply (view, turn->guess, turn->truth);
  return g_strdup_printf (_ ("In attempt %u (%s) you said “%s”, but it was “%s”."), index + 1,
                          turn->guess, said, truth);
}

static char *
word_outcome (const AdiView *view)
{
  g_autofree char *attempts = adi_text_attempts (adi_view_count_turns (view));

  if (view->status == ADI_STATUS_WON && adi_game_get_text (view->game)->found != NULL)
    return g_strdup (_ (adi_game_get_text (view->game)->found));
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
  AdiAdvice *advice = adi_advice_new (word_outcome (view));

  for (guint i = 0; i < adi_view_count_turns (view); i++) {
    if (adi_view_get_turn (view, i)->truth == adi_view_get_turn (view, i)->reply)
      continue;
    adi_advice_cite (advice, i);
    if (advice->turns->len <= MAX_EXPLAINED) {
      g_autofree char *correction = correct_turn (view, i);
      g_autofree char *before = advice->text;

      advice->text = g_strjoin ("\n", before, correction, NULL);
    }
  }
  return advice;
}
