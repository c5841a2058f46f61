#pragma once

#include "game.h"

#include <gio/gio.h>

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

/* Prints the help and exits on --help. Its errors are translated. */
gboolean adi_launch_parse (AdiLaunch *launch, int argc, char **argv, GError **error);
void adi_launch_clear (AdiLaunch *launch);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AdiLaunch, adi_launch_clear)
