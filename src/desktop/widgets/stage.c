#include "stage.h"

#define DESIGN_WIDTH 900.0
#define DESIGN_HEIGHT 600.0
#define SCALE_STEPS 20

struct _AdiStage {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (AdiStage, adi_stage, ADW_TYPE_BIN)

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  *minimum = *natural = 0;
  if (child != NULL)
    gtk_widget_measure (child, orientation, -1, minimum, natural, NULL, NULL);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  GtkRequisition least;
  double fit;
  float scale;

  if (child == NULL)
    return;
  gtk_widget_get_preferred_size (child, &least, NULL);
  fit = MIN (width / MAX (DESIGN_WIDTH, least.width), height / MAX (DESIGN_HEIGHT, least.height));
  /* Whole steps keep a resize from filling the glyph cache with sizes. */
  scale = (float) MAX (SCALE_STEPS, (int) (fit * SCALE_STEPS)) / SCALE_STEPS;
  gtk_widget_allocate (child, (int) ((float) width / scale), (int) ((float) height / scale), -1,
                       gsk_transform_scale (NULL, scale, scale));
}

static void
adi_stage_class_init (AdiStageClass *klass)
{
}

static void
adi_stage_init (AdiStage *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
}
