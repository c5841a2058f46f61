#pragma once

#include "game.h"
#include "player.h"
#include "progress.h"

/* NULL for the guest and for an id that is not there. The id of a player who was merged into
 * another gives that one. */
AdiPlayer *adi_players_get (AdiProgress *progress, gint64 id);

/* The player called @name in any letter case, or ADI_NO_PLAYER. Without a group to look in, it is
 * the one in no group, or else the only one of that name in the groups in use. */
gint64 adi_players_find (AdiProgress *progress, const char *name);
gint64 adi_players_find_in_group (AdiProgress *progress, gint64 group, const char *name);

/* Returns ADI_NO_PLAYER only for a bad name (ADI_ERROR) or past ADI_MAX_STORED_PLAYERS. */
gint64 adi_players_find_or_add (AdiProgress *progress, const char *name, GError **error);

/* For a pupil who joins a class: finds or adds them in @group. If they cannot be added, the store
 * tells the teacher so, and this returns ADI_GUEST, who keeps their rounds. */
gint64 adi_players_admit (AdiProgress *progress, gint64 group, const char *name);

/* Adds a player who must be new, as in a form. */
gint64 adi_players_add (AdiProgress *progress, const char *name, guint avatar, GError **error);
gint64 adi_players_add_to_group (AdiProgress *progress, gint64 group, const char *name,
                                 guint avatar, GError **error);

/* The avatar for the next player, so that they go round. */
guint adi_players_suggest_avatar (AdiProgress *progress);

/* Of AdiPlayer, in alphabetical order. */
GPtrArray *adi_players_list (AdiProgress *progress);
GPtrArray *adi_players_list_in_group (AdiProgress *progress, gint64 group);

/* Setting an age starts the player's levels again from it. */
void adi_players_set_age (AdiProgress *progress, gint64 id, AdiAge age);

/* The level that the player or guest chose last for @game, or else the one for their age. With
 * neither, it is @fallback. */
AdiLevel adi_players_get_level (AdiProgress *progress, gint64 id, const AdiGame *game,
                                AdiLevel fallback);
void adi_players_set_level (AdiProgress *progress, gint64 id, const AdiGame *game, AdiLevel level);

/* It fails, and changes nothing, while the store is not saving. */
gboolean adi_players_edit (AdiProgress *progress, gint64 id, const char *name, guint avatar,
                           GError **error);
