#pragma once

#include "game-window.h"

#define ADI_TYPE_NUMBER_WINDOW (adi_number_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiNumberWindow, adi_number_window, ADI, NUMBER_WINDOW, AdiGameWindow)
