#include "round.h"

#include "clue.h"
#include "error.h"
#include "letters.h"

#include <string.h>

struct _AdiRound {
  AdiSetup setup;
  AdiView *view;
  GPtrArray *strings; /* Owns what the setup and the view point to. */
};

static const char *
keep (AdiRound *round, char *text)
{
  g_ptr_array_add (round->strings, text);
  return text;
}

static const char *
keep_unless_empty (AdiRound *round, const char *text)
{
  return text != NULL && *text != '\0' ? keep (round, g_strdup (text)) : NULL;
}

static void
clear_turn (gpointer turn)
{
  g_free (((AdiTurn *) turn)->guess);
}

static void
reset_view (AdiRound *round)
{
  AdiView *view = memset (round->view, 0, round->setup.game->view_size);

  view->game = round->setup.game;
  view->level = round->setup.level;
  view->pictured = round->setup.pictured;
  view->person_holds_secret = round->setup.secret == NULL;
  view->turns = g_array_new (FALSE, FALSE, sizeof (AdiTurn));
  g_array_set_clear_func (view->turns, clear_turn);
}

AdiRound *
adi_round_new (const AdiSetup *setup, GError **error)
{
  const AdiGame *game = setup->game;
  g_autoptr (AdiRound) round = g_new0 (AdiRound, 1);

  round->strings = g_ptr_array_new_with_free_func (g_free);
  round->setup = *setup;
  round->setup.clue = keep_unless_empty (round, setup->clue);
  round->setup.picture = keep_unless_empty (round, setup->picture);
  round->setup.list_id = keep_unless_empty (round, setup->list_id);

  round->view = g_malloc (game->view_size);
  reset_view (round);

  if (setup->secret != NULL) {
    g_autofree char *text = adi_letters_clean (setup->secret, error);

    if (text == NULL)
      return NULL;
    round->setup.secret = keep (round, game->parse_secret (setup, text, error));
    if (round->setup.secret == NULL)
      return NULL;
  }
  round->setup.blanked_clue =
      round->setup.clue != NULL && round->setup.secret != NULL
          ? keep (round, adi_clue_blank (round->setup.clue, round->setup.secret))
          : round->setup.clue;
  if (round->setup.blanked_clue != NULL && adi_clue_is_bare (round->setup.blanked_clue))
    round->setup.blanked_clue = NULL;
  return game->start (round->view, &round->setup, error) ? g_steal_pointer (&round) : NULL;
}

void
adi_round_set_pictured (AdiRound *round, gboolean pictured)
{
  round->view->pictured = round->setup.pictured = pictured;
}

void
adi_round_free (AdiRound *round)
{
  g_array_unref (round->view->turns);
  g_free (round->view->pending_guess);
  g_free (round->view);
  g_ptr_array_unref (round->strings);
  g_free (round);
}

static void
finish (AdiRound *round, AdiStatus status)
{
  AdiView *view = round->view;

  view->status = status;
  view->hint_step = 0;
  if (view->secret == NULL)
    view->secret = round->setup.secret;
  g_clear_pointer (&view->pending_guess, g_free);
  if (view->game->finish != NULL)
    view->game->finish (view, &round->setup);
}

static void
add_turn (AdiRound *round, char *guess, AdiReply reply)
{
  AdiView *view = round->view;
  AdiTurn turn = { .guess = guess, .reply = reply, .truth = reply };
  AdiStatus status;

  g_array_append_val (view->turns, turn);
  view->hint_step = 0;
  view->wait = ADI_WAIT_GUESS;
  status = view->game->advance (view, &round->setup, &turn);

  /* A person who beats the guesser has to show their secret first. */
  if (view->person_holds_secret && (view->contradiction || status == ADI_STATUS_LOST))
    view->wait = ADI_WAIT_SECRET;
  else if (status != ADI_STATUS_PLAYING)
    finish (round, status);
}

static gboolean
play_guess (AdiRound *round, const char *text, GError **error)
{
  AdiView *view = round->view;
  char *guess;

  if (view->wait != ADI_WAIT_GUESS)
    return adi_refuse (error, ADI_ERROR_NOT_YOUR_TURN);
  guess = view->game->parse_guess (view, text, error);
  if (guess == NULL)
    return FALSE;

  if (view->person_holds_secret) {
    view->pending_guess = guess;
    view->wait = ADI_WAIT_REPLY;
  } else {
    add_turn (round, guess,
              (round->setup.written ? view->game->score_written
                                    : view->game->score) (round->setup.secret, guess));
  }
  return TRUE;
}

