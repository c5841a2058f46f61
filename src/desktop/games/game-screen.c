#include "game-screen.h"

ADI_GAME_TABLE (AdiGameScreen, screen)
