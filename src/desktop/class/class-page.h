#pragma once

#include "services.h"

/* The teacher's side of a class: the way to open one, and then its controls. */
GtkWidget *adi_class_page_new (AdiServices *services);