static gboolean
play_reply (AdiRound *round, const char *text, GError **error)
{
  AdiView *view = round->view;
  AdiReply reply = 0;

  if (view->wait != ADI_WAIT_REPLY)
    return adi_refuse (error, ADI_ERROR_NOT_YOUR_TURN);
  if (!view->game->parse_reply (view, text, &reply, error))
    return FALSE;
  add_turn (round, g_steal_pointer (&view->pending_guess), reply);
  return TRUE;
}

static gboolean
play_reveal (AdiRound *round, const char *text, GError **error)
{
  AdiView *view = round->view;
  char *secret;

  if (!view->person_holds_secret)
    return adi_refuse (error, ADI_ERROR_UNKNOWN_MOVE);
  secret = view->game->parse_secret (&round->setup, text, error);
  if (secret == NULL)
    return FALSE;

  view->secret = keep (round, secret);
  for (guint i = 0; i < view->turns->len; i++) {
    AdiTurn *turn = &g_array_index (view->turns, AdiTurn, i);

    turn->truth = view->game->score (secret, turn->guess);
    view->contradiction |= turn->truth != turn->reply;
  }
  finish (round, view->wait == ADI_WAIT_SECRET ? ADI_STATUS_LOST : ADI_STATUS_GAVE_UP);
  return TRUE;
}

static gboolean
play_mend (AdiRound *round, const char *text, GError **error)
{
  AdiView *view = round->view;
  g_autoptr (GArray) turns = NULL;
  guint64 number;

  if (!view->person_holds_secret ||
      !g_ascii_string_to_unsigned (text, 10, 0, view->turns->len, &number, NULL) || number == 0)
    return adi_refuse (error, ADI_ERROR_UNKNOWN_MOVE);

  turns = view->turns;
  g_free (view->pending_guess);
  reset_view (round);
  view->game->start (view, &round->setup, NULL);
  for (guint i = 0; i + 1 < number; i++) {
    const AdiTurn *turn = &g_array_index (turns, AdiTurn, i);

    add_turn (round, g_strdup (turn->guess), turn->reply);
  }
  view->pending_guess = g_strdup (g_array_index (turns, AdiTurn, number - 1).guess);
  view->wait = ADI_WAIT_REPLY;
  return TRUE;
}

static gboolean
gives_up (const AdiGame *game, const char *verb, const char *argument)
{
  return g_str_equal (verb, "give-up") || (g_str_equal (verb, "guess") && game->give_up_guess &&
                                           g_ascii_strcasecmp (argument, game->give_up_guess) == 0);
}

static gboolean
play_verb (AdiRound *round, const char *verb, const char *argument, GError **error)
{
  AdiView *view = round->view;

  if (gives_up (view->game, verb, argument)) {
    finish (round, ADI_STATUS_GAVE_UP);
    return TRUE;
  }
  if (g_str_equal (verb, "guess"))
    return play_guess (round, argument, error);
  if (g_str_equal (verb, "reply"))
    return play_reply (round, argument, error);
  if (g_str_equal (verb, "reveal"))
    return play_reveal (round, argument, error);
  if (g_str_equal (verb, "mend"))
    return play_mend (round, argument, error);
  if (g_str_equal (verb, "hint")) {
    if (view->hint_step < ADI_N_HINT_STEPS) {
      view->hint_step++;
      view->hints++;
    }
    return TRUE;
  }
  if (view->game->note == NULL)
    return adi_refuse (error, ADI_ERROR_UNKNOWN_MOVE);
  if (!view->game->note (view, &round->setup, verb, argument, error))
    return FALSE;
  if (adi_view_is_over (view))
    finish (round, view->status);
  return TRUE;
}

gboolean
adi_round_play (AdiRound *round, const char *move, GError **error)
{
  g_autofree char *verb = NULL;
  char *space;

  if (adi_view_is_over (round->view))
    return adi_refuse (error, ADI_ERROR_ROUND_OVER);
  verb = adi_letters_clean (move, error);
  if (verb == NULL)
    return FALSE;
  space = strchr (verb, ' ');
  if (space != NULL)
    *space = '\0';
  return play_verb (round, verb, space != NULL ? space + 1 : "", error);
}

void
adi_round_close (AdiRound *round)
{
  if (!adi_view_is_over (round->view))
    finish (round, ADI_STATUS_LOST);
}

const AdiView *
adi_round_get_view (const AdiRound *round)
{
  return round->view;
}

const AdiSetup *
adi_round_get_setup (const AdiRound *round)
{
  return &round->setup;
}
