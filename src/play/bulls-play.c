#include "board.h"
#include "bulls.h"
#include "game-text.h"

static const AdiModeCard modes[] = {
  { ADI_MODE_ALONE, "star", N_ ("Random code"), N_ ("Take all the time you need") },
  { ADI_MODE_FRIEND_SETS_SECRET, "friend", N_ ("A friend sets it"), N_ ("No peeking!") },
  { ADI_MODE_DUEL_COMPUTER, "trophy", N_ ("Duel with the computer"),
    N_ ("A code each: who is first?") },
  ADI_CARD_COMPUTER_GUESSES (N_ ("You think of the code")),
  ADI_CARD_TEAMS,
  { 0 },
};

static const struct {
  AdiPieceState state;
  const char *name;
} marks[] = {
  [ADI_MARK_NONE] = { ADI_STATE_PLAIN, NULL },
  [ADI_MARK_CROSSED] = { ADI_STATE_CROSSED, N_ ("crossed out") },
  [ADI_MARK_CIRCLED] = { ADI_STATE_PICKED, N_ ("circled") },
};

static void
dress (AdiPiece *digit, const AdiBullsView *view, int place)
{
  digit->state = marks[adi_bulls_get_mark (view, *digit->text - '0', place)].state;
  if (view->base.pictured)
    digit->picture = adi_text_digit_picture (*digit->text);
  digit->name =
      g_strdup (view->base.pictured ? adi_text_digit_picture_name (*digit->text) : digit->text);
}

static void
add_cell (AdiBoardRow *row, const AdiBullsView *view, guint digit, int place)
{
  AdiPiece *cell = adi_pieces_add (row->pieces, ADI_LOOK_TILE, (char[]){ (char) ('0' + digit), 0 });
  AdiDigitMark mark = adi_bulls_get_mark (view, digit, place);
  g_autofree char *face = NULL;
  g_autofree char *where = NULL;

  dress (cell, view, place);
  face = g_steal_pointer (&cell->name);
  /* Translators: a cell of the notebook, as in "7 in place 2". */
  where = place != ADI_ANY_PLACE ? g_strdup_printf (_ ("%s in place %d"), face, place + 1) : NULL;
  cell->name =
      g_strjoin (", ", where ?: face, mark != ADI_MARK_NONE ? _ (marks[mark].name) : NULL, NULL);
  cell->move = adi_bulls_get_next_mark_move (view, digit, place);
}

static void
fill_board (AdiBoard *board, const AdiView *base)
{
  const AdiBullsView *view = adi_bulls_view (base);

  board->history = ADI_HISTORY_NUMBERED;
  board->credits = adi_text_authors ();
  board->digits = view->digits;
  adi_pieces_add_each (board->keys, ADI_LOOK_TILE, ADI_DIGIT_KEYS);
  for (guint digit = 0; digit < G_N_ELEMENTS (view->marks); digit++) {
    AdiBoardRow *row = adi_board_rows_add (board->notebook);

    dress (board->keys->pdata[digit], view, ADI_ANY_PLACE);
    for (int place = ADI_ANY_PLACE; place < (int) view->digits; place++)
      add_cell (row, view, digit, place);
    for (guint place = 0; place < view->digits; place++)
      board->notes_places |= view->place_marks[digit][place] != ADI_MARK_NONE;
  }
}

static void
fill_turn (AdiBoardRow *row, const AdiView *view, const AdiTurn *turn)
{
  guint bulls = adi_reply_get_bulls (turn->reply);

  for (guint place = 0; place < row->pieces->len; place++)
    dress (row->pieces->pdata[place], adi_bulls_view (view), (int) place);
  for (guint i = 0; i < bulls + adi_reply_get_cows (turn->reply); i++)
    row->signs[i] = i < bulls ? "bull" : "cow";
  row->reply = adi_text_reply (view, turn->guess, turn->reply);
}

const AdiGamePlay adi_bulls_play = {
  .modes = modes,
  .fill_board = fill_board,
  .fill_turn = fill_turn,
};
