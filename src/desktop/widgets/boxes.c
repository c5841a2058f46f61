#include "boxes.h"

#include "widget.h"

struct _AdiAdaptiveBox {
  GtkWidget parent_instance;
  int threshold;
  int gap;
  int side_width;
  gboolean stacked;
};

enum {
  PROP_THRESHOLD = 1,
  PROP_GAP,
  PROP_SIDE_WIDTH,
  PROP_STACKED,
};

G_DEFINE_FINAL_TYPE (AdiAdaptiveBox, adi_adaptive_box, GTK_TYPE_WIDGET)

typedef struct {
  int count;
  int expanding;
  int largest_minimum;
  int largest_natural;
  int total_minimum; /* The totals include the gaps. */
  int total_natural;
} Sizes;

static Sizes
measure_children (AdiAdaptiveBox *self, GtkOrientation orientation, int for_size)
{
  Sizes sizes = { 0 };

  ADI_FOR_EACH_CHILD (child, self) {
    int gap = sizes.count > 0 ? self->gap : 0;
    int minimum, natural;

    if (!gtk_widget_should_layout (child))
      continue;
    gtk_widget_measure (child, orientation, for_size, &minimum, &natural, NULL, NULL);
    sizes.count++;
    sizes.expanding += gtk_widget_compute_expand (child, orientation);
    sizes.largest_minimum = MAX (sizes.largest_minimum, minimum);
    sizes.largest_natural = MAX (sizes.largest_natural, natural);
    sizes.total_minimum += minimum + gap;
    sizes.total_natural += natural + gap;
  }
  return sizes;
}

static int
get_least (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int least;

  gtk_widget_measure (child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

/* The width of @child when all of them stand side by side in @width. */
static int
get_column_width (AdiAdaptiveBox *self, GtkWidget *child, int width)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self));
  int count = measure_children (self, GTK_ORIENTATION_HORIZONTAL, -1).count;
  int room = width - 2 * self->gap * (count - 1);
  int side;

  if (self->side_width == 0 || count <= 1 || !gtk_widget_should_layout (first))
    return room / MAX (count, 1);
  side = MAX (self->side_width, get_least (first, GTK_ORIENTATION_HORIZONTAL, -1));
  return child == first ? side : (room - side) / (count - 1);
}

static gboolean
is_row (AdiAdaptiveBox *self, int width)
{
  ADI_FOR_EACH_CHILD (child, self)
    if (gtk_widget_should_layout (child) &&
        get_column_width (self, child, width) < get_least (child, GTK_ORIENTATION_HORIZONTAL, -1))
      return FALSE;
  return !self->stacked && width >= self->threshold;
}

static void
measure_row (AdiAdaptiveBox *self, int width, int *minimum, int *natural)
{
  *minimum = *natural = 0;
  ADI_FOR_EACH_CHILD (child, self) {
    int least, wanted;

    if (!gtk_widget_should_layout (child))
      continue;
    gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL,
                        width >= 0 ? get_column_width (self, child, width) : -1, &least, &wanted,
                        NULL, NULL);
    *minimum = MAX (*minimum, least);
    *natural = MAX (*natural, wanted);
  }
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  AdiAdaptiveBox *self = ADI_ADAPTIVE_BOX (widget);
  Sizes sizes;

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    sizes = measure_children (self, orientation, -1);
    *minimum = sizes.largest_minimum;
    *natural = MAX (self->threshold, (sizes.largest_natural + 2 * self->gap) * sizes.count);
  } else if (for_size < 0 || is_row (self, for_size)) {
    measure_row (self, for_size, minimum, natural);
  } else {
    sizes = measure_children (self, orientation, for_size);
    *minimum = sizes.total_minimum;
    *natural = sizes.total_natural;
  }
}

static void
allocate_row (AdiAdaptiveBox *self, int width, int height)
{
  GtkAllocation place = { .height = height };

  ADI_FOR_EACH_CHILD (child, self) {
    if (!gtk_widget_should_layout (child))
      continue;
    place.width = get_column_width (self, child, width);
    gtk_widget_size_allocate (child, &place, -1);
    place.x += place.width + 2 * self->gap;
  }
}

