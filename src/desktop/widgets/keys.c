#include "keys.h"

#include "art.h"
#include "letters.h"
#include "picture-text.h"
#include "widget.h"

#include <glib/gi18n.h>

#define GAP 4
#define SMALLEST_KEY 44
#define TALLEST_KEY 58
#define KEY_PICTURE 38
/* The control character "cancel". */
#define ERASE_ALL 0x18

struct _AdiKeyGrid {
  GtkBox parent_instance;
  int columns;
};

G_DEFINE_FINAL_TYPE (AdiKeyGrid, adi_key_grid, GTK_TYPE_BOX)

static int
measure_key (GtkWidget *grid, GtkOrientation orientation)
{
  int largest = SMALLEST_KEY;

  ADI_FOR_EACH_CHILD (key, grid) {
    int minimum;

    gtk_widget_measure (key, orientation, -1, &minimum, NULL, NULL, NULL);
    largest = MAX (largest, minimum);
  }
  return largest;
}

static int
count_rows (AdiKeyGrid *self)
{
  int keys = (int) adi_widget_count_children (GTK_WIDGET (self));

  return MAX (1, (keys + self->columns - 1) / self->columns);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  AdiKeyGrid *self = ADI_KEY_GRID (widget);
  int key = measure_key (widget, orientation);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = *natural = (key + GAP) * self->columns - GAP;
  } else {
    int square = MIN ((for_size + GAP) / self->columns - GAP, TALLEST_KEY);

    *minimum = (key + GAP) * count_rows (self) - GAP;
    *natural = (MAX (key, square) + GAP) * count_rows (self) - GAP;
  }
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AdiKeyGrid *self = ADI_KEY_GRID (widget);
  int step_x = (width + GAP) / self->columns;
  int step_y = (height + GAP) / count_rows (self);
  int left = (width + GAP) % self->columns / 2;
  int index = 0;

  ADI_FOR_EACH_CHILD (key, self) {
    GtkAllocation place = {
      left + index % self->columns * step_x,
      index / self->columns * step_y,
      step_x - GAP,
      step_y - GAP,
    };

    if (gtk_widget_should_layout (key))
      gtk_widget_size_allocate (key, &place, -1);
    index++;
  }
}

GtkWidget *
adi_key_grid_add (AdiKeyGrid *self, const char *label)
{
  GtkWidget *key = gtk_button_new_with_label (label);

  gtk_widget_add_css_class (key, "key");
  gtk_widget_set_focus_on_click (key, FALSE);
  gtk_box_append (GTK_BOX (self), key);
  return key;
}

GtkWidget *
adi_key_grid_add_toggle (AdiKeyGrid *self, const char *label, const char *spoken)
{
  GtkWidget *toggle = gtk_toggle_button_new ();

  gtk_button_set_child (GTK_BUTTON (toggle), gtk_label_new (label));
  gtk_widget_add_css_class (toggle, "pick");
  gtk_widget_set_focus_on_click (toggle, FALSE);
  adi_widget_set_spoken_name (toggle, spoken);
  gtk_box_append (GTK_BOX (self), toggle);
  return toggle;
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  ADI_KEY_GRID (object)->columns = g_value_get_int (value);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
adi_key_grid_class_init (AdiKeyGridClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_int ("columns", NULL, NULL, 1, 40, 1, G_PARAM_WRITABLE));
}

static void
adi_key_grid_init (AdiKeyGrid *self)
{
  self->columns = 1;
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (adi_height_for_width, measure, allocate));
}

static void
type_into (GtkEditable *entry, gunichar typed)
{
  gboolean had_selection = gtk_editable_get_selection_bounds (entry, NULL, NULL);
  char text[7] = "";
  int position;

  gtk_editable_delete_selection (entry);
  position = gtk_editable_get_position (entry);
  if (typed == ERASE_ALL) {
    gtk_editable_set_text (entry, "");
  } else if (typed != '\b') {
    gtk_editable_insert_text (entry, text, g_unichar_to_utf8 (typed, text), &position);
    gtk_editable_set_position (entry, position);
  } else if (!had_selection && position > 0) {
    gtk_editable_delete_text (entry, position - 1, position);
  }
}

void
adi_entry_type (GtkEntry *entry, gunichar typed)
{
  gtk_entry_grab_focus_without_selecting (entry);
  type_into (GTK_EDITABLE (entry), typed);
}

static void
on_character (GObject *key, GtkEditable *entry)
{
  type_into (entry, GPOINTER_TO_UINT (g_object_get_data (key, "character")));
}

static GtkWidget *
add_key (AdiKeyGrid *grid, const char *label, gunichar character, GtkEditable *entry)
{
  GtkWidget *key = adi_key_grid_add (grid, label);

  g_object_set_data (G_OBJECT (key), "character", GUINT_TO_POINTER (character));
  g_signal_connect (key, "clicked", G_CALLBACK (on_character), entry);
  return key;
}

static void
make_tool (GtkWidget *key, const char *picture, const char *name)
{
  g_object_set (key, "child", adi_art_new (picture, ADI_PICTURE_IN_TEXT), "tooltip-text", name,
                NULL);
  adi_widget_set_spoken_name (key, name);
}

static void
add_backspace (AdiKeyGrid *grid, GtkEditable *entry)
{
  make_tool (add_key (grid, "", '\b', entry), "controls/erase", _ ("Erase"));
}

static void
add_row (AdiKeyGrid *grid, const char *characters, GtkEditable *entry)
{
  for (const char *p = characters; *p != '\0'; p = g_utf8_next_char (p)) {
    g_autofree char *label = g_utf8_substring (p, 0, 1);

    add_key (grid, label, g_unichar_tolower (g_utf8_get_char (p)), entry);
  }
}

void
adi_keys_add_digits (AdiKeyGrid *grid, GtkEditable *entry)
{
  g_object_set (grid, "columns", 6, NULL);
  add_row (grid, "01234", entry);
  add_backspace (grid, entry);
  add_row (grid, "56789", entry);
  make_tool (add_key (grid, "", ERASE_ALL, entry), "controls/erase-all", _ ("Erase all"));
}

GtkWidget *
adi_keys_get_digit (AdiKeyGrid *grid, guint digit)
{
  return adi_widget_get_child (GTK_WIDGET (grid), digit < 5 ? digit : digit + 1);
}

void
adi_keys_show_pictures (AdiKeyGrid *grid, gboolean pictured)
{
  for (guint i = 0; i < 10; i++) {
    GtkButton *key = GTK_BUTTON (adi_keys_get_digit (grid, i));
    const char *digit = gtk_button_get_label (key);

    adi_art_draw_in_text (gtk_button_get_child (key), digit, pictured, KEY_PICTURE);
    adi_widget_set_spoken_name (GTK_WIDGET (key),
                                pictured ? adi_text_digit_picture_name (*digit) : digit);
  }
}

void
adi_keys_add_letters (AdiKeyGrid *grid, GtkEditable *entry)
{
  g_object_set (grid, "columns", 7, NULL);
  /* The accents come first, so that they stay in sight in a small window. */
  add_row (grid, "ÁÉÍÓÚÜ", entry);
  /* Translators: The space bar, on a small key. */
  gtk_widget_add_css_class (add_key (grid, _ ("space"), ' ', entry), "worded");
  for (int i = 0; i < ADI_N_LETTERS; i++)
    add_row (grid, adi_letter_get_text (i), entry);
  add_backspace (grid, entry);
}
