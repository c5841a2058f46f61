#pragma once

#include "services.h"

/* The way to each of the teacher's windows. */
GtkWidget *adi_teacher_page_new (AdiServices *services);
