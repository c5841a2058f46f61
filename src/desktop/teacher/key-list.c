#include "group-pages.h"

#include "desk.h"
#include "groups-text.h"
#include "last-choices.h"
#include "paper/print-preview.h"
#include "players/avatar.h"
#include "services.h"
#include "widgets/refresh.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

typedef struct {
  AdiProgress *progress;
  gint64 group;
  GtkWidget *draw;
  GtkWidget *rows;
} List;

static void
on_reset (GtkWidget *button, List *list)
{
  adi_pupil_key_reset (list->progress, adi_widget_get_player (button));
}

static void
on_draw (GtkWidget *button, List *list)
{
  g_autoptr (GPtrArray) pupils = adi_players_list_in_group (list->progress, list->group);

  for (guint i = 0; i < pupils->len; i++)
    adi_pupil_key_draw (list->progress, ((AdiPlayer *) pupils->pdata[i])->id);
}

static void
on_print (GtkWidget *button, List *list)
{
  adi_print_key_cards (button, list->progress, list->group);
}

/* Returns whether @pupil has a key. */
static gboolean
add_row (List *list, const AdiPlayer *pupil)
{
  AdiArt *avatar, *first, *second;
  GtkWidget *pictures, *reset;
  GtkLabel *name;
  GtkWidget *row =
      adi_template_build ("key-row", "avatar", &avatar, "name", &name, "pictures", &pictures,
                          "first", &first, "second", &second, "reset", &reset, NULL);
  AdiPupilKey key = { 0 };
  gboolean has_key = adi_pupil_key_read (list->progress, pupil->id, &key);
  g_autofree char *key_name = adi_key_text_name (key);
  g_autofree char *spoken = g_strdup_printf (_ ("Reset the key of %s"), pupil->name);

  adi_avatar_show (avatar, pupil);
  gtk_label_set_text (name, pupil->name);
  if (has_key) {
    adi_art_set_picture (first, adi_key_picture_get_art (key.first));
    adi_art_set_picture (second, adi_key_picture_get_art (key.second));
    adi_widget_set_spoken_name (pictures, key_name);
    adi_widget_set_spoken_description (reset, key_name);
  }
  gtk_widget_set_visible (pictures, has_key);
  adi_widget_set_spoken_name (reset, spoken);
  adi_widget_set_player (reset, pupil->id);
  g_signal_connect (reset, "clicked", G_CALLBACK (on_reset), list);
  gtk_box_append (GTK_BOX (list->rows), row);
  return has_key;
}

static void
refresh (GtkWidget *page)
{
  List *list = g_object_get_data (G_OBJECT (page), "list");
  g_autoptr (GPtrArray) pupils = adi_players_list_in_group (list->progress, list->group);
  guint n_keys = 0;

  adi_widget_remove_children (list->rows);
  for (guint i = 0; i < pupils->len; i++)
    n_keys += add_row (list, pupils->pdata[i]);
  gtk_widget_set_sensitive (list->draw, n_keys < pupils->len);
}

void
adi_key_list_present (GtkWidget *parent)
{
  List *list = g_new (List, 1);
  GtkWidget *print;
  GtkWidget *page = adi_template_build ("key-list", "print", &print, "draw", &list->draw, "rows",
                                        &list->rows, NULL);

  list->progress = adi_widget_get_services (parent)->progress;
  list->group = adi_shown_group_get (list->progress, TRUE);
  g_object_set_data_full (G_OBJECT (page), "list", list, g_free);
  g_signal_connect (print, "clicked", G_CALLBACK (on_print), list);
  g_signal_connect (list->draw, "clicked", G_CALLBACK (on_draw), list);
  adi_refresh_with_progress (page, list->progress, refresh, FALSE);
  adi_desk_push (parent, _ ("Pupils' keys"), page);
}
