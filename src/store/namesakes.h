#pragma once

#include "database.h"

/* A name is one player's within a group. When a merge brings two together, one is shown with a
 * number, and keeps the name in `wanted_name` until the teacher says whether they are one child. */

/* The pairs that she has not answered for: the numbered player, and the one who holds the name. */
#define ADI_FROM_NAMESAKES                                                                         \
  " FROM players numbered JOIN players holder ON holder.group_id = numbered.group_id"              \
  " AND holder.name_key = numbered.wanted_key JOIN groups ON groups.id = holder.group_id"

/* "Mateo", then "Mateo 2", cut short where the number needs the room. */
char *adi_namesakes_number (const char *name, guint number, guint max_chars);

/* Lets players share a name, until adi_namesakes_settle() in the same transaction. */
void adi_namesakes_allow (AdiDatabase *store);

/* Numbers the players, and the groups in use, that share a name. Who keeps it does not depend on
 * the order in which they came. */
void adi_namesakes_settle (AdiDatabase *store);
