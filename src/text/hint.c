#include "game-coach.h"
#include "text-table.h"

/* Each earlier hint is searched for again, so only this many are remembered. */
#define REMEMBERED_HINTS 24

/* The first rung from the view's step upwards that was not @said yet. */
static AdiAdvice *
climb (const AdiView *view, const AdiStrategy *context, GHashTable *said)
{
  const AdiHintFunc *rungs = adi_game_get_text (view->game)->hints->rungs;

  for (guint rung = MAX (view->hint_step, 1) - 1;
       view->hint_step < ADI_N_HINT_STEPS && rung < ADI_N_RUNGS - 1; rung++) {
    g_autoptr (AdiAdvice) advice = rungs[rung](view, context);

    if (advice != NULL && g_hash_table_add (said, g_strdup (advice->text)))
      return g_steal_pointer (&advice);
  }
  return NULL;
}

/* The words for move @index, when it is a gift that the seat got as a hint or with one. */
static AdiAdvice *
present (const AdiMatch *match, guint seat, guint index)
{
  const AdiView *view = adi_match_get_view (match, seat);
  const AdiHintSteps *steps = adi_game_get_text (view->game)->hints;

  if (steps->present == NULL || index >= adi_match_count_moves (match) ||
      adi_match_get_move (match, index)->player != seat)
    return NULL;
  return steps->present (view, adi_match_get_move (match, index)->text);
}

static gboolean
is_hint (const AdiMove *move, guint seat)
{
  return move->player == seat && g_str_has_prefix (move->text, "hint");
}

/* Gathers what the seat's hints said before the last one. Hints follow from the moves alone, so a
 * replay finds them, and a resumed round remembers them too. */
static void
recall (const AdiMatch *match, guint seat, const AdiStrategy *context, GHashTable *said)
{
  g_autoptr (AdiMatch) replay = NULL;
  guint left = 0;

  for (guint i = 0; i < adi_match_count_moves (match); i++)
    left += is_hint (adi_match_get_move (match, i), seat);
  if (left > 1)
    replay = adi_match_new (adi_match_get_setup (match), NULL);
  for (guint i = 0; left > 1; i++) {
    const AdiMove *move = adi_match_get_move (match, i);
    g_autoptr (AdiAdvice) advice = NULL;

    adi_match_play (replay, move->player, move->text, NULL);
    if (!is_hint (move, seat) || --left > REMEMBERED_HINTS)
      continue;
    advice = present (match, seat, i + 1);
    if (advice == NULL || adi_match_get_view (replay, seat)->hint_step > 1) {
      g_clear_pointer (&advice, adi_advice_free);
      advice = climb (adi_match_get_view (replay, seat), context, said);
    }
  }
}

AdiAdvice *
adi_text_next_hint (const AdiMatch *match, guint seat, const AdiStrategy *context)
{
  const AdiView *view = adi_match_get_view (match, seat);
  g_autoptr (GHashTable) said = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  AdiAdvice *advice = present (match, seat, adi_match_count_moves (match) - 1);
  AdiStrategy own = *context;

  own.racing = adi_coach_faces_perfect (match, seat);
  if (advice == NULL && view->hint_step < ADI_N_HINT_STEPS) {
    recall (match, seat, &own, said);
    advice = climb (view, &own, said);
  }
  return advice != NULL ? advice
                        : adi_game_get_text (view->game)->hints->rungs[ADI_N_RUNGS - 1](view, &own);
}
