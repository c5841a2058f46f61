#include "import-result.h"

#include <stdlib.h>

static void
clear_skipped (gpointer data)
{
  g_free (((AdiSkippedRow *) data)->text);
}

AdiImport *
adi_import_new (void)
{
  AdiImport *import = g_atomic_rc_box_new0 (AdiImport);

  adi_source_init (&import->source);
  import->words = adi_word_list_new ();
  import->pupils = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_pupil_name_free);
  import->skipped = g_array_new (FALSE, FALSE, sizeof (AdiSkippedRow));
  g_array_set_clear_func (import->skipped, clear_skipped);
  return import;
}

AdiImport *
adi_import_ref (AdiImport *import)
{
  return g_atomic_rc_box_acquire (import);
}

static void
clear (gpointer data)
{
  AdiImport *import = data;

  adi_source_clear (&import->source);
  g_free (import->layout.verdicts);
  adi_word_list_unref (import->words);
  g_ptr_array_unref (import->pupils);
  g_array_unref (import->skipped);
}

void
adi_import_unref (AdiImport *import)
{
  g_atomic_rc_box_release_full (import, clear);
}

guint
adi_import_get_size (const AdiImport *import)
{
  return import->pupils->len + adi_word_list_get_size (import->words);
}

gboolean
adi_import_needs_a_look (const AdiImport *import)
{
  for (int i = 0; i < ADI_N_DOUBTS; i++)
    if (import->grid->doubts[i].count > 0)
      return TRUE;
  return import->skipped->len > 0;
}

static int
compare_index (const void *index, const void *skipped)
{
  return (int) *(const guint *) index - (int) ((const AdiSkippedRow *) skipped)->index;
}

const AdiSkippedRow *
adi_import_find_skipped (const AdiImport *import, guint index)
{
  const GArray *skipped = import->skipped;

  return skipped->len > 0
             ? bsearch (&index, skipped->data, skipped->len, sizeof (AdiSkippedRow), compare_index)
             : NULL;
}
