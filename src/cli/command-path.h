#pragma once

#include "walk.h"

/* The stop of @game called @id. Complains, and lists the stops, when it returns NULL. */
const AdiStop *adi_cli_parse_stop (const AdiGame *game, const char *id);

/* Plays from the open stop of @walk, to the end of the input, of the path or of the task. */
void adi_cli_play_path (AdiWalk *walk, gboolean in_task);
