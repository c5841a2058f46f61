#pragma once

#include <adwaita.h>

/* Enlarges its child, text and all, once there is more room than the "design-width" by
 * "design-height" that the child was laid out for. With the defaults, a whole screen grows to fill
 * a projector's wall. */
#define ADI_TYPE_STAGE (adi_stage_get_type ())
G_DECLARE_FINAL_TYPE (AdiStage, adi_stage, ADI, STAGE, AdwBin)
