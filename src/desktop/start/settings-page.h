#pragma once

#include <adwaita.h>

/* The preferences, each bound to its action, and what the program is. */
#define ADI_TYPE_SETTINGS_PAGE (adi_settings_page_get_type ())
G_DECLARE_FINAL_TYPE (AdiSettingsPage, adi_settings_page, ADI, SETTINGS_PAGE, AdwBin)
