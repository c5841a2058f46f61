#include "activity.h"

#include "class-save.h"
#include "guards.h"
#include "seating.h"

#include <string.h>

/* Duels. Each function takes a pupil at the assigned desk. Leaving an open duel costs nothing. */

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

/* Pairs them with the pupil who is waiting, if both are present; else they wait in turn. */
static void
find_rival (AdiClass *class, AdiPupil *pupil)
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

static void
race_computer (AdiClass *class, AdiPupil *pupil)
{
  AdiDeal deal = adi_desk_get_deal (class, pupil->desk, NULL);

  leave (class, pupil);
  deal.rival = ADI_RIVAL_BEGINNER;
  deal.mode = pupil->desk->mode = ADI_MODE_RACE_COMPUTER;
  adi_desk_deal (class, pupil->desk, &deal);
}

/* Takes them out of their duel or the queue. The rival of an open duel gets another. */
static void
withdraw_from_duel (AdiClass *class, AdiPupil *pupil)
{
  AdiPupil *rival = leave (class, pupil);

  if (rival != NULL) {
    find_rival (class, rival);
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

/* For each request of theirs: pairs one who is back, and offers a way out to one who is kept
 * waiting. */
static void
attend_duel (AdiClass *class, AdiPupil *pupil, gint64 now)
{
  AdiDesk *desk = pupil->desk;

  if (desk->flow == NULL && !pupil->resting && class->unpaired != pupil) {
    find_rival (class, pupil);
  } else if (desk->flow != NULL && desk->offers_rival != is_kept_waiting (desk, now)) {
    desk->offers_rival = !desk->offers_rival;
    adi_class_touch (class, pupil);
  }
}

/* The activity. */

void
adi_class_admit (AdiClass *class, AdiPupil *pupil)
{
  const AdiGame *game = adi_plan_get_game (&class->plan);
  AdiDesk *desk = adi_pupil_find_desk (pupil, ADI_ASSIGNED);

  if (desk == NULL && game != NULL)
    desk = adi_pupil_add_desk (pupil, ADI_ASSIGNED, game);
  pupil->desk = desk;
  if (desk == NULL || desk->flow != NULL)
    return;
  if (adi_class_is_sealed (class)) {
    AdiDeal deal = adi_desk_get_deal (class, desk, class->secret);

    adi_desk_deal (class, desk, &deal);
  } else if (class->plan.activity == ADI_ACTIVITY_DUELS) {
    find_rival (class, pupil);
  }
}

void
adi_class_dismiss (AdiClass *class, AdiPupil *pupil)
{
  pupil->seen_at = 0;
  if (class->plan.activity == ADI_ACTIVITY_DUELS)
    withdraw_from_duel (class, pupil);
}

void
adi_class_attend (AdiClass *class, AdiPupil *pupil)
{
  gint64 now = g_get_monotonic_time ();
  gboolean was_present = adi_pupil_is_present (pupil, now);

  pupil->seen_at = now;
  g_clear_pointer (&pupil->ticket, g_free);
  if (!was_present && class->listener.changed != NULL)
    class->listener.changed (class->listener.data);
  if (class->plan.activity == ADI_ACTIVITY_DUELS)
    attend_duel (class, pupil, now);
}

static int
compare_costs (gconstpointer a, gconstpointer b)
{
  return (int) adi_desk_count_cost (*(AdiDesk *const *) a) -
         (int) adi_desk_count_cost (*(AdiDesk *const *) b);
}

void
adi_class_reveal (AdiClass *class)
{
  g_autoptr (GPtrArray) winners = g_ptr_array_new ();

  if (!adi_class_is_sealed (class))
    return;
  adi_progress_begin_batch (class->progress);
  for (guint i = 0; i < class->pupils->len; i++) {
    AdiDesk *desk = ((AdiPupil *) class->pupils->pdata[i])->desk;

    desk->screen = ADI_SCREEN_ROUND;
    desk->pupil->announce = FALSE;
    desk->cut_short = desk->flow != NULL && !adi_desk_is_over (desk);
    if (desk->cut_short)
      adi_flow_call_off (desk->flow);
    else if (desk->flow != NULL && adi_desk_has_won (desk))
      g_ptr_array_add (winners, desk);
  }
  /* Those who tie share a place, and no place is skipped. */
  g_ptr_array_sort (winners, compare_costs);
  for (guint i = 0, place = 0; i < winners->len; i++) {
    AdiPupil *pupil = ((AdiDesk *) winners->pdata[i])->pupil;

    place += i == 0 || compare_costs (&winners->pdata[i - 1], &winners->pdata[i]) != 0;
    pupil->place = place;
    pupil->wins++;
  }
  class->revealed = TRUE;
  adi_class_save (class);
  for (guint i = 0; i < class->pupils->len; i++)
    adi_class_save_pupil (class, class->pupils->pdata[i]);
  adi_progress_end_batch (class->progress);
}

/* Deals a trial round, and returns its secret in the standard form. */
static char *
try_secret (AdiClass *class, const AdiPlan *plan, const AdiGame *game, const char *secret,
            GError **error)
{
  g_autoptr (AdiFlow) flow =
      adi_flow_new (&(AdiFlowSetup){ .rand = class->rand, .blocking = TRUE });

  adi_flow_set_theme (flow, plan->theme);
  if (!adi_flow_deal (flow, &(AdiDeal){ .game = game, .level = plan->level, .secret = secret },
                      error))
    return NULL;
  return g_strdup (adi_match_get_setup (adi_flow_get_match (flow))->rounds[0].secret);
}

static gboolean
check_secret (AdiClass *class, const AdiPlan *plan, const char *secret, GError **error)
{
  const AdiGame *only = adi_plan_get_game (plan);
  g_autofree char *standard = NULL;

  if (secret == NULL || plan->activity == ADI_ACTIVITY_DUELS)
    return TRUE;
  /* The first game comes last, and so explains a secret that suits none. */
  for (guint i = only != NULL ? 1 : ADI_N_GAMES; standard == NULL && i-- > 0;)
    standard =
        try_secret (class, plan, only != NULL ? only : adi_games[i], secret, i == 0 ? error : NULL);
  return standard != NULL;
}

/* NULL in a game with no words. */
static const char *
draw_word (AdiClass *class, const AdiGame *game)
{
  if (!adi_game_has_words (game))
    return NULL;
  if (class->deck == NULL)
    class->deck = adi_deck_new (class->plan.theme->words);
  return adi_deck_draw (class->deck, class->plan.level, class->rand)->word;
}

static void
move_everyone (AdiClass *class)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();

  class->unpaired = NULL;
  g_ptr_array_extend (waiting, class->pupils, NULL, NULL);
  while (waiting->len > 0) {
    int pick = g_rand_int_range (class->rand, 0, (int) waiting->len);
    AdiPupil *pupil = g_ptr_array_steal_index_fast (waiting, pick);
    AdiDesk *assigned = adi_pupil_find_desk (pupil, ADI_ASSIGNED);

    if (assigned != NULL)
      adi_desk_remove (class, assigned);
    pupil->place = 0;
    pupil->resting = FALSE;
    pupil->notice = ADI_NOTICE_NONE;
    pupil->announce = TRUE;
    adi_class_admit (class, pupil);
    adi_class_save_pupil (class, pupil);
  }
}

gboolean
adi_class_start (AdiClass *class, const AdiPlan *plan, const char *secret, GError **error)
{
  g_autoptr (AdiTheme) old_theme = NULL;

  if (adi_class_is_sealed (class) && class->pupils->len > 0)
    return adi_class_refuse (error, ADI_CLASS_ERROR_UNREVEALED);
  if (!check_secret (class, plan, secret, error))
    return FALSE;

  g_free (class->last_answer);
  class->last_answer = g_strdup (adi_class_get_answer (class));
  class->revealed = FALSE;
  class->activity++;
  old_theme = class->plan.theme;
  class->plan = *plan;
  adi_theme_ref (plan->theme);
  if (old_theme != plan->theme)
    g_clear_pointer (&class->deck, adi_deck_free);
  g_free (class->secret);
  class->secret = plan->activity != ADI_ACTIVITY_CHALLENGE
                      ? g_strdup (secret)
                      : try_secret (class, plan, plan->game,
                                    secret != NULL ? secret : draw_word (class, plan->game), NULL);
  adi_progress_begin_batch (class->progress);
  adi_class_save (class);
  move_everyone (class);
  adi_progress_end_batch (class->progress);
  return TRUE;
}

/* First words come from one deck, so that neighbours start with different ones. */
static gboolean
deal_first (AdiClass *class, AdiDesk *desk)
{
  AdiDeal deal = adi_desk_get_deal (class, desk, desk->task == 0 ? class->secret : NULL);

  if (deal.secret != NULL && adi_desk_deal (class, desk, &deal))
    return TRUE;
  deal.secret = desk->task == 0 ? draw_word (class, desk->game) : NULL;
  return adi_desk_deal (class, desk, &deal);
}

/* A round that is over or not yet begun gives way to one with a new activity's words and level. A
 * task's open word does only if the pupil comes back to it after doing it somewhere else. */
static gboolean
needs_deal (const AdiClass *class, const AdiDesk *desk)
{
  if (desk->flow == NULL)
    return TRUE;
  if (desk->task != ADI_NO_TASK)
    return desk != desk->pupil->desk && !adi_desk_is_over (desk) &&
           adi_desk_read_item (desk, class->progress).ended;
  return desk->activity != class->activity &&
         (adi_desk_is_over (desk) || adi_match_count_moves (adi_desk_get_match (desk)) == 0);
}

static void
open_walk (AdiClass *class, AdiDesk *desk, const AdiStop *stop)
{
  gboolean is_changed = desk->walk == NULL;

  if (desk->walk == NULL)
    desk->walk = adi_walk_new (class->progress, desk->pupil->player, desk->game, class->rand);
  if (desk->task != ADI_NO_TASK && adi_walk_get_board (desk->walk) == NULL) {
    is_changed |= adi_walk_open_task (desk->walk, desk->task);
  } else if (stop != NULL && stop->game == desk->game && stop != adi_walk_get_stop (desk->walk)) {
    adi_walk_visit (desk->walk, stop);
    is_changed = TRUE;
  }
  if (is_changed) {
    adi_desk_renew (desk);
    adi_class_save_pupil (class, desk->pupil);
  }
}

AdiDesk *
adi_class_open_desk (AdiClass *class, AdiPupil *pupil, const AdiWish *wish)
{
  AdiDesk *desk = NULL;

  if (class->plan.activity != ADI_ACTIVITY_FREE)
    return pupil->desk;
  if (wish->game != NULL) {
    desk = adi_pupil_find_desk (pupil, wish->address);
    if (desk == NULL)
      desk = adi_pupil_add_desk (pupil, wish->address, wish->game);
    desk->mode = wish->mode;
    desk->task = wish->task;
    if (wish->task != ADI_NO_TASK && wish->task != pupil->task) {
      pupil->task = wish->task;
      pupil->score_version = 0;
    }
    if (wish->is_path)
      open_walk (class, desk, wish->stop);
    else if (needs_deal (class, desk) && !deal_first (class, desk))
      adi_desk_remove (class, g_steal_pointer (&desk));
  }
  if (desk == pupil->desk)
    return desk;

  if (desk != NULL) {
    desk->moved_at = g_get_monotonic_time ();
    desk->screen = ADI_SCREEN_ROUND;
  }
  /* A page that was open before the activity changed has yet to show the announcement. */
  if (desk == NULL || pupil->desk != NULL)
    pupil->announce = FALSE;
  pupil->notice = ADI_NOTICE_NONE;
  pupil->desk = desk;
  /* The pupil's other pages have not changed, and two of them must not wake each other. */
  if (class->listener.changed != NULL)
    class->listener.changed (class->listener.data);
  return desk;
}

/* Returns whether @move asks for another match. */
static gboolean
change_match (AdiClass *class, AdiDesk *desk, const char *move)
{
  gboolean is_over = desk->flow == NULL || adi_desk_is_over (desk);
  gboolean wants_computer = g_str_equal (move, "computer");

  if (!wants_computer && !g_str_equal (move, "again") && !g_str_equal (move, "rival"))
    return FALSE;
  if (class->plan.activity == ADI_ACTIVITY_FREE && is_over) {
    AdiDeal deal = adi_flow_get_next_deal (desk->flow);

    if (desk->activity != class->activity)
      deal_first (class, desk);
    else
      adi_desk_deal (class, desk, &deal);
  } else if (class->plan.activity == ADI_ACTIVITY_DUELS && (is_over || desk->offers_rival)) {
    (wants_computer ? race_computer : find_rival) (class, desk->pupil);
  }
  return TRUE;
}

/* Returns whether @move only changes what the page shows. */
static gboolean
change_screen (AdiDesk *desk, const char *move)
{
  desk->screen = g_str_equal (move, "ask")      ? ADI_SCREEN_GIVE_UP
                 : g_str_equal (move, "review") ? ADI_SCREEN_REVIEW
                                                : ADI_SCREEN_ROUND;
  desk->unfolded |= g_str_equal (move, "unfold");
  return desk->screen != ADI_SCREEN_ROUND || g_str_equal (move, "back") ||
         g_str_equal (move, "unfold");
}

static void
play_move (AdiDesk *desk, const char *move)
{
  g_auto (GStrv) parts = g_strsplit (move, " ", 2);

  if (adi_match_count_moves (adi_desk_get_match (desk)) >= ADI_CLASS_MAX_MOVES &&
      !g_str_equal (move, "give-up"))
    desk->pupil->notice = ADI_NOTICE_TOO_MANY_MOVES;
  else if (!adi_flow_play (desk->flow, desk->seat, parts[0], parts[1]) &&
           g_str_has_prefix (move, "guess ") &&
           adi_flow_get_news (desk->flow, desk->seat)->mood == ADI_MOOD_PROBLEM)
    desk->refused_guess = g_utf8_make_valid (parts[1], -1);
}

static void
go_to (AdiDesk *desk, const char *place)
{
  const AdiStop *stop = adi_stop_find (place);

  if (g_str_equal (place, "next") || (stop != NULL && stop->game == desk->game))
    adi_walk_open (desk->walk, stop);
  else if (g_str_equal (place, "daily") && adi_path_get_daily_stop (desk->game) != NULL)
    adi_walk_open_daily (desk->walk);
  else
    adi_walk_close (desk->walk);
  if (g_str_equal (place, "album"))
    desk->screen = ADI_SCREEN_ALBUM;
}

static void
play_on_path (AdiClass *class, AdiDesk *desk, const char *move)
{
  adi_desk_renew (desk);
  if (!g_str_has_prefix (move, "go "))
    adi_walk_play (desk->walk, move);
  else if (desk->task == ADI_NO_TASK)
    go_to (desk, move + strlen ("go "));
  adi_class_save_pupil (class, desk->pupil);
}

void
adi_class_play (AdiClass *class, AdiDesk *desk, const char *step, const char *move)
{
  g_autofree char *expected = adi_desk_get_step (desk);
  AdiPupil *pupil = desk->pupil;

  if (!adi_token_equal (expected, step) || *move == '\0') {
    /* The second tap of a double tap needs no explanation, and nor does a new activity. */
    if (g_strcmp0 (move, desk->last_move) != 0 && !pupil->announce)
      pupil->notice = ADI_NOTICE_OLD_PAGE;
    return;
  }
  pupil->notice = ADI_NOTICE_NONE;
  pupil->announce = FALSE;
  g_clear_pointer (&desk->refused_guess, g_free);
  g_free (desk->last_move);
  desk->last_move = g_strdup (move);
  if (desk->walk != NULL)
    play_on_path (class, desk, move);
  else if (!change_match (class, desk, move) && desk->flow != NULL && !change_screen (desk, move))
    play_move (desk, move);
  adi_class_touch (class, pupil);
}
