#include "tile.h"

#include "art.h"
#include "children.h"

#define PICTURE_SIZE 44

static void
add_line (GtkWidget *lines, const char *text, const char *css_class)
{
  GtkWidget *label = adi_label_new (text, css_class);

  gtk_label_set_xalign (GTK_LABEL (label), 0);
  gtk_box_append (GTK_BOX (lines), label);
}

GtkWidget *
adi_tile_new (const char *picture, const char *title, const char *detail)
{
  GtkWidget *tile = gtk_button_new ();
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);

  add_line (lines, title, "tile-title");
  if (detail != NULL) {
    add_line (lines, detail, "detail");
    gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    detail, -1);
  }
  gtk_box_append (GTK_BOX (row), adi_art_new (picture, PICTURE_SIZE));
  gtk_box_append (GTK_BOX (row), lines);
  gtk_button_set_child (GTK_BUTTON (tile), row);
  gtk_widget_add_css_class (tile, "tile");
  adi_widget_set_spoken_name (tile, title);
  return tile;
}

void
adi_tile_append (GtkWidget *tile, GtkWidget *widget)
{
  gtk_box_append (GTK_BOX (gtk_button_get_child (GTK_BUTTON (tile))), widget);
}
