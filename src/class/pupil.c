#include "pupil.h"

#include "players.h"
#include "token.h"

AdiPupil *
adi_pupil_new (guint id, const char *name)
{
  AdiPupil *pupil = g_new0 (AdiPupil, 1);

  pupil->id = id;
  pupil->name = g_strdup (name);
  adi_token_draw (pupil->key, sizeof pupil->key);
  adi_desk_advance (&pupil->assigned_desk);
  return pupil;
}

void
adi_pupil_free (AdiPupil *pupil)
{
  for (guint i = 0; i < ADI_N_GAMES; i++)
    adi_desk_leave (&pupil->own_desks[i]);
  adi_desk_leave (&pupil->assigned_desk);
  g_clear_pointer (&pupil->deck, adi_deck_free);
  g_free (pupil->ticket);
  g_free (pupil->name);
  g_free (pupil);
}

/* A match keeps the names that it began with, so it is replayed under the new one. */
static void
label_seat (const AdiDesk *desk, const char *name)
{
  g_autoptr (AdiMatch) old = NULL;
  AdiMatchSetup setup;

  if (desk->table == NULL)
    return;
  old = desk->table->match;
  setup = *adi_match_get_setup (old);
  setup.seats[desk->seat].name = name;
  desk->table->match = adi_match_new (&setup, NULL);
  for (guint i = 0; i < adi_match_count_moves (old); i++) {
    const AdiMove *move = adi_match_get_move (old, i);

    adi_match_play (desk->table->match, move->player, move->text, NULL);
  }
}

void
adi_pupil_set_name (AdiPupil *pupil, const char *name)
{
  g_free (pupil->name);
  pupil->name = g_strdup (name);
  for (guint i = 0; i < ADI_N_GAMES; i++)
    label_seat (&pupil->own_desks[i], name);
  label_seat (&pupil->assigned_desk, name);
}

guint
adi_pupil_get_avatar (const AdiPupil *pupil)
{
  return pupil->id % ADI_N_AVATARS;
}

AdiGameTable *
adi_game_table_new (AdiMatch *match)
{
  AdiGameTable *table = g_new0 (AdiGameTable, 1);

  table->match = match;
  table->moved_at = g_get_monotonic_time ();
  return table;
}

AdiGameTable *
adi_game_table_ref (AdiGameTable *table)
{
  table->references++;
  return table;
}

void
adi_game_table_unref (AdiGameTable *table)
{
  if (--table->references > 0)
    return;
  adi_match_free (table->match);
  g_free (table);
}

void
adi_pupil_sit (AdiPupil *pupil, AdiDesk *desk, AdiGameTable *table, guint seat)
{
  adi_desk_leave (desk);
  desk->table = adi_game_table_ref (table);
  desk->seat = seat;
  table->pupils[seat] = pupil;
}

void
adi_desk_leave (AdiDesk *desk)
{
  AdiGameTable *table = g_steal_pointer (&desk->table);

  adi_desk_advance (desk);
  if (table == NULL)
    return;
  table->pupils[desk->seat] = NULL;
  adi_game_table_unref (table);
}

void
adi_desk_advance (AdiDesk *desk)
{
  adi_token_draw (desk->step, sizeof desk->step);
  desk->notice = ADI_NOTICE_NONE;
  g_clear_error (&desk->refusal);
  g_clear_pointer (&desk->refused_move, g_free);
  g_clear_pointer (&desk->last_move, g_free);
}

const AdiView *
adi_desk_get_view (const AdiDesk *desk)
{
  return adi_match_get_view (desk->table->match, desk->seat);
}

gboolean
adi_game_table_rival_gave_up (const AdiGameTable *table, guint seat)
{
  const AdiMatch *match = table->match;

  return adi_match_get_view (match, seat)->status == ADI_STATUS_GAVE_UP &&
         adi_match_get_move (match, adi_match_count_moves (match) - 1)->player != seat;
}

gboolean
adi_desk_awaits_reveal (const AdiDesk *desk)
{
  return desk->table->sealed && adi_match_is_over (desk->table->match);
}

gboolean
adi_desk_has_turn (const AdiDesk *desk)
{
  return !adi_match_is_over (desk->table->match) &&
         adi_match_get_current (desk->table->match) == desk->seat;
}

gboolean
adi_desk_has_won (const AdiDesk *desk)
{
  return adi_match_get_winner (desk->table->match) == (int) desk->seat;
}

const char *
adi_desk_get_rival_name (const AdiDesk *desk)
{
  const AdiMatch *match = desk->table->match;

  return adi_match_count_players (match) > 1 ? adi_match_get_seat (match, 1 - desk->seat)->name
                                             : NULL;
}
