#include "standing.h"

#include "hangman.h"
#include "number.h"

#define MISSES_IN_A_ROW 3
#define MANY_CODES 12

static gboolean
keeps_missing (const AdiView *view)
{
  guint turns = adi_view_count_turns (view);
  guint misses = 0;

  while (misses < turns && adi_view_get_turn (view, turns - 1 - misses)->reply == 0)
    misses++;
  return misses >= MISSES_IN_A_ROW;
}

static gboolean
is_struggling (const AdiView *view, guint attempts)
{
  if (view->game == &adi_hangman)
    return keeps_missing (view);
  /* Halving takes one guess for each bit of the range. */
  if (view->game == &adi_number)
    return attempts >= 2 * g_bit_storage (adi_number_view (view)->max);
  return attempts >= MANY_CODES;
}

static guint
count_attempts (const AdiDesk *desk)
{
  guint attempts = 0;

  for (guint i = 0; i < adi_view_count_turns (adi_desk_get_view (desk)); i++)
    attempts += adi_match_get_turn_player (desk->table->match, i) == desk->seat;
  return attempts;
}

AdiStanding
adi_pupil_get_standing (const AdiPupil *pupil, gint64 now)
{
  const AdiDesk *desk = pupil->desk;
  AdiStanding standing = { .kind = ADI_STANDING_PLAYING };
  const AdiView *view;
  gboolean is_idle;

  if (desk == NULL || desk->table == NULL)
    return (AdiStanding){ .kind = desk == NULL ? ADI_STANDING_CHOOSING : ADI_STANDING_UNPAIRED };

  view = adi_desk_get_view (desk);
  standing.game = view->game;
  standing.attempts = count_attempts (desk);
  standing.rival = adi_desk_get_rival_name (desk);
  is_idle = adi_desk_has_turn (desk) &&
            now - desk->table->moved_at >= ADI_STUCK_AFTER_SECONDS * G_TIME_SPAN_SECOND;

  if (adi_view_is_over (view))
    standing.kind =
        adi_desk_has_won (desk) && !desk->table->sealed ? ADI_STANDING_WON : ADI_STANDING_FINISHED;
  else if (is_idle || is_struggling (view, standing.attempts))
    standing.kind = ADI_STANDING_STUCK;
  return standing;
}
