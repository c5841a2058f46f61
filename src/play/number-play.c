#include "board.h"
#include "deduction-number.h"
#include "game-text.h"

static const AdiModeCard modes[] = {
  { ADI_MODE_RACE_COMPUTER, "trophy", N_ ("Race the computer"),
    N_ ("Whoever finds it first wins") },
  { ADI_MODE_TWO_PEOPLE, "friend", N_ ("Two people"), N_ ("Take turns at this keyboard") },
  { ADI_MODE_ALONE, "star", N_ ("No rival"), N_ ("In as few attempts as you can") },
  ADI_CARD_COMPUTER_GUESSES (N_ ("You think of the number")),
  ADI_CARD_TEAMS,
  { 0 },
};

static void
fill_board (AdiBoard *board, const AdiView *base)
{
  const AdiNumberView *view = adi_number_view (base);

  board->line = (AdiBoardLine){ 1, view->max, view->low, view->high };
  /* A reply that leaves no number leaves the line as it was. */
  if (view->low > view->high) {
    AdiNumberDeduction before = adi_deduce_number (base, adi_view_count_turns (base) - 1);

    board->line = (AdiBoardLine){ 1, view->max, before.low, before.high };
  }
  board->range = board->over || base->person_holds_secret ? NULL : adi_text_range (base);
  board->history = ADI_HISTORY_BY_PLAYER;
  board->digits = 4;
  adi_pieces_add_each (board->keys, ADI_LOOK_TILE, ADI_DIGIT_KEYS);
  board->taps_only = base->level == ADI_LEVEL_EASY && !base->person_holds_secret;
  for (int number = 1; board->taps_only && number <= view->max; number++) {
    AdiPiece *door = adi_pieces_add (board->choices, ADI_LOOK_DOOR, NULL);

    door->text = g_strdup_printf ("%d", number);
    door->state = number < view->low || number > view->high ? ADI_STATE_SPENT : ADI_STATE_PLAIN;
  }
}

static void
fill_turn (AdiBoardRow *row, const AdiView *view, const AdiTurn *turn)
{
  /* An arrow beside "too high" could mean either way, so both tell where to go next. */
  static const struct {
    const char *words;
    const char *sign;
  } verdicts[] = {
    /* Translators: Orders, as short as can be: try a higher number, or a lower one. */
    [ADI_VERDICT_TOO_LOW] = { N_ ("Go up"), "controls/up" },
    [ADI_VERDICT_TOO_HIGH] = { N_ ("Go down"), "controls/down" },
    [ADI_VERDICT_CORRECT] = { N_ ("That is it!"), "controls/yes" },
  };

  row->reply = g_strdup (_ (verdicts[turn->reply].words));
  row->signs[0] = verdicts[turn->reply].sign;
}

const AdiGamePlay adi_number_play = {
  .modes = modes,
  .typing.reply_reminder = N_ ("Write “high”, “low” or “correct”, or just h, l or c."),
  .fill_board = fill_board,
  .fill_turn = fill_turn,
};
