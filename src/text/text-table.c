#include "text-table.h"

ADI_GAME_TABLE (AdiGameText, text)
