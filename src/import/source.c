#include "source.h"

#include "cell.h"
#include "word-language.h"

#include <string.h>

void
adi_source_init (AdiSource *source)
{
  *source =
      (AdiSource){ .sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) adi_grid_free) };
}

void
adi_source_clear (AdiSource *source)
{
  g_clear_pointer (&source->sheets, g_ptr_array_unref);
  g_clear_pointer (&source->text, g_free);
  g_clear_pointer (&source->title, g_free);
}

AdiGrid *
adi_source_add_sheet (AdiSource *source, const char *name)
{
  GPtrArray *sheets = source->sheets;
  AdiGrid *grid = adi_grid_new ();

  if (sheets->len > 0) {
    const AdiGrid *last = sheets->pdata[sheets->len - 1];

    /* The limit on size is for all the sheets together. */
    grid->bytes = last->bytes;
    if (adi_grid_get_size (last) == 0)
      g_ptr_array_remove_index (sheets, sheets->len - 1);
  }
  grid->name = name != NULL ? adi_cell_make_excerpt (name) : NULL;
  g_ptr_array_add (sheets, grid);
  return grid;
}

void
adi_source_suggest_title (AdiSource *source, const char *title)
{
  g_autofree char *excerpt = adi_cell_make_excerpt (title);

  if (source->title == NULL && *excerpt != '\0')
    source->title = g_steal_pointer (&excerpt);
}

void
adi_source_set_language (AdiSource *source, const char *locale)
{
  g_autofree char *code = g_strndup (locale, strcspn (locale, "_-.@ "));
  const AdiWordLanguage *language = adi_word_language_find (code);

  if (language != NULL)
    source->language = language->id;
}
