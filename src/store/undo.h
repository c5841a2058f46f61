#pragma once

#include "progress.h"

/* What takes back one of the teacher's changes: exactly the rows that it touched. It is kept in
 * memory only, so a change that is not taken back is final. */
typedef struct _AdiUndo AdiUndo;

/* Fails, and changes nothing, if later changes are in the way, such as a new pupil with the name
 * of the deleted one. */
gboolean adi_undo_apply (AdiUndo *undo, AdiProgress *progress, GError **error);

/* After a deletion of pupils, this starts erasing their traces from the file. */
void adi_undo_free (AdiUndo *undo);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiUndo, adi_undo_free)
