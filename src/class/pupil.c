#include "pupil.h"

#include "game-text.h"
#include "nickname.h"

static void
free_desk (gpointer data)
{
  AdiDesk *desk = data;

  if (desk->facing != NULL)
    desk->facing->facing = NULL;
  else
    g_clear_pointer (&desk->flow, adi_flow_free);
  g_clear_pointer (&desk->walk, adi_walk_free);
  g_free (desk->address);
  g_free (desk->flow_key);
  g_free (desk->last_move);
  g_free (desk->refused_guess);
  g_free (desk);
}

AdiPupil *
adi_pupil_new (guint id, const char *name)
{
  AdiPupil *pupil = g_new0 (AdiPupil, 1);

  pupil->id = id;
  pupil->desks = g_ptr_array_new_with_free_func (free_desk);
  /* A resumed class must not repeat a version. */
  pupil->version = g_get_real_time () / G_TIME_SPAN_MILLISECOND;
  adi_pupil_set_name (pupil, name);
  return pupil;
}

void
adi_pupil_free (AdiPupil *pupil)
{
  g_ptr_array_unref (pupil->desks);
  g_free (pupil->ticket);
  g_free (pupil->name_key);
  g_free (pupil->name);
  g_free (pupil);
}

void
adi_pupil_set_name (AdiPupil *pupil, const char *name)
{
  g_free (pupil->name);
  g_free (pupil->name_key);
  pupil->name = g_strdup (name);
  pupil->name_key = adi_nickname_get_key (name);
}

gboolean
adi_pupil_is_present (const AdiPupil *pupil, gint64 now)
{
  return pupil->seen_at != 0 && now - pupil->seen_at < ADI_CLASS_AWAY_SECONDS * G_TIME_SPAN_SECOND;
}

AdiDesk *
adi_pupil_find_desk (const AdiPupil *pupil, const char *address)
{
  for (guint i = 0; i < pupil->desks->len; i++) {
    AdiDesk *desk = pupil->desks->pdata[i];

    if (g_str_equal (desk->address, address))
      return desk;
  }
  return NULL;
}

AdiDesk *
adi_pupil_add_desk (AdiPupil *pupil, const char *address, const AdiGame *game)
{
  AdiDesk *desk = g_new0 (AdiDesk, 1);

  desk->pupil = pupil;
  desk->address = g_strdup (address);
  desk->game = game;
  adi_desk_renew (desk);
  g_ptr_array_add (pupil->desks, desk);
  return desk;
}

char *
adi_desk_get_step (const AdiDesk *desk)
{
  const AdiMatch *match = desk->flow != NULL ? adi_desk_get_match (desk) : NULL;
  guint own_moves = 0;

  for (guint i = 0; match != NULL && i < adi_match_count_moves (match); i++)
    own_moves += adi_match_get_move (match, i)->player == desk->seat;
  return g_strdup_printf ("%s%u", desk->nonce, own_moves);
}

void
adi_desk_renew (AdiDesk *desk)
{
  adi_token_draw (desk->nonce, sizeof desk->nonce);
  g_clear_pointer (&desk->refused_guess, g_free);
  desk->moved_at = desk->turn_at = g_get_monotonic_time ();
  desk->screen = ADI_SCREEN_ROUND;
  desk->offers_rival = FALSE;
}

const AdiMatch *
adi_desk_get_match (const AdiDesk *desk)
{
  return adi_flow_get_match (desk->flow);
}

const AdiView *
adi_desk_get_view (const AdiDesk *desk)
{
  return adi_match_get_view (adi_desk_get_match (desk), desk->seat);
}

gboolean
adi_desk_is_over (const AdiDesk *desk)
{
  return adi_match_is_over (adi_desk_get_match (desk));
}

gboolean
adi_desk_has_turn (const AdiDesk *desk)
{
  return !adi_desk_is_over (desk) &&
         adi_match_get_current (adi_desk_get_match (desk)) == desk->seat;
}

gboolean
adi_desk_has_won (const AdiDesk *desk)
{
  return adi_match_get_winner (adi_desk_get_match (desk)) == (int) desk->seat;
}

AdiItem
adi_desk_read_item (const AdiDesk *desk, AdiProgress *progress)
{
  const AdiMatch *match = adi_desk_get_match (desk);
  g_autofree char *subject = adi_fact_make_subject (adi_match_get_setup (match)->rounds[0].secret);
  g_autoptr (GArray) facts =
      desk->task != ADI_NO_TASK
          ? adi_facts_list (progress, desk->pupil->player, subject, desk->task)
          : adi_facts_of_match (match, desk->seat, 0, adi_flow_get_language (desk->flow));

  return adi_item_gather (facts);
}

guint
adi_desk_count_cost (const AdiDesk *desk)
{
  const AdiMatch *match = adi_desk_get_match (desk);

  return adi_match_count_attempts (match, desk->seat) + adi_match_count_hints (match, desk->seat);
}

char *
adi_desk_get_name (const AdiDesk *desk, guint seat)
{
  const AdiDesk *seated = seat == desk->seat ? desk : desk->facing;

  return seated != NULL ? g_strdup (seated->pupil->name)
                        : adi_text_player_name (adi_desk_get_match (desk), seat);
}
