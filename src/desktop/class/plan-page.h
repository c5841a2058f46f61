#pragma once

#include "class.h"

#include <adwaita.h>

/* The choices of one activity. It activates "class.home" once the class has moved on to it. */
GtkWidget *adi_plan_page_new (AdiClass *class, AdiActivity activity);
