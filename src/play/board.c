#include "board.h"

#include "game-text.h"

static void
free_piece (gpointer data)
{
  AdiPiece *piece = data;

  g_free (piece->text);
  g_free (piece->name);
  g_free (piece->move);
  g_free (piece);
}

GPtrArray *
adi_pieces_new (void)
{
  return g_ptr_array_new_with_free_func (free_piece);
}

AdiPiece *
adi_pieces_add (GPtrArray *pieces, AdiLook look, const char *text)
{
  AdiPiece *piece = g_new0 (AdiPiece, 1);

  piece->look = look;
  piece->text = g_strdup (text);
  g_ptr_array_add (pieces, piece);
  return piece;
}

void
adi_pieces_add_each (GPtrArray *pieces, AdiLook look, const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    adi_pieces_add (pieces, look, NULL)->text = g_utf8_substring (text, 0, 1);
}

static void
free_row (gpointer data)
{
  AdiBoardRow *row = data;

  g_ptr_array_unref (row->pieces);
  g_free (row->reply);
  g_free (row->name);
  g_free (row);
}

GPtrArray *
adi_board_rows_new (void)
{
  return g_ptr_array_new_with_free_func (free_row);
}

AdiBoardRow *
adi_board_rows_add (GPtrArray *rows)
{
  AdiBoardRow *row = g_new0 (AdiBoardRow, 1);

  row->pieces = adi_pieces_new ();
  g_ptr_array_add (rows, row);
  return row;
}

AdiBoard *
adi_board_of_view (const AdiView *view)
{
  const AdiGamePlay *play = adi_game_get_play (view->game);
  AdiBoard *board = g_new0 (AdiBoard, 1);

  board->over = adi_view_is_over (view);
  board->won = view->status == ADI_STATUS_WON;
  board->pictured = view->pictured;
  board->word = adi_pieces_new ();
  board->turns = adi_board_rows_new ();
  board->notebook = adi_board_rows_new ();
  board->choices = adi_pieces_new ();
  board->keys = adi_pieces_new ();
  play->fill_board (board, view);
  for (guint i = 0; board->history != ADI_HISTORY_NONE && i < adi_view_count_turns (view); i++) {
    AdiBoardRow *row = adi_board_rows_add (board->turns);

    adi_pieces_add_each (row->pieces, ADI_LOOK_LETTER, adi_view_get_turn (view, i)->guess);
    play->fill_turn (row, view, adi_view_get_turn (view, i));
  }
  return board;
}

AdiBoard *
adi_board_new (const AdiMatch *match, guint seat, const AdiNews *news)
{
  const AdiView *view = adi_match_get_view (match, seat);
  AdiBoard *board = adi_board_of_view (view);

  board->has_turn = !adi_match_is_over (match) && adi_match_get_current (match) == seat;
  for (guint i = 0; news->turns != NULL && i < news->turns->len; i++) {
    guint turn = g_array_index (news->turns, guint, i);

    if (turn < board->turns->len)
      ((AdiBoardRow *) board->turns->pdata[turn])->pointed = TRUE;
  }
  if (board->prompt == NULL)
    board->prompt = adi_match_shares_round (match)
                        ? g_strdup (_ ("Your turn!"))
                        : adi_text_attempt (adi_view_count_turns (view) + 1);
  return board;
}

void
adi_board_free (AdiBoard *board)
{
  g_ptr_array_unref (board->word);
  g_ptr_array_unref (board->turns);
  g_ptr_array_unref (board->notebook);
  g_ptr_array_unref (board->choices);
  g_ptr_array_unref (board->keys);
  g_free (board->chances_left);
  g_free (board->hidden_left);
  g_free (board->right);
  g_free (board->wrong);
  g_free (board->word_name);
  g_free (board->range);
  g_free (board->prompt);
  g_free (board);
}
