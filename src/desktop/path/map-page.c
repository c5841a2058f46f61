#include "map-page.h"

#include "trail.h"
#include "widgets/art.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

static GtkWidget *
build_stop (const AdiPlace *place, guint number)
{
  static const char *const states[] = {
    [ADI_PLACE_AHEAD] = "ahead",
    [ADI_PLACE_OPEN] = "open",
    [ADI_PLACE_NEXT] = "next",
    [ADI_PLACE_MASTERED] = "mastered",
  };
  AdiArt *sticker;
  GtkLabel *numeral, *title;
  GtkWidget *stop = adi_template_build ("map-stop", "sticker", &sticker, "numeral", &numeral,
                                        "title", &title, NULL);

  if (place->state == ADI_PLACE_NEXT || place->state == ADI_PLACE_MASTERED)
    adi_art_set_picture (sticker,
                         place->state == ADI_PLACE_NEXT ? "controls/play" : place->sticker);
  else
    adi_label_take_text (numeral, g_strdup_printf ("%u", number));
  gtk_label_set_text (title, place->title);
  gtk_widget_add_css_class (stop, states[place->state]);
  adi_widget_set_spoken_name (stop, place->name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (stop), "s", place->stop->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (stop), "path.open");
  return stop;
}

GtkWidget *
adi_map_page_new (const AdiMap *map, GtkWidget **next)
{
  GtkWidget *page, *daily;
  GtkBox *trail;

  g_type_ensure (ADI_TYPE_TRAIL);
  page = adi_template_build ("map-page", "trail", &trail, "daily", &daily, NULL);
  gtk_widget_set_visible (daily, map->has_daily);
  if (map->daily_solved)
    g_object_set (daily, "picture", "controls/yes", NULL);
  for (guint i = 0; i < map->n_places; i++) {
    GtkWidget *stop = build_stop (&map->places[i], i + 1);

    gtk_box_append (trail, stop);
    if (i == 0 || map->places[i].state == ADI_PLACE_NEXT)
      *next = stop;
  }
  return page;
}
