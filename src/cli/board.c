#include "board.h"

#include "game.h"

ADI_GAME_TABLE (AdiGameBoard, board)
