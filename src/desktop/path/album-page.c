#include "album-page.h"

#include "game-text.h"
#include "widgets/art.h"
#include "widgets/boxes.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define STICKER_SIZE 62
/* A teacher's list may have thousands. */
#define MOST_WORDS 60

/* Adds a sheet, and returns the box for what it holds. */
static GtkBox *
add_sheet (GtkBox *album, const char *picture, const char *title, guint found, guint total)
{
  GtkLabel *picture_label, *title_label, *count;
  GtkBox *things;

  gtk_box_append (album,
                  adi_template_build ("album-sheet", "picture", &picture_label, "title",
                                      &title_label, "count", &count, "things", &things, NULL));
  adi_box_wrap (things);
  adi_label_take_text (picture_label, g_strdup (picture));
  gtk_label_set_text (title_label, title);
  /* Translators: how many stickers or words the child has, of all that there are. */
  adi_label_take_text (count, g_strdup_printf (C_ ("album", "%u of %u"), found, total));
  return things;
}

static void
add_stickers (GtkBox *album, const AdiGame *game, const AdiMap *map)
{
  GtkBox *things =
      add_sheet (album, NULL, adi_text_game_name (game), map->n_stickers, map->n_places);

  for (guint i = 0; i < map->n_places; i++) {
    const AdiPlace *place = &map->places[i];
    GtkWidget *sticker =
        g_object_new (ADI_TYPE_ART, "picture", place->sticker, "size", STICKER_SIZE,
                      "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

    gtk_widget_add_css_class (sticker, place->state == ADI_PLACE_MASTERED ? "earned" : "unearned");
    gtk_widget_set_tooltip_text (sticker, place->title);
    adi_widget_set_spoken_name (sticker, place->name);
    gtk_box_append (things, sticker);
  }
}

static void
add_words (GtkBox *album, const AdiAlbumPage *page)
{
  guint learnt = adi_word_list_get_size (page->learnt);
  GtkBox *things =
      add_sheet (album, page->info->picture, page->info->title, learnt, page->info->size);

  for (guint i = 0; i < MIN (learnt, MOST_WORDS); i++) {
    const AdiEntry *entry = adi_word_list_get (page->learnt, i);
    g_autofree char *text = g_strstrip (g_strjoin (" ", entry->picture, entry->word, NULL));

    gtk_box_append (things, adi_label_new (text, "learnt"));
  }
}

GtkWidget *
adi_album_page_new (AdiWalk *walk, const GPtrArray *pages)
{
  GtkBox *stickers, *words;
  GtkWidget *page;

  page = adi_template_build ("album-page", "stickers", &stickers, "words", &words, NULL);
  for (guint i = 0; i < ADI_N_GAMES; i++) {
    g_autoptr (AdiMap) map = adi_walk_get_map_of (walk, adi_games[i]);

    add_stickers (stickers, adi_games[i], map);
  }
  for (guint i = 0; i < pages->len; i++) {
    const AdiAlbumPage *theme = pages->pdata[i];

    if (adi_word_list_get_size (theme->learnt) > 0)
      add_words (words, theme);
  }
  return page;
}
