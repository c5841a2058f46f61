#include "keys.h"

#include "letters.h"
#include "widgets/children.h"

#include <glib/gi18n.h>

void
adi_editable_type (GtkEditable *entry, gunichar typed)
{
  gboolean had_selection = gtk_editable_get_selection_bounds (entry, NULL, NULL);
  char text[7] = "";
  int position;

  gtk_editable_delete_selection (entry);
  position = gtk_editable_get_position (entry);
  if (typed != '\b') {
    gtk_editable_insert_text (entry, text, g_unichar_to_utf8 (typed, text), &position);
    gtk_editable_set_position (entry, position);
  } else if (!had_selection && position > 0) {
    gtk_editable_delete_text (entry, position - 1, position);
  }
}

static void
on_character (GtkButton *key, GtkEditable *entry)
{
  adi_editable_type (entry, g_unichar_tolower (g_utf8_get_char (gtk_button_get_label (key))));
}

static void
on_space (GtkButton *key, GtkEditable *entry)
{
  adi_editable_type (entry, ' ');
}

static void
on_backspace (GtkButton *key, GtkEditable *entry)
{
  adi_editable_type (entry, '\b');
}

static void
on_clear (GtkButton *key, GtkEditable *entry)
{
  gtk_editable_set_text (entry, "");
}

static void
add_tool (AdiKeyGrid *grid, const char *icon, const char *name, GCallback handler,
          GtkEditable *entry)
{
  GtkWidget *key = adi_key_grid_add (grid, "");

  gtk_button_set_icon_name (GTK_BUTTON (key), icon);
  gtk_widget_set_tooltip_text (key, name);
  adi_widget_set_spoken_name (key, name);
  g_signal_connect (key, "clicked", handler, entry);
}

static void
add_backspace (AdiKeyGrid *grid, GtkEditable *entry)
{
  add_tool (grid, "edit-clear-symbolic", _ ("Erase"), G_CALLBACK (on_backspace), entry);
}

static void
add_row (AdiKeyGrid *grid, const char *characters, GtkEditable *entry)
{
  for (const char *p = characters; *p != '\0'; p = g_utf8_next_char (p)) {
    g_autofree char *label = g_utf8_substring (p, 0, 1);

    g_signal_connect (adi_key_grid_add (grid, label), "clicked", G_CALLBACK (on_character), entry);
  }
}

void
adi_keys_add_digits (AdiKeyGrid *grid, GtkEditable *entry)
{
  g_object_set (grid, "columns", 6, NULL);
  add_row (grid, "01234", entry);
  add_backspace (grid, entry);
  add_row (grid, "56789", entry);
  add_tool (grid, "user-trash-symbolic", _ ("Erase all"), G_CALLBACK (on_clear), entry);
}

void
adi_keys_add_letters (AdiKeyGrid *grid, GtkEditable *entry)
{
  GtkWidget *space;

  g_object_set (grid, "columns", 7, NULL);
  /* The accents come first, so that they stay in sight in a small window. */
  add_row (grid, "ÁÉÍÓÚÜ", entry);
  /* Translators: The space bar, on a small key. */
  space = adi_key_grid_add (grid, _ ("space"));
  gtk_widget_add_css_class (space, "worded");
  g_signal_connect (space, "clicked", G_CALLBACK (on_space), entry);
  for (int i = 0; i < ADI_N_LETTERS; i++)
    g_signal_connect (adi_key_grid_add (grid, adi_letter_get_text (i)), "clicked",
                      G_CALLBACK (on_character), entry);
  add_backspace (grid, entry);
}
