#pragma once

#include <glib.h>

/* The guest is always there, has no name, and is in no list or report. */
#define ADI_GUEST ((gint64) 0)
/* Stands for a seat, or a match, that is nobody's. */
#define ADI_NO_PLAYER ((gint64) -1)

#define ADI_NO_GROUP ((gint64) 0)

#define ADI_MAX_GROUP_NAME_CHARS 40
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
} AdiPlayer;

void adi_player_free (AdiPlayer *player);

/* What makes two clean names the same. */
char *adi_players_make_key (const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiPlayer, adi_player_free)
