#pragma once

#include "game.h"
#include "progress.h"

/* A player is anybody who plays. One who is in a group is a pupil: see groups.h. */

/* The guest is always there, has no name, and is in no list or report. */
#define ADI_GUEST ((gint64) 0)
/* Stands for a seat, or a match, that is nobody's. */
#define ADI_NO_PLAYER ((gint64) -1)

#define ADI_NO_GROUP ((gint64) 0)

#define ADI_N_AVATARS 12
#define ADI_MAX_STORED_PLAYERS 5000

/* The values are stored. */
typedef enum {
  ADI_AGE_UNKNOWN,
  ADI_AGE_6_TO_7,
  ADI_AGE_8_TO_9,
  ADI_AGE_10_TO_12,
} AdiAge;

typedef struct {
  gint64 id;
  char *name; /* The one shown, which nobody else in the group has. */
  guint avatar;
  gint64 group;
  char *full_name; /* Empty unless a teacher gave it. */
  AdiAge age;
  char *surnames; /* As her roster had them, or empty. */
  guint place;    /* On that roster, from 1, or 0. */
} AdiPlayer;

void adi_player_free (AdiPlayer *player);

/* Whether one of @player's names holds @search, whatever its case and accents. */
gboolean adi_player_matches_search (const AdiPlayer *player, const char *search);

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
gint64 adi_players_add_to_group (AdiProgress *progress, gint64 group, const char *name,
                                 guint avatar, GError **error);

/* Adds a child of so many @years. One who gives an empty @name is called after her @animal, with a
 * number if that is taken. */
gint64 adi_players_welcome (AdiProgress *progress, gint64 group, const char *name,
                            const char *animal, guint avatar, guint years, GError **error);

/* How many there are in all, without the guest. */
guint adi_players_count (AdiProgress *progress);

/* The only player of a computer that has no groups, or else ADI_GUEST. */
gint64 adi_players_find_lone (AdiProgress *progress);

/* Whether one more player fits. */
gboolean adi_players_check_room (AdiProgress *progress, GError **error);

/* The name of its picture, such as "avatars/3". Past the last one, it is the guest's. */
const char *adi_avatar_get_art (guint avatar);

/* The avatar for the next player, so that they go round. */
guint adi_players_suggest_avatar (AdiProgress *progress);

/* Of AdiPlayer, in alphabetical order. */
GPtrArray *adi_players_list (AdiProgress *progress);
GPtrArray *adi_players_list_in_group (AdiProgress *progress, gint64 group);

/* Of AdiPlayer: the @limit of @group who played or were added last. */
GPtrArray *adi_players_list_recent (AdiProgress *progress, gint64 group, guint limit);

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

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiPlayer, adi_player_free)
