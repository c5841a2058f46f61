#include "duels.h"

#include "class-save.h"
#include "seating.h"

static void
stand_up (AdiClass *class, AdiPupil *pupil)
{
  adi_desk_stand_up (class, pupil->desk);
  adi_desk_renew (pupil->desk);
  adi_class_save_pupil (class, pupil);
}

/* Returns the rival who is left without their open duel, or NULL. */
static AdiPupil *
leave (AdiClass *class, AdiPupil *pupil)
{
  const AdiDesk *desk = pupil->desk;
  AdiPupil *rival = desk->facing != NULL && !adi_desk_is_over (desk) ? desk->facing->pupil : NULL;

  if (class->unpaired == pupil)
    class->unpaired = NULL;
  pupil->resting = FALSE;
  if (desk->flow != NULL)
    stand_up (class, pupil);
  if (rival != NULL) {
    stand_up (class, rival);
    rival->resting = TRUE;
  }
  return rival;
}

static void
pair (AdiClass *class, AdiPupil *pupils[2])
{
  AdiDeal deal = adi_desk_get_deal (class, pupils[0]->desk, NULL);

  deal.mode = ADI_MODE_TWO_PEOPLE;
  deal.n_people = 2;
  deal.first = pupils[0]->started_last_duel && !pupils[1]->started_last_duel;
  for (guint seat = 0; seat < 2; seat++) {
    deal.people[seat] = (AdiPerson){ .name = pupils[seat]->name, .player = pupils[seat]->player };
    pupils[seat]->started_last_duel = deal.first == seat;
    pupils[seat]->desk->mode = deal.mode;
  }
  adi_desks_deal_pair (class, (AdiDesk *[]){ pupils[0]->desk, pupils[1]->desk }, &deal);
}

void
adi_duels_find_rival (AdiClass *class, AdiPupil *pupil)
{
  gint64 now = g_get_monotonic_time ();

  leave (class, pupil);
  if (!adi_pupil_is_present (pupil, now))
    return;
  if (class->unpaired != NULL && adi_pupil_is_present (class->unpaired, now))
    pair (class, (AdiPupil *[]){ g_steal_pointer (&class->unpaired), pupil });
  else
    class->unpaired = pupil;
  adi_class_touch (class, pupil);
}

void
adi_duels_race_computer (AdiClass *class, AdiPupil *pupil)
{
  AdiDeal deal = adi_desk_get_deal (class, pupil->desk, NULL);

  leave (class, pupil);
  deal.rival = ADI_RIVAL_BEGINNER;
  deal.mode = pupil->desk->mode = ADI_MODE_RACE_COMPUTER;
  adi_desk_deal (class, pupil->desk, &deal);
}

void
adi_duels_withdraw (AdiClass *class, AdiPupil *pupil)
{
  AdiPupil *rival = leave (class, pupil);

  if (rival != NULL) {
    adi_duels_find_rival (class, rival);
    rival->notice = ADI_NOTICE_RIVAL_LEFT;
  }
}

static gboolean
is_kept_waiting (const AdiDesk *desk, gint64 now)
{
  if (desk->mode != ADI_MODE_TWO_PEOPLE || adi_desk_is_over (desk))
    return FALSE;
  return desk->facing == NULL || !adi_pupil_is_present (desk->facing->pupil, now) ||
         (!adi_desk_has_turn (desk) &&
          now - desk->turn_at >= ADI_CLASS_PATIENCE_SECONDS * G_TIME_SPAN_SECOND);
}

void
adi_duels_attend (AdiClass *class, AdiPupil *pupil, gint64 now)
{
  AdiDesk *desk = pupil->desk;

  if (desk->flow == NULL && !pupil->resting && class->unpaired != pupil) {
    adi_duels_find_rival (class, pupil);
  } else if (desk->flow != NULL && desk->offers_rival != is_kept_waiting (desk, now)) {
    desk->offers_rival = !desk->offers_rival;
    adi_class_touch (class, pupil);
  }
}
