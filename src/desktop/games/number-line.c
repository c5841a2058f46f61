#include "number-line.h"

#include "config.h"
#include "game-text.h"
#include "number.h"
#include "widgets/widget.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define N_MARKS 5
#define TRACK_HEIGHT 8
#define SPAN_HEIGHT 20
#define NARROWEST_SPAN 8
#define NARROWING_MS 300
/* On a longer line, a span this short would be a dot, so the line closes in on it. */
#define CLOSE_EXTENT 100
#define CLOSE_SPAN 50

struct _AdiNumberLine {
  GtkBox parent_instance;
  int origin; /* The line runs from here, or from 1, over this many numbers. */
  int extent;
  int ends[2];    /* The lowest and the highest number possible. */
  double from[2]; /* Where they were drawn when the narrowing began. */
  AdwAnimation *narrowing;

  GtkWidget *track;
  GtkWidget *span;
  GtkWidget *low;
  GtkWidget *high;
  GtkWidget *marks[N_MARKS];
};

G_DEFINE_FINAL_TYPE (AdiNumberLine, adi_number_line, GTK_TYPE_BOX)

static GtkRequisition
get_size (GtkWidget *child)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (child, NULL, &size);
  return size;
}

static int
get_mark (AdiNumberLine *self, int index)
{
  return MAX (1, self->origin + self->extent * index / (N_MARKS - 1));
}

static double
get_drawn_end (AdiNumberLine *self, int end)
{
  return adw_lerp (self->from[end], self->ends[end], adw_animation_get_value (self->narrowing));
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  AdiNumberLine *self = ADI_NUMBER_LINE (widget);
  GtkRequisition mark = get_size (self->marks[N_MARKS - 1]);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = N_MARKS * mark.width;
  else
    *minimum = *natural = get_size (self->low).height + SPAN_HEIGHT + mark.height;
}

/* Each flag stands over its end of the span, and they step aside rather than overlap. */
static void
place_flags (AdiNumberLine *self, int left, int right, int width)
{
  GtkRequisition low = get_size (self->low);
  GtkRequisition high = get_size (self->high);
  int middle = (left + right) / 2;
  int low_x =
      high.width > 0 ? MIN (left - low.width / 2, middle - low.width) : middle - low.width / 2;
  int high_x = MAX (right - high.width / 2, middle);

  low_x = CLAMP (low_x, 0, width - low.width - high.width);
  high_x = CLAMP (high_x, low_x + low.width, width - high.width);
  adi_widget_place (self->low, low_x, 0, low.width, low.height);
  if (gtk_widget_get_visible (self->high))
    adi_widget_place (self->high, high_x, 0, high.width, high.height);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AdiNumberLine *self = ADI_NUMBER_LINE (widget);
  int margin = get_size (self->marks[N_MARKS - 1]).width / 2;
  int top = get_size (self->low).height;
  int first = get_mark (self, 0);
  double unit = (double) (width - 2 * margin) / MAX (get_mark (self, N_MARKS - 1) - first, 1);
  int left = margin + (int) ((get_drawn_end (self, 0) - first) * unit) - NARROWEST_SPAN / 2;
  int right = margin + (int) ((get_drawn_end (self, 1) - first) * unit) + NARROWEST_SPAN / 2;

  adi_widget_place (self->track, 0, top + (SPAN_HEIGHT - TRACK_HEIGHT) / 2, width, TRACK_HEIGHT);
  adi_widget_place (self->span, left, top, MAX (right - left, NARROWEST_SPAN), SPAN_HEIGHT);
  place_flags (self, left, right, width);
  for (int i = 0; i < N_MARKS; i++) {
    GtkRequisition size = get_size (self->marks[i]);

    adi_widget_place (self->marks[i],
                      margin + (int) ((get_mark (self, i) - first) * unit) - size.width / 2,
                      top + SPAN_HEIGHT, size.width, size.height);
  }
}

static void
show_number (GtkWidget *label, int number)
{
  adi_label_take_text (GTK_LABEL (label), g_strdup_printf ("%d", number));
}

/* Returns whether the line now shows another stretch of numbers. */
static gboolean
choose_stretch (AdiNumberLine *self, const AdiBoardLine *line)
{
  int step = CLOSE_EXTENT / (N_MARKS - 1);
  int extent = line->high - line->low < CLOSE_SPAN ? MIN (CLOSE_EXTENT, line->max) : line->max;
  int origin = CLAMP ((line->low / step - 1) * step, 0, line->max - extent);
  gboolean changed = extent != self->extent || origin != self->origin;

  self->extent = extent;
  self->origin = origin;
  return changed;
}

void
adi_number_line_update (AdiNumberLine *self, const AdiBoardLine *line, const AdiView *view)
{
  AdiNumberView shown = { { .game = &adi_number, .secret = view != NULL ? view->secret : NULL },
                          line->max,
                          line->low,
                          line->high };
  g_autofree char *range = adi_text_range (&shown.base);
  g_autofree char *spoken = g_strdup_printf (_ ("Number line. %s"), range);
  gboolean narrows =
      !choose_stretch (self, line) && view != NULL && adi_view_count_turns (view) > 0;

  for (int end = 0; end < 2; end++) {
    int number = end == 0 ? line->low : line->high;

    self->from[end] = narrows ? get_drawn_end (self, end) : number;
    self->ends[end] = number;
    show_number (end == 0 ? self->low : self->high, number);
  }
  for (int i = 0; i < N_MARKS; i++)
    show_number (self->marks[i], get_mark (self, i));
  gtk_widget_set_visible (self->high, line->low < line->high);
  adw_animation_play (self->narrowing);
  adi_widget_set_spoken_name (GTK_WIDGET (self), spoken);
}

static void
on_frame (double progress, gpointer line)
{
  gtk_widget_queue_allocate (line);
}

static void
dispose (GObject *object)
{
  g_clear_object (&ADI_NUMBER_LINE (object)->narrowing);
  G_OBJECT_CLASS (adi_number_line_parent_class)->dispose (object);
}

static void
adi_number_line_class_init (AdiNumberLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_set_css_name (widget_class, "numberline");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/number-line.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiNumberLine, track);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberLine, span);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberLine, low);
  gtk_widget_class_bind_template_child (widget_class, AdiNumberLine, high);
}

static void
adi_number_line_init (AdiNumberLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
  for (int i = 0; i < N_MARKS; i++) {
    self->marks[i] =
        g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_widget_add_css_class (self->marks[i], "mark");
    gtk_box_append (GTK_BOX (self), self->marks[i]);
  }
  self->narrowing =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, NARROWING_MS,
                               adw_callback_animation_target_new (on_frame, self, NULL));
}
