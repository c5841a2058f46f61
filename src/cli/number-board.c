#include "board.h"
#include "game-text.h"
#include "terminal.h"

#include <glib/gi18n.h>

static void
print (const AdiView *view)
{
  if (adi_view_count_turns (view) > 0 && !adi_view_is_over (view) && !view->person_holds_secret)
    adi_terminal_say_take (adi_text_range (view));
}

const AdiGameBoard adi_number_board = {
  .reply_reminder = N_ ("Write “high”, “low” or “correct”, or just h, l or c."),
  .print = print,
};
