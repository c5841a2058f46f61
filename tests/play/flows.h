#pragma once

#include "../store/data-folder.h"
#include "bulls.h"
#include "flow.h"
#include "hangman.h"
#include "number.h"
#include "report.h"

/* A flow of Ana's, over a store of its own. */
typedef struct {
  AdiProgress *progress;
  GRand *rand;
  gint64 ana;
  AdiFlow *flow;
} Fixture;

static inline AdiFlow *
open_flow (const Fixture *fixture, gboolean blocking)
{
  return adi_flow_new (&(AdiFlowSetup){
      .progress = fixture->progress,
      .owner = fixture->ana,
      .rand = fixture->rand,
      .blocking = blocking,
  });
}

static inline Fixture
set_up (gboolean blocking)
{
  Fixture fixture = { .progress = adi_progress_open (), .rand = g_rand_new_with_seed (1) };

  fixture.ana = adi_players_find_or_add (fixture.progress, "Ana", NULL);
  fixture.flow = open_flow (&fixture, blocking);
  return fixture;
}

static inline void
tear_down (Fixture *fixture)
{
  adi_flow_free (fixture->flow);
  g_rand_free (fixture->rand);
  g_object_unref (fixture->progress);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, tear_down)

static inline void
deal (Fixture *fixture, AdiDeal wanted)
{
  g_autoptr (GError) error = NULL;

  adi_flow_deal (fixture->flow, &wanted, &error);
  g_assert_no_error (error);
}

static inline void
use_list (Fixture *fixture, const char *id)
{
  g_autoptr (AdiTheme) theme = adi_theme_load (id);

  adi_flow_set_theme (fixture->flow, theme);
}

/* Plays moves between bars, and returns the last one's news. */
static inline const AdiNews *
play (Fixture *fixture, const char *moves)
{
  g_auto (GStrv) each = g_strsplit (moves, "|", -1);
  guint seat = 0;

  for (char **move = each; *move != NULL; move++) {
    seat = adi_flow_get_seat (fixture->flow);
    g_assert_true (adi_flow_play (fixture->flow, seat, *move, NULL));
  }
  return adi_flow_get_news (fixture->flow, seat);
}

/* Closes the flow, and goes on with Ana's one saved match in a new one. */
static inline void
restart (Fixture *fixture)
{
  g_autoptr (GArray) open = NULL;

  adi_flow_free (fixture->flow);
  fixture->flow = open_flow (fixture, TRUE);
  open = adi_journal_list_open (fixture->progress, fixture->ana);
  g_assert_cmpuint (open->len, ==, 1);
  g_assert_true (adi_flow_resume (fixture->flow, g_array_index (open, AdiOpenMatch, 0).id, NULL));
}

static inline AdiGameReport
get_report (const Fixture *fixture, gint64 player, const AdiGame *game)
{
  g_autoptr (AdiPlayerReport) report = adi_report_get (fixture->progress, player);

  return report->games[adi_game_get_index (game)];
}
