#include "wrap-box.h"

#include "children.h"

/* A word or a code does not break just so that a stage can enlarge it. */
#define SHORTEST_LINE 290

struct _AdiWrapBox {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (AdiWrapBox, adi_wrap_box, GTK_TYPE_BOX)

typedef struct {
  GtkWidget *end; /* The first child of the next line, or NULL. */
  int width;
  int height;
} Line;

static GtkRequisition
get_size (GtkWidget *child, int room)
{
  GtkRequisition size;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &size.width, NULL, NULL);
  size.width = MIN (size.width, room);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, size.width, NULL, &size.height, NULL, NULL);
  return size;
}

static Line
fill_line (GtkWidget *first, int room, guint most)
{
  Line line = { .end = first };

  for (guint n = 0; line.end != NULL && n < most; n++) {
    GtkRequisition size = get_size (line.end, room);

    if (n > 0 && line.width + size.width > room)
      break;
    line.width += size.width;
    line.height = MAX (line.height, size.height);
    line.end = gtk_widget_get_next_sibling (line.end);
  }
  return line;
}

/* The children of each line, so that ten digits make five and five and not six and four. */
static guint
share_out (GtkWidget *box, int room)
{
  guint children = 0, lines = 0;

  ADI_FOR_EACH_CHILD (child, box)
    children++;
  for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL; lines++)
    child = fill_line (child, room, G_MAXUINT).end;
  return lines > 0 ? (children + lines - 1) / lines : 0;
}

static void
measure (GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  int room = for_size >= 0 ? for_size : G_MAXINT16;
  guint most;

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    ADI_FOR_EACH_CHILD (child, box) {
      int least, wanted;

      gtk_widget_measure (child, orientation, -1, &least, &wanted, NULL, NULL);
      *minimum = MAX (*minimum, least);
      *natural += wanted;
    }
    *minimum = MAX (*minimum, MIN (*natural, SHORTEST_LINE));
    return;
  }
  most = share_out (box, room);
  for (Line line = { .end = gtk_widget_get_first_child (box) }; line.end != NULL;) {
    line = fill_line (line.end, room, most);
    *minimum = *natural += line.height;
  }
}

static void
allocate (GtkWidget *box, int width, int height, int baseline)
{
  guint most = share_out (box, width);
  int y = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL;) {
    Line line = fill_line (child, width, most);
    GtkAllocation place = { .x = (width - line.width) / 2, .y = y, .height = line.height };

    for (; child != line.end; child = gtk_widget_get_next_sibling (child)) {
      place.width = get_size (child, width).width;
      gtk_widget_size_allocate (child, &place, -1);
      place.x += place.width;
    }
    y += line.height;
  }
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *box)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
adi_wrap_box_class_init (AdiWrapBoxClass *klass)
{
}

static void
adi_wrap_box_init (AdiWrapBox *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}
