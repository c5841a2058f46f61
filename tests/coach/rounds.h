#pragma once

#include "bulls.h"
#include "hangman.h"
#include "match.h"
#include "number.h"
#include "word-list.h"

/* Rounds for the coach's tests. */

static inline void
play (AdiMatch *match, const char *move)
{
  g_autoptr (GError) error = NULL;

  adi_match_play (match, adi_match_get_current (match), move, &error);
  g_assert_no_error (error);
}

static inline void
guess (AdiMatch *match, const char *text)
{
  g_autofree char *move = g_strconcat ("guess ", text, NULL);

  play (match, move);
}

/* @moves are apart by commas; one with no space is a guess. */
static inline AdiMatch *
play_match (const AdiSetup *setup, guint n_players, const char *moves)
{
  AdiMatchSetup match_setup = { .rounds = { *setup },
                                .n_rounds = 1,
                                .n_players = n_players,
                                .mode = setup->written ? ADI_MODE_WRITE : ADI_MODE_ALONE };
  AdiMatch *match = adi_match_new (&match_setup, NULL);
  g_auto (GStrv) listed = g_strsplit (moves, ",", -1);

  for (guint i = 0; listed[i] != NULL; i++) {
    if (strchr (listed[i], ' ') != NULL)
      play (match, listed[i]);
    else
      guess (match, listed[i]);
  }
  return match;
}

static inline AdiMatch *
play_alone (const AdiGame *game, const char *secret, const char *moves)
{
  return play_match (&(AdiSetup){ .game = game, .level = ADI_LEVEL_NORMAL, .secret = secret }, 1,
                     moves);
}

/* A race for a number from 1 to 100, in which the child starts and @moves alternate. */
static inline AdiMatch *
play_race (AdiRival rival, const char *secret, const char *moves)
{
  AdiMatchSetup setup = {
    .rounds = { { .game = &adi_number, .level = ADI_LEVEL_NORMAL, .secret = secret } },
    .n_rounds = 1,
    .n_players = 2,
    .seats[1].rival = rival,
  };
  AdiMatch *match = adi_match_new (&setup, NULL);
  g_auto (GStrv) listed = g_strsplit (moves, ",", -1);

  for (guint i = 0; listed[i] != NULL; i++)
    guess (match, listed[i]);
  return match;
}

static inline const AdiView *
view_of (const AdiMatch *match)
{
  return adi_match_get_view (match, 0);
}

static inline AdiWordList *
list_words (const char *words)
{
  AdiWordList *list = adi_word_list_new ();
  g_auto (GStrv) listed = g_strsplit (words, ",", -1);

  for (guint i = 0; listed[i] != NULL; i++)
    g_assert_true (adi_word_list_add (list, &(AdiEntry){ .word = listed[i] }, NULL));
  return list;
}

/* Whether @secret would have given the reply of @turn. */
static inline gboolean
fits_turn (const AdiView *view, guint turn, const char *secret)
{
  const AdiTurn *played = adi_view_get_turn (view, turn);

  return view->game->score (secret, played->guess) == played->reply;
}
