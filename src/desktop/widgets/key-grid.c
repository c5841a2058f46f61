#include "key-grid.h"

#include "children.h"

#define GAP 4
#define SMALLEST_KEY 44
#define TALLEST_KEY 58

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
  int keys = 0;

  ADI_FOR_EACH_CHILD (key, self)
    keys++;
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

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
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
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}
