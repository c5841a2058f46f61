#include "walk-board.h"

static void
free_piece (gpointer data)
{
  AdiPiece *piece = data;

  g_free (piece->text);
  g_free (piece->name);
  g_free (piece->move);
  g_free (piece);
}

static void
free_row (gpointer data)
{
  AdiWalkRow *row = data;

  g_ptr_array_unref (row->pieces);
  g_free (row->reply);
  g_free (row->name);
  g_free (row);
}

AdiWalkBoard *
adi_walk_board_new (void)
{
  AdiWalkBoard *board = g_new0 (AdiWalkBoard, 1);

  board->rows = g_ptr_array_new_with_free_func (free_row);
  board->slots = g_ptr_array_new_with_free_func (free_piece);
  board->choices = g_ptr_array_new_with_free_func (free_piece);
  board->actions = g_ptr_array_new_with_free_func (free_piece);
  return board;
}

void
adi_walk_board_free (AdiWalkBoard *board)
{
  g_ptr_array_unref (board->rows);
  g_ptr_array_unref (board->slots);
  g_ptr_array_unref (board->choices);
  g_ptr_array_unref (board->actions);
  g_free (board->title);
  g_free (board->prompt);
  g_free (board->sticker);
  g_free (board->bubble);
  g_free (board->aloud);
  g_free (board->how_to_type);
  g_free (board->announcement);
  g_free (board);
}

AdiWalkRow *
adi_walk_board_add_row (AdiWalkBoard *board)
{
  AdiWalkRow *row = g_new0 (AdiWalkRow, 1);

  row->pieces = g_ptr_array_new_with_free_func (free_piece);
  g_ptr_array_add (board->rows, row);
  return row;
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
