#include "buttons.h"

#include "art.h"
#include "config.h"
#include "widget.h"

#include <glib/gi18n.h>

#define COMPACT_PICTURE 26
#define COMPACT_GAP 4

struct _AdiTile {
  GtkButton parent_instance;
  GtkBox *row;
  AdiArt *picture;
  GtkWidget *lines;
  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *key;
};

enum {
  PROP_PICTURE = 1,
  PROP_TITLE,
  PROP_DETAIL,
  PROP_KEY,
  PROP_COMPACT,
};

G_DEFINE_FINAL_TYPE (AdiTile, adi_tile, GTK_TYPE_BUTTON)

static void
make_compact (AdiTile *self)
{
  g_object_set (self->row, "halign", GTK_ALIGN_CENTER, "spacing", COMPACT_GAP, NULL);
  g_object_set (self->picture, "size", COMPACT_PICTURE, NULL);
  gtk_label_set_wrap_mode (self->title, PANGO_WRAP_WORD);
  gtk_widget_set_hexpand (self->lines, FALSE);
  gtk_widget_remove_css_class (GTK_WIDGET (self->title), "tile-title");
  gtk_widget_remove_css_class (GTK_WIDGET (self), "tile");
  gtk_widget_add_css_class (GTK_WIDGET (self), "compact");
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  AdiTile *self = ADI_TILE (object);
  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;

  if (id == PROP_PICTURE) {
    adi_art_set_picture (self->picture, text);
  } else if (id == PROP_TITLE) {
    gtk_label_set_text (self->title, text);
    adi_widget_set_spoken_name (GTK_WIDGET (self), text);
  } else if (id == PROP_DETAIL) {
    adi_label_take_text (self->detail, g_strdup (text));
    adi_widget_set_spoken_description (GTK_WIDGET (self), text != NULL ? text : "");
  } else if (id == PROP_KEY) {
    adi_label_take_text (self->key, g_strdup (text));
  } else if (g_value_get_boolean (value)) {
    make_compact (self);
  }
}

static void
adi_tile_class_init (AdiTileClass *klass)
{
  static const char *const texts[] = { [PROP_PICTURE] = "picture", "title", "detail", "key" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = set_property;
  for (guint id = PROP_PICTURE; id <= PROP_KEY; id++)
    g_object_class_install_property (
        object_class, id, g_param_spec_string (texts[id], NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_object_class_install_property (
      object_class, PROP_COMPACT,
      g_param_spec_boolean ("compact", NULL, NULL, FALSE, G_PARAM_WRITABLE));
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/tile.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiTile, row);
  gtk_widget_class_bind_template_child (widget_class, AdiTile, picture);
  gtk_widget_class_bind_template_child (widget_class, AdiTile, lines);
  gtk_widget_class_bind_template_child (widget_class, AdiTile, title);
  gtk_widget_class_bind_template_child (widget_class, AdiTile, detail);
  gtk_widget_class_bind_template_child (widget_class, AdiTile, key);
}

static void
adi_tile_init (AdiTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
adi_tile_new (const char *picture, const char *title, const char *detail)
{
  return g_object_new (ADI_TYPE_TILE, "picture", picture, "title", title, "detail", detail, NULL);
}

/* It has to fit in the header of a narrow window. */
#define NOT_ME_CHARS 17

void
adi_not_me_update (GtkWidget *tile, const char *name)
{
  /* Translators: %s is the nickname of whoever played last. */
  g_autofree char *title = g_strdup_printf (_ ("I am not %s"), name != NULL ? name : "");
  g_autofree char *start =
      g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), NOT_ME_CHARS));
  g_autofree char *shown = g_strconcat (start, g_str_equal (start, title) ? NULL : "…", NULL);

  g_object_set (tile, "title", shown, "visible", name != NULL, NULL);
  adi_widget_set_spoken_name (tile, title);
}

/* Orca says nothing of a pressed button on old GTK, but it says which radio button is chosen. */
static void
report_checked (GtkWidget *option)
{
  gboolean active = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (option));

  gtk_accessible_update_state (GTK_ACCESSIBLE (option), GTK_ACCESSIBLE_STATE_CHECKED, active, -1);
}

static void
on_toggled (GtkWidget *option)
{
  report_checked (option);
  if (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (option)))
    g_signal_stop_emission_by_name (option, "toggled");
}

GtkWidget *
adi_option_add (GtkWidget *row, const char *name, const char *detail, gboolean active,
                GCallback chosen, gpointer data)
{
  GtkLabel *first_line, *second_line;
  GtkWidget *option =
      adi_template_build ("option", "name", &first_line, "detail", &second_line, NULL);

  gtk_label_set_text (first_line, name);
  adi_label_take_text (second_line, g_strdup (detail));
  g_object_set (option, "active", active, "group", gtk_widget_get_first_child (row), NULL);
  adi_widget_set_spoken_name (option, name);
  report_checked (option);
  gtk_box_append (GTK_BOX (row), option);
  g_signal_connect (option, "toggled", G_CALLBACK (on_toggled), NULL);
  if (chosen != NULL)
    g_signal_connect (option, "toggled", chosen, data);
  return option;
}

int
adi_toggles_get_active (GtkWidget *row)
{
  ADI_FOR_EACH_CHILD (toggle, row)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (toggle)))
      return (int) adi_widget_get_position (toggle);
  return ADI_NONE_ACTIVE;
}

void
adi_toggles_set_active (GtkWidget *row, int position)
{
  ADI_FOR_EACH_CHILD (toggle, row)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (toggle), position-- == 0);
}
