#pragma once

#include "game-window.h"

#define ADI_TYPE_BULLS_WINDOW (adi_bulls_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiBullsWindow, adi_bulls_window, ADI, BULLS_WINDOW, AdiGameWindow)
