#pragma once

#include "progress.h"

/* The guest is always there, has no name, and is in no list or report. */
#define ADI_GUEST ((gint64) 0)
/* Stands for a seat, or a match, that is nobody's. */
#define ADI_NO_PLAYER ((gint64) -1)

#define ADI_N_AVATARS 12
#define ADI_MAX_STORED_PLAYERS 5000

typedef struct {
  gint64 id;
  char *name;
  guint avatar;
} AdiPlayer;

void adi_player_free (AdiPlayer *player);

/* NULL for the guest and for an id that is not there. */
AdiPlayer *adi_players_get (AdiProgress *progress, gint64 id);

/* The player called @name in any letter case, or ADI_NO_PLAYER. */
gint64 adi_players_find (AdiProgress *progress, const char *name);

/* Returns ADI_NO_PLAYER only for a bad name (ADI_ERROR) or past ADI_MAX_STORED_PLAYERS. */
gint64 adi_players_find_or_add (AdiProgress *progress, const char *name, GError **error);

/* Adds a player who must be new, as in a form. */
gint64 adi_players_add (AdiProgress *progress, const char *name, guint avatar, GError **error);

/* The avatar for the next player, so that they go round. */
guint adi_players_suggest_avatar (AdiProgress *progress);

/* Of AdiPlayer: everyone in alphabetical order, or the @limit who played or were added last. */
GPtrArray *adi_players_list (AdiProgress *progress);
GPtrArray *adi_players_list_recent (AdiProgress *progress, guint limit);

/* These two fail, and change nothing, while the store is not saving. */
gboolean adi_players_edit (AdiProgress *progress, gint64 id, const char *name, guint avatar,
                           GError **error);
gboolean adi_players_delete (AdiProgress *progress, gint64 id, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiPlayer, adi_player_free)
