#pragma once

#include "services.h"

#include <adwaita.h>

/* The teacher's side of a class, which is open for as long as this window is. */
#define ADI_TYPE_CLASS_WINDOW (adi_class_window_get_type ())
G_DECLARE_FINAL_TYPE (AdiClassWindow, adi_class_window, ADI, CLASS_WINDOW, AdwApplicationWindow)

GtkWindow *adi_class_window_new (AdiServices *services);
