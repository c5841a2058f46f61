#pragma once

#include "launch.h"

#include <adwaita.h>

/* Sets up the style, the preferences, the services and the actions. Each launch is a process of its
 * own, so that its flags always count. */
#define ADI_TYPE_APPLICATION (adi_application_get_type ())
G_DECLARE_FINAL_TYPE (AdiApplication, adi_application, ADI, APPLICATION, AdwApplication)

/* @launch outlives the application. */
AdiApplication *adi_application_new (const AdiLaunch *launch);
