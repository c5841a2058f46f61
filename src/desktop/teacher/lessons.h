#pragma once

#include "services.h"

/* What to teach @group next: a row for each lesson, with its card, worksheet and task. It follows
 * the store. */
GtkWidget *adi_lessons_new (AdiServices *services, gint64 group);
