#include "board.h"

const AdiGameBoard adi_bulls_board = { 0 };
