#include "stage.h"

#include "widgets/widget.h"

/* Scaling in whole steps keeps a resize from filling the glyph cache with sizes. */
#define STEPS 20
#define SLIGHTLY_SMALLER 17

struct _AdiStage {
  AdwBin parent_instance;
  int design_width;
  int design_height;
};

enum {
  PROP_DESIGN_WIDTH = 1,
  PROP_DESIGN_HEIGHT,
};

G_DEFINE_FINAL_TYPE (AdiStage, adi_stage, ADW_TYPE_BIN)

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return gtk_widget_get_request_mode (adw_bin_get_child (ADW_BIN (widget)));
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  gtk_widget_measure (child, orientation, for_size, minimum, natural, NULL, NULL);
}

static gboolean
fits (GtkWidget *child, int width, int height)
{
  int minimum;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  if (minimum > width)
    return FALSE;
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &minimum, NULL, NULL, NULL);
  return minimum <= height;
}

/* Slightly smaller is better than scrolling to the last buttons, and far smaller than cut off. */
static int
shrink (GtkWidget *page, int width, int height)
{
  int needed;

  for (int steps = STEPS; steps >= SLIGHTLY_SMALLER; steps--)
    if (fits (page, width * STEPS / steps, height * STEPS / steps))
      return steps;
  gtk_widget_measure (page, GTK_ORIENTATION_HORIZONTAL, -1, &needed, NULL, NULL, NULL);
  return CLAMP (width * STEPS / MAX (needed, 1), STEPS / 2, STEPS);
}

/* Text that the desktop has enlarged already needs that much more room to be enlarged again. */
static int
discount_large_text (GtkWidget *widget, int steps)
{
  return steps * 100 / adi_widget_scale_with_text (widget, 100);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AdiStage *self = ADI_STAGE (widget);
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  int steps = MAX (STEPS, discount_large_text (widget, MIN (width * STEPS / self->design_width,
                                                            height * STEPS / self->design_height)));
  float scale;

  if (!gtk_widget_should_layout (child))
    return;
  /* For tools that go by accessible positions, from which GTK leaves the zoom out. */
  if (g_getenv ("ADIVINA_NO_ZOOM") != NULL)
    steps = STEPS;
  while (steps > STEPS && !fits (child, width * STEPS / steps, height * STEPS / steps))
    steps--;
  if (steps == STEPS && GTK_IS_SCROLLED_WINDOW (child))
    steps = shrink (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (child)), width, height);
  scale = (float) steps / STEPS;
  gtk_widget_allocate (child, width * STEPS / steps, height * STEPS / steps, -1,
                       gsk_transform_scale (NULL, scale, scale));
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  AdiStage *self = ADI_STAGE (object);

  *(id == PROP_DESIGN_WIDTH ? &self->design_width : &self->design_height) = g_value_get_int (value);
}

static void
install_size (GObjectClass *klass, guint id, const char *name, int fallback)
{
  g_object_class_install_property (klass, id,
                                   g_param_spec_int (name, NULL, NULL, 1, G_MAXINT16, fallback,
                                                     G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
}

static void
adi_stage_class_init (AdiStageClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = set_property;
  install_size (G_OBJECT_CLASS (klass), PROP_DESIGN_WIDTH, "design-width", 900);
  install_size (G_OBJECT_CLASS (klass), PROP_DESIGN_HEIGHT, "design-height", 600);
}

static void
adi_stage_init (AdiStage *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}
