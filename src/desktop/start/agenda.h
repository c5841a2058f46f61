#pragma once

#include "services.h"

/* What waits for the current player: the teacher's tasks, and rounds left unfinished. */

/* Fills @box with the oldest open task and a way to the others, or hides it if there is none. */
void adi_agenda_show_tasks (GtkBox *box, AdiServices *services);

/* Pages from which to pick one. A saved round can also be thrown away there, through the action
 * "start.discard". */
GtkWidget *adi_agenda_tasks_page_new (AdiServices *services);
GtkWidget *adi_agenda_saved_page_new (const GArray *saved);
