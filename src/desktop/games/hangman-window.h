#pragma once

#include "game-window.h"

#define ADI_TYPE_HANGMAN_WINDOW (adi_hangman_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiHangmanWindow, adi_hangman_window, ADI, HANGMAN_WINDOW, AdiGameWindow)
