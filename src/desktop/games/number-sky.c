#include "number-sky.h"

#include "widgets/art.h"

#define BALLOON_SIZE 56
#define FLIGHT_MS 500
/* The share of the way to the top or to the ground that each reply takes the balloon. Were its
 * height the number itself, the last replies would not move it. */
#define LIFT 0.45

struct _AdiNumberSky {
  AdwBin parent_instance;
  AdwAnimation *flight; /* Its value is the height, from 0 to 1. */
};

G_DEFINE_FINAL_TYPE (AdiNumberSky, adi_number_sky, ADW_TYPE_BIN)

static double
find_height (const AdiView *view)
{
  double height = 0.5;

  for (guint i = 0; i < adi_view_count_turns (view); i++)
    height = adw_lerp (height, adi_view_get_turn (view, i)->reply != ADI_VERDICT_TOO_HIGH, LIFT);
  return view->status == ADI_STATUS_WON ? 1 : height;
}

void
adi_number_sky_update (AdiNumberSky *self, const AdiView *view)
{
  double height = find_height (view);

  adi_art_set_picture (ADI_ART (adw_bin_get_child (ADW_BIN (self))),
                       view->status == ADI_STATUS_WON ? "star" : "balloon");
  if (height == adw_timed_animation_get_value_to (ADW_TIMED_ANIMATION (self->flight)))
    return;
  g_object_set (self->flight, "value-from", adw_animation_get_value (self->flight), "value-to",
                height, NULL);
  adw_animation_play (self->flight);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, -1, minimum, natural, NULL,
                      NULL);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  double depth = 1 - adw_animation_get_value (ADI_NUMBER_SKY (widget)->flight);
  GtkAllocation place = { 0, (int) (depth * (height - BALLOON_SIZE)), width, BALLOON_SIZE };

  gtk_widget_size_allocate (adw_bin_get_child (ADW_BIN (widget)), &place, -1);
}

static void
on_frame (double height, gpointer sky)
{
  gtk_widget_queue_allocate (sky);
}

static void
dispose (GObject *object)
{
  g_clear_object (&ADI_NUMBER_SKY (object)->flight);
  G_OBJECT_CLASS (adi_number_sky_parent_class)->dispose (object);
}

static void
adi_number_sky_class_init (AdiNumberSkyClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "sky");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
adi_number_sky_init (AdiNumberSky *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
  adw_bin_set_child (ADW_BIN (self), adi_art_new ("balloon", BALLOON_SIZE));
  self->flight = adw_timed_animation_new (GTK_WIDGET (self), 0, 0, FLIGHT_MS,
                                          adw_callback_animation_target_new (on_frame, self, NULL));
}
