#include "seating.h"

#include "class-save.h"
#include "guards.h"

#define COMPUTER_PAUSE_MS 900

static gboolean
counts_as_win (const AdiClass *class, const AdiDesk *desk)
{
  AdiItem item;

  if (!adi_desk_has_won (desk) || adi_class_is_sealed (class))
    return FALSE;
  if (!adi_match_is_marked (adi_desk_get_match (desk), desk->task))
    return TRUE;
  item = adi_desk_read_item (desk, class->progress);
  return adi_item_get_outcome (&item) == ADI_OUTCOME_RIGHT;
}

static void
tell (AdiClass *class, AdiDesk *desk, const AdiNews *news)
{
  adi_class_touch (class, desk->pupil);
  if (news->kind != ADI_NEWS_MOVED)
    return;
  /* An old notice would stand in the place of this move's news. */
  desk->pupil->notice = ADI_NOTICE_NONE;
  desk->moved_at = g_get_monotonic_time ();
  if (g_str_has_prefix (news->move->text, "guess "))
    desk->turn_at = desk->moved_at;
  if (counts_as_win (class, desk)) {
    desk->pupil->wins++;
    adi_class_save_pupil (class, desk->pupil);
  }
}

static void
on_news (AdiFlow *flow, guint seat, const AdiNews *news, gpointer data)
{
  AdiClass *class = data;
  AdiDesk *desk = g_hash_table_lookup (class->by_flow, flow);

  if (desk == NULL)
    return;
  tell (class, desk, news);
  if (desk->facing != NULL)
    tell (class, desk->facing, news);
}

static AdiFlow *
new_flow (AdiClass *class, const char *key, gint64 owner)
{
  return adi_flow_new (&(AdiFlowSetup){
      .progress = class->progress,
      .owner = owner,
      .class_id = class->id,
      .class_key = key,
      .rand = class->rand,
      .seeded = class->seeded,
      .draws_pictures = class->plan.activity == ADI_ACTIVITY_FREE,
      .pause_ms = COMPUTER_PAUSE_MS,
      .listener = on_news,
      .data = class,
  });
}

static void
sit (AdiClass *class, AdiDesk *desk, AdiFlow *flow, const char *key, guint seat)
{
  g_free (desk->flow_key);
  desk->flow_key = g_strdup (key);
  desk->flow = flow;
  desk->seat = seat;
  desk->activity = class->activity;
  desk->cut_short = FALSE;
  g_hash_table_insert (class->by_flow, flow, desk);
  adi_desk_renew (desk);
  adi_class_save_pupil (class, desk->pupil);
}

AdiDeal
adi_desk_get_deal (const AdiClass *class, const AdiDesk *desk, const char *secret)
{
  return (AdiDeal){ desk->game, desk->mode, class->plan.level, .secret = secret,
                    .task = desk->task };
}

gboolean
adi_desk_deal (AdiClass *class, AdiDesk *desk, const AdiDeal *deal)
{
  g_autofree char *key = g_strdup_printf ("%u%s", desk->pupil->id, desk->address);
  AdiFlow *flow = desk->flow != NULL ? desk->flow : new_flow (class, key, desk->pupil->player);

  adi_flow_set_theme (flow, class->plan.theme);
  if (adi_flow_deal (flow, deal, NULL)) {
    sit (class, desk, flow, key, adi_flow_get_seat (flow));
    return TRUE;
  }
  if (flow != desk->flow)
    adi_flow_free (flow);
  return FALSE;
}

void
adi_desks_deal_pair (AdiClass *class, AdiDesk *desks[2], const AdiDeal *deal)
{
  char key[ADI_NONCE_SIZE];
  AdiFlow *flow;

  adi_token_draw (key, sizeof key);
  flow = new_flow (class, key, ADI_NO_PLAYER);
  adi_flow_set_theme (flow, class->plan.theme);
  adi_flow_deal (flow, deal, NULL);
  for (guint seat = 0; seat < 2; seat++) {
    desks[seat]->facing = desks[1 - seat];
    sit (class, desks[seat], flow, key, seat);
  }
}

static gboolean
has_key (gpointer flow, gpointer desk, gpointer key)
{
  return g_str_equal (((AdiDesk *) desk)->flow_key, key);
}

void
adi_desk_resume (AdiClass *class, AdiDesk *desk)
{
  gboolean is_pair = desk->mode == ADI_MODE_TWO_PEOPLE && desk->flow_key != NULL;
  AdiDesk *rival = is_pair ? g_hash_table_find (class->by_flow, has_key, desk->flow_key) : NULL;
  g_autoptr (AdiFlow) flow = NULL;

  if (desk->flow_key == NULL)
    return;
  if (rival != NULL) {
    if (rival->facing == NULL) {
      desk->flow = rival->flow;
      desk->facing = rival;
      rival->facing = desk;
    }
    return;
  }
  flow = new_flow (class, desk->flow_key, is_pair ? ADI_NO_PLAYER : desk->pupil->player);
  adi_flow_set_theme (flow, class->plan.theme);
  if (adi_flow_resume_in_class (flow, NULL) &&
      desk->seat < adi_match_count_players (adi_flow_get_match (flow))) {
    desk->flow = g_steal_pointer (&flow);
    g_hash_table_insert (class->by_flow, desk->flow, desk);
  }
}

void
adi_desk_stand_up (AdiClass *class, AdiDesk *desk)
{
  AdiFlow *flow = g_steal_pointer (&desk->flow);
  AdiDesk *rival = g_steal_pointer (&desk->facing);

  if (rival != NULL) {
    rival->facing = NULL;
    g_hash_table_insert (class->by_flow, flow, rival);
  } else if (flow != NULL) {
    g_hash_table_remove (class->by_flow, flow);
    adi_flow_free (flow);
  }
}

void
adi_desk_remove (AdiClass *class, AdiDesk *desk)
{
  AdiPupil *pupil = desk->pupil;

  adi_desk_stand_up (class, desk);
  if (pupil->desk == desk)
    pupil->desk = NULL;
  g_ptr_array_remove (pupil->desks, desk);
}

/* A flow or a walk is its owner's for life, so each is opened again. */
void
adi_pupil_become (AdiClass *class, AdiPupil *pupil, gint64 player, const char *name)
{
  gboolean is_other = player != pupil->player;

  pupil->player = player;
  pupil->is_new_player &= !is_other;
  adi_pupil_set_name (pupil, name);
  for (guint i = pupil->desks->len; i-- > 0;) {
    AdiDesk *desk = pupil->desks->pdata[i];

    if (desk->facing != NULL) {
      adi_class_touch (class, desk->facing->pupil);
    } else if (desk->flow != NULL) {
      adi_desk_stand_up (class, desk);
      adi_desk_resume (class, desk);
    } else if (desk->walk != NULL && is_other) {
      adi_desk_remove (class, desk);
    }
  }
  adi_class_save_pupil (class, pupil);
}
