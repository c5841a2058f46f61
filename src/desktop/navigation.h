#pragma once

#include "game.h"
#include "services.h"

/* Opens one window from another. The start page and a game take each other's place, so a child has
 * one window at a time. */

/* What the command line asks for. Any pointer may be NULL. */
typedef struct {
  const AdiGame *game;
  gboolean has_level;
  AdiLevel level;
  char *secret;
  char *seed;
  GFile *file;
  gboolean show_version;
} AdiLaunch;

/* Gives the application the actions that services.h lists, and opens the first window. */
void adi_navigation_launch (AdiServices *services, const AdiLaunch *launch);

/* Templates are translated as they are built, so a new language needs a new start page. */
void adi_navigation_rebuild_start (AdiServices *services);

/* If @window took the start page's place, gives that back and returns TRUE. */
gboolean adi_navigation_give_back (AdiServices *services, GtkWindow *window);

/* Adds the action "app.quit", which closes every window. One that would lose something asks first,
 * and quitting again insists. Closing the last window with results unsaved asks too. */
void adi_quit_set_up (AdiServices *services);
