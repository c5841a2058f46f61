#include "text-table.h"

static char *
choose_guess (const AdiView *view, const AdiStrategy *context)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (adi_view_count_turns (view));
  AdiStrategy strategy = *context;

  /* A code that cannot be the secret may tell more, but it would go against the deduction. */
  strategy.rival = ADI_RIVAL_PERFECT;
  strategy.must_fit = TRUE;
  return adi_strategy_choose (&strategy, view, rand);
}

AdiAdvice *
adi_text_hint (const AdiView *view, const AdiStrategy *context)
{
  const AdiHintSteps *steps = adi_game_get_text (view->game)->hints;
  g_autofree char *guess = NULL;

  if (view->hint_step <= 1)
    return steps->nudge (view, context);
  if (view->hint_step < ADI_N_HINT_STEPS)
    return steps->deduce (view, context);
  guess = choose_guess (view, context);
  return adi_advice_new (steps->recommend (view, context, guess));
}
