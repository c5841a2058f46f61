#include "standing.h"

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
  standing.attempts = adi_match_count_attempts (desk->table->match, desk->seat);
  standing.rival = adi_desk_get_rival_name (desk);
  is_idle = adi_desk_has_turn (desk) &&
            now - desk->table->moved_at >= ADI_STUCK_AFTER_SECONDS * G_TIME_SPAN_SECOND;

  if (adi_view_is_over (view))
    standing.kind =
        adi_desk_has_won (desk) && !desk->table->sealed ? ADI_STANDING_WON : ADI_STANDING_FINISHED;
  else if (is_idle || view->game->is_stuck (view, standing.attempts))
    standing.kind = ADI_STANDING_STUCK;
  return standing;
}
