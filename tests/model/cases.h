#pragma once

#include "error.h"
#include "round.h"

/* The rows below the header of a file in tests/cases, each split at its tabs. */
static inline GPtrArray *
read_cases (const char *name)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autofree char *contents = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "cases", name, NULL),
                                      &contents, NULL, NULL));
  lines = g_strsplit (contents, "\n", -1);
  for (guint i = 1; lines[i] != NULL; i++)
    if (*lines[i] != '\0')
      g_ptr_array_add (rows, g_strsplit (lines[i], "\t", -1));
  g_assert_cmpuint (rows->len, >, 0);
  return rows;
}

static inline AdiRound *
start_round (const AdiGame *game, AdiLevel level, const char *secret)
{
  g_autoptr (GError) error = NULL;
  AdiRound *round = adi_round_new (
      &(AdiSetup){ .game = game, .level = level, .secret = secret, .length = 3 }, &error);

  g_assert_no_error (error);
  return round;
}

#define ACCEPTED (-1)

/* Returns ACCEPTED, or the AdiError that refused the move. */
static inline int
try_move (AdiRound *round, const char *verb, const char *argument)
{
  g_autofree char *move = g_strjoin (" ", verb, argument, NULL);
  g_autoptr (GError) error = NULL;

  return adi_round_play (round, move, &error) ? ACCEPTED : error->code;
}

#define assert_move(round, move, outcome)                                                          \
  g_assert_cmpint (try_move (round, move, NULL), ==, outcome)
