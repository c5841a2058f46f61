#pragma once

#include "services.h"

#include <adwaita.h>

/* The teacher's side of a class, which is open for as long as this window is. */
GtkWindow *adi_class_window_new (AdiServices *services);
