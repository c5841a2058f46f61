#pragma once

#include "launch.h"
#include "services.h"

/* Opens one window from another. The start page and a game take each other's place, so a child has
 * one window at a time. */

/* Gives the application the actions that services.h lists. */
void adi_navigation_add_actions (AdiServices *services);

/* Opens what the command line asks for. */
void adi_navigation_launch (AdiServices *services, const AdiLaunch *launch);

/* Templates are translated as they are built, so a new language needs a new start page. */
void adi_navigation_rebuild_start (AdiServices *services);

/* If @window took the start page's place, gives that back and returns TRUE. */
gboolean adi_navigation_give_back (AdiServices *services, GtkWindow *window);
