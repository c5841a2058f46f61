#include "theme.h"

#include "catalog.h"
#include "word-forms.h"
#include "word-language.h"

static AdiWordList *
blank_variants (const AdiWordList *words)
{
  AdiWordList *blanked = adi_word_list_new ();

  for (guint i = 0; i < adi_word_list_get_size (words); i++) {
    AdiEntry entry = *adi_word_list_get (words, i);
    g_autofree char *clue = adi_word_forms_blank_variants (entry.clue, entry.word);

    entry.clue = clue;
    adi_word_list_add (blanked, &entry, NULL);
  }
  return blanked;
}

AdiTheme *
adi_theme_new (AdiWordList *words, const char *id, const AdiListInfo *info)
{
  AdiTheme *theme = g_atomic_rc_box_new0 (AdiTheme);

  theme->words =
      info != NULL && info->built_in ? adi_word_list_ref (words) : blank_variants (words);
  theme->id = g_strdup (id);
  theme->title = info != NULL ? g_strdup (info->title) : g_filename_display_basename (id);
  theme->language = g_strdup (adi_word_language_get (info != NULL ? info->language : NULL)->id);
  theme->picture = g_strdup (info != NULL ? info->picture : "");
  theme->studied = info == NULL || !info->built_in || g_str_equal (info->group, "sayings");
  theme->for_spelling = info != NULL && g_str_equal (info->group, "spelling");
  return theme;
}

AdiTheme *
adi_theme_load (const char *id)
{
  g_autoptr (AdiListInfo) info = NULL;
  g_autoptr (AdiWordList) words = adi_catalog_load_or_default (id, &info);

  return adi_theme_new (words, info->id, info);
}

AdiTheme *
adi_theme_ref (AdiTheme *theme)
{
  return g_atomic_rc_box_acquire (theme);
}

static void
clear (gpointer data)
{
  AdiTheme *theme = data;

  adi_word_list_unref (theme->words);
  g_free (theme->id);
  g_free (theme->title);
  g_free (theme->language);
  g_free (theme->picture);
}

void
adi_theme_unref (AdiTheme *theme)
{
  g_atomic_rc_box_release_full (theme, clear);
}
