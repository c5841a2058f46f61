#pragma once

#include "number.h"

#include <adwaita.h>

/* A strip of sky with a balloon that rises when the number is higher than the last guess, sinks
 * when it is lower, and flies to the top as a star when it is found. */
#define ADI_TYPE_NUMBER_SKY (adi_number_sky_get_type ())
G_DECLARE_FINAL_TYPE (AdiNumberSky, adi_number_sky, ADI, NUMBER_SKY, AdwBin)

void adi_number_sky_update (AdiNumberSky *self, const AdiView *view);
