#pragma once

#include "launch.h"
#include "services.h"

#include <adwaita.h>

/* Holds what the windows share: the progress store, the preferences and the "player" who is
 * playing. Each launch is a process of its own, so that its flags always count. */
#define ADI_TYPE_APPLICATION (adi_application_get_type ())
G_DECLARE_FINAL_TYPE (AdiApplication, adi_application, ADI, APPLICATION, AdwApplication)

/* @launch outlives the application. */
AdiApplication *adi_application_new (const AdiLaunch *launch);
AdiApplication *adi_application_get_default (void);

/* Opens a round of hangman with a list of the catalogue. */
void adi_application_play_list (AdiApplication *self, const char *list_id);

/* These open the teacher's lists on a preview. */
void adi_application_import (AdiApplication *self, GFile *file);

/* Calls a window's constructor with the services, or with the application if it still wants that.
 */
#define ADI_WINDOW_NEW(create)                                                                     \
  create (_Generic(&(create), AdiWindowNewFunc                                                     \
                   : adi_services_get_default (), default                                          \
                   : adi_application_get_default ()))
