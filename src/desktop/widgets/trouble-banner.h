#pragma once

#include <adwaita.h>

/* Says so while progress is not being saved, and is hidden otherwise. */
#define ADI_TYPE_TROUBLE_BANNER (adi_trouble_banner_get_type ())
G_DECLARE_FINAL_TYPE (AdiTroubleBanner, adi_trouble_banner, ADI, TROUBLE_BANNER, AdwBin)