static void
allocate_column (AdiAdaptiveBox *self, int width, int height)
{
  Sizes heights = measure_children (self, GTK_ORIENTATION_VERTICAL, width);
  int share = MAX (height - heights.total_minimum, 0) / MAX (heights.expanding, 1);
  GtkAllocation place = { 0, 0, width, 0 };

  ADI_FOR_EACH_CHILD (child, self) {
    if (!gtk_widget_should_layout (child))
      continue;
    gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &place.height, NULL, NULL, NULL);
    if (gtk_widget_compute_expand (child, GTK_ORIENTATION_VERTICAL))
      place.height += share;
    gtk_widget_size_allocate (child, &place, -1);
    place.y += place.height + self->gap;
  }
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AdiAdaptiveBox *self = ADI_ADAPTIVE_BOX (widget);

  if (is_row (self, width))
    allocate_row (self, width, height);
  else
    allocate_column (self, width, height);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  AdiAdaptiveBox *self = ADI_ADAPTIVE_BOX (object);
  int *fields[] = { [PROP_THRESHOLD] = &self->threshold, &self->gap, &self->side_width };

  if (id == PROP_STACKED)
    self->stacked = g_value_get_boolean (value);
  else
    *fields[id] = g_value_get_int (value);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
dispose (GObject *object)
{
  adi_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (adi_adaptive_box_parent_class)->dispose (object);
}

static void
adi_adaptive_box_class_init (AdiAdaptiveBoxClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = set_property;
  object_class->dispose = dispose;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  widget_class->get_request_mode = adi_height_for_width;
  g_object_class_install_property (
      object_class, PROP_THRESHOLD,
      g_param_spec_int ("threshold", NULL, NULL, 0, G_MAXINT, 0, G_PARAM_WRITABLE));
  g_object_class_install_property (
      object_class, PROP_GAP, g_param_spec_int ("gap", NULL, NULL, 0, 1000, 0, G_PARAM_WRITABLE));
  g_object_class_install_property (
      object_class, PROP_SIDE_WIDTH,
      g_param_spec_int ("side-width", NULL, NULL, 0, G_MAXINT, 0, G_PARAM_WRITABLE));
  g_object_class_install_property (
      object_class, PROP_STACKED,
      g_param_spec_boolean ("stacked", NULL, NULL, FALSE, G_PARAM_WRITABLE));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
adi_adaptive_box_init (AdiAdaptiveBox *self)
{
}

void
adi_adaptive_box_append (AdiAdaptiveBox *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}

/* A word or a code does not break just so that a stage can enlarge it. */
#define SHORTEST_LINE 290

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
  guint children = adi_widget_count_children (box), lines = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL; lines++)
    child = fill_line (child, room, G_MAXUINT).end;
  return lines > 0 ? (children + lines - 1) / lines : 0;
}

static void
measure_lines (GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum, int *natural,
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
allocate_lines (GtkWidget *box, int width, int height, int baseline)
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

void
adi_box_wrap (GtkBox *box)
{
  gtk_widget_set_layout_manager (
      GTK_WIDGET (box),
      gtk_custom_layout_new (adi_height_for_width, measure_lines, allocate_lines));
}

#define NARROWEST_DOOR 26
#define WIDEST_DOOR 58
#define DOOR_HEIGHT 54

static void
measure_street (GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum,
                int *natural, int *minimum_baseline, int *natural_baseline)
{
  int count = (int) adi_widget_count_children (box);

  *minimum = *natural = DOOR_HEIGHT;
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *minimum = MIN (count * NARROWEST_DOOR, SHORTEST_LINE);
    *natural = count * WIDEST_DOOR;
  }
}

/* A door with less room than its number needs is drawn thinner, and those that are shut then give
 * most of theirs to the rest. */
static void
allocate_street (GtkWidget *box, int width, int height, int baseline)
{
  int count = MAX ((int) adi_widget_count_children (box), 1), n_shut = 0;
  int step = CLAMP (width / count, 1, WIDEST_DOOR);
  int shut_step = step < NARROWEST_DOOR ? MAX (step / 2, 1) : step;
  graphene_point_t corner = { 0, (float) (height - DOOR_HEIGHT) / 2 };

  ADI_FOR_EACH_CHILD (door, box)
    n_shut += !gtk_widget_get_sensitive (door);
  step = CLAMP ((width - n_shut * shut_step) / MAX (count - n_shut, 1), step,
                shut_step < step ? WIDEST_DOOR : step);
  corner.x = (float) (width - (count - n_shut) * step - n_shut * shut_step) / 2;
  ADI_FOR_EACH_CHILD (door, box) {
    int own = gtk_widget_get_sensitive (door) ? step : shut_step;

    gtk_widget_measure (door, GTK_ORIENTATION_VERTICAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_allocate (door, MAX (own, NARROWEST_DOOR), DOOR_HEIGHT, -1,
                         gsk_transform_scale (gsk_transform_translate (NULL, &corner),
                                              MIN ((float) own / NARROWEST_DOOR, 1), 1));
    corner.x += (float) own;
  }
}

void
adi_box_line_up (GtkBox *box)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (box),
                                 gtk_custom_layout_new (NULL, measure_street, allocate_street));
}
