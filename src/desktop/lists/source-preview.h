#pragma once

#include "lists/list-job.h"
#include "widgets/file-chooser.h"

/* How a list or a roster was read, and the controls that overrule it. Each decision reads the
 * source again on a worker thread, and then "changed" is emitted. */
#define ADI_TYPE_SOURCE_PREVIEW (adi_source_preview_get_type ())
G_DECLARE_FINAL_TYPE (AdiSourcePreview, adi_source_preview, ADI, SOURCE_PREVIEW, GtkBox)

/* Starts afresh with a finished adi_list_job_import(), and emits nothing. A @job with neither an
 * import nor an error gives an empty page to type or paste on. */
void adi_source_preview_open (AdiSourcePreview *self, const AdiListJob *job);

/* The latest reading. */
const AdiListJob *adi_source_preview_get (AdiSourcePreview *self);

/* Reads again, for words in @language. */
void adi_source_preview_set_language (AdiSourcePreview *self, const char *language);

/* Takes what is being typed. Returns FALSE if a reading is still under way, so that "changed" is
 * to come. */
gboolean adi_source_preview_settle (AdiSourcePreview *self);

/* Whether the teacher has decided or typed anything. */
gboolean adi_source_preview_is_changed (AdiSourcePreview *self);

/* Asks for a file that a preview can show. */
void adi_source_preview_choose_file (GtkWidget *owner, const char *title, AdiFileChosenFunc chosen);
