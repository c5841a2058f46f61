#include "deduction-number.h"

AdiNumberDeduction
adi_deduce_number (const AdiView *view, guint n_turns)
{
  AdiNumberDeduction range = { 1, adi_number_view (view)->max, ADI_NO_TURN, ADI_NO_TURN };

  for (guint i = 0; i < n_turns; i++) {
    const AdiTurn *turn = adi_view_get_turn (view, i);
    int guess = adi_number_get_value (turn->guess);

    if (turn->reply == ADI_VERDICT_TOO_LOW && guess >= range.low) {
      range.low = guess + 1;
      range.low_turn = (int) i;
    } else if (turn->reply == ADI_VERDICT_TOO_HIGH && guess <= range.high) {
      range.high = guess - 1;
      range.high_turn = (int) i;
    }
  }
  return range;
}

gboolean
adi_number_leaves_odd (const AdiNumberDeduction *range, int guess)
{
  return (guess - range->low) % 2 == 1 && (range->high - guess) % 2 == 1;
}
