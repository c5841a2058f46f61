#pragma once

#include <adwaita.h>

/* Enlarges its child, text and all, once the window is bigger than the size that the screens are
 * designed for, so that a game fills a projector's wall. */
#define ADI_TYPE_STAGE (adi_stage_get_type ())
G_DECLARE_FINAL_TYPE (AdiStage, adi_stage, ADI, STAGE, AdwBin)
