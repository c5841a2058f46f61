#include "side-box.h"

#include "widgets/children.h"

#define SIDE_WIDTH 296
#define LEAST_MAIN_WIDTH 400
#define GAP 10

struct _AdiSideBox {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (AdiSideBox, adi_side_box, GTK_TYPE_WIDGET)

static int
get_least (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int least;

  gtk_widget_measure (child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

/* Places both children for @width, each at its least height, and says if they are side by side. */
static gboolean
arrange (GtkWidget *box, int width, GtkAllocation *side, GtkAllocation *rest)
{
  GtkWidget *first = gtk_widget_get_first_child (box), *last = gtk_widget_get_last_child (box);
  int side_width = MAX (SIDE_WIDTH, get_least (first, GTK_ORIENTATION_HORIZONTAL, -1));
  int rest_width = width - side_width - GAP;
  gboolean is_row =
      rest_width >= MAX (LEAST_MAIN_WIDTH, get_least (last, GTK_ORIENTATION_HORIZONTAL, -1));

  *side = (GtkAllocation){ .width = is_row ? side_width : width };
  *rest =
      (GtkAllocation){ .x = is_row ? side_width + GAP : 0, .width = is_row ? rest_width : width };
  side->height = get_least (first, GTK_ORIENTATION_VERTICAL, side->width);
  rest->height = get_least (last, GTK_ORIENTATION_VERTICAL, rest->width);
  rest->y = is_row ? 0 : side->height + GAP;
  return is_row;
}

static void
measure (GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  GtkAllocation side, rest;

  if (orientation == GTK_ORIENTATION_HORIZONTAL || for_size < 0) {
    *minimum = *natural = MAX (get_least (gtk_widget_get_first_child (box), orientation, -1),
                               get_least (gtk_widget_get_last_child (box), orientation, -1));
    return;
  }
  arrange (box, for_size, &side, &rest);
  *minimum = *natural = MAX (side.height, rest.y + rest.height);
}

static void
allocate (GtkWidget *box, int width, int height, int baseline)
{
  GtkAllocation side, rest;

  if (arrange (box, width, &side, &rest))
    side.height = MAX (side.height, height);
  rest.height = MAX (rest.height, height - rest.y);
  gtk_widget_size_allocate (gtk_widget_get_first_child (box), &side, -1);
  gtk_widget_size_allocate (gtk_widget_get_last_child (box), &rest, -1);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *box)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
dispose (GObject *object)
{
  adi_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (adi_side_box_parent_class)->dispose (object);
}

static void
adi_side_box_class_init (AdiSideBoxClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
}

static void
adi_side_box_init (AdiSideBox *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}
