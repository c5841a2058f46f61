#pragma once

#include "backup.h"
#include "progress.h"
#include "wastebasket.h"

/* What to tell the player about the store, as plain text, or NULL when all is well. */
char *adi_progress_text_trouble (AdiProgress *progress);

/* The same without the reassurance, for where nobody is playing. */
char *adi_progress_text_cause (AdiProgress *progress);

/* The sentence for an error from the players, a journal or a backup. */
char *adi_progress_text_error (const GError *error);

/* Why a backup could not be saved. */
char *adi_backup_text_not_saved (const GError *error);

/* What she must know of a backup that was saved, or NULL if all is as she asked. */
char *adi_backup_text_warning (const AdiSaved *saved);

/* What a merge changes, a line for each kind. It reads the same before and after. */
char *adi_backup_text_changes (const AdiRestored *restored);

/* What kind of thing it is, and how long it stays. */
char *adi_backup_text_deleted (const AdiDeleted *deleted);

/* «Esta copia tiene 4 jugadores y 2 listas.» */
char *adi_backup_text_contents (AdiBackup *backup);

/* «Se guardó como “notas.xlsx”.», or with an @error why it was not saved. */
char *adi_text_saved_file (const char *path, const GError *error);
