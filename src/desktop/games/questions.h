#pragma once

#include "view.h"

#include <gtk/gtk.h>

/* Pages that ask before a move is played. The answer goes to the action "game.answer". */

GtkWidget *adi_give_up_page_new (void);

/* Lists the replies that a person has given the computer, for them to pick the wrong one. */
GtkWidget *adi_mend_page_new (const AdiView *view);
