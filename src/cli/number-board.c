#include "board.h"
#include "game-text.h"
#include "terminal.h"

static void
print (const AdiView *view)
{
  if (adi_view_count_turns (view) > 0 && !adi_view_is_over (view) && !view->person_holds_secret)
    adi_terminal_say_take (adi_text_range (view));
}

const AdiGameBoard adi_number_board = { .print = print };
