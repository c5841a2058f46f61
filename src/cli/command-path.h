#pragma once

#include "players.h"
#include "stop.h"

/* The stop of @game called @id. Complains, and lists the stops, when it returns NULL. */
const AdiStop *adi_cli_parse_stop (const AdiGame *game, const char *id);

/* `play GAME --path`, from @stop, or from the player's next one for NULL. With no @progress nothing
 * is saved. Returns at the end of the input or of the path. */
void adi_cli_play_path (const AdiGame *game, const AdiStop *stop, AdiProgress *progress,
                        gint64 player, GRand *rand);
