#pragma once

#include "groups.h"
#include "match.h"

/* What was chosen last on this computer, remembered between launches. */

/* Each player has her own, which adi_players_set_level() keeps. */
AdiLevel adi_choice_get_level (AdiProgress *progress, gint64 player, const AdiGame *game);

AdiRival adi_choice_get_rival (void);
void adi_choice_set_rival (AdiRival rival);

/* The id of a list, which may have been deleted since. */
char *adi_choice_get_list (void);
void adi_choice_set_list (const char *list_id);

/* The group whose pupils this computer shows. It is ADI_NO_GROUP for a family. Only the teacher's
 * desk asks for it @even_archived. */
gint64 adi_shown_group_get (AdiProgress *progress, gboolean even_archived);

/* The desk's group, or NULL. */
AdiGroup *adi_shown_group_read (AdiProgress *progress);

/* Whatever follows the store's players then follows the group. */
void adi_shown_group_set (AdiProgress *progress, gint64 group);
