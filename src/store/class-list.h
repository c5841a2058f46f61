#pragma once

#include "groups.h"
#include "pupil-name.h"

/* Adds each AdiPupilName of @names to @group, except those who are in it already, and sets
 * @n_added. Namesakes, old and new, get a surname's initial: the shown names in @names become those
 * that the group has. After a failure, the pupils added so far stay. */
gboolean adi_class_list_add (AdiProgress *progress, gint64 group, GPtrArray *names, guint *n_added,
                             GError **error);
