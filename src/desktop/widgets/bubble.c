#include "bubble.h"

#include "art.h"
#include "children.h"

#define SMALL_CHARACTER 44
#define LARGE_CHARACTER 96
#define GAP 6

struct _AdiBubble {
  GtkBox parent_instance;
  GtkWidget *character;
  GtkWidget *label;
};

G_DEFINE_FINAL_TYPE (AdiBubble, adi_bubble, GTK_TYPE_BOX)

static int
measure_label (AdiBubble *self, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (self->label, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  int beside = SMALL_CHARACTER + GAP;
  int label = measure_label (
      ADI_BUBBLE (widget), orientation,
      orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0 ? for_size - beside : -1);

  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL ? beside + label : MAX (SMALL_CHARACTER, label);
}

/* The character is large wherever the text still fits beside it. */
static int
choose_character_size (AdiBubble *self, int width, int height)
{
  int room = width - LARGE_CHARACTER - GAP;
  gboolean fits = height >= LARGE_CHARACTER && room >= 2 * LARGE_CHARACTER &&
                  measure_label (self, GTK_ORIENTATION_VERTICAL, room) <= height;

  return fits ? LARGE_CHARACTER : SMALL_CHARACTER;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AdiBubble *self = ADI_BUBBLE (widget);
  int size = choose_character_size (self, width, height);
  int room = width - size - GAP;
  int text = MAX (size * 3 / 4, measure_label (self, GTK_ORIENTATION_VERTICAL, room));
  int bottom = (height + MAX (size, text)) / 2;
  int raised = MAX (size - text, 0);

  gtk_widget_measure (self->character, GTK_ORIENTATION_VERTICAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->character, &(GtkAllocation){ 0, bottom - size, size, size }, -1);
  gtk_widget_size_allocate (self->label,
                            &(GtkAllocation){ size + GAP, bottom - raised - text, room, text }, -1);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

void
adi_bubble_set_picture (AdiBubble *self, const char *picture)
{
  adi_art_set_picture (ADI_ART (self->character), picture != NULL ? picture : "owl");
}

void
adi_bubble_say (AdiBubble *self, const char *text, AdiMood mood)
{
  gtk_label_set_text (GTK_LABEL (self->label), text);
  adi_widget_set_css_class (self->label, "good", mood == ADI_MOOD_GOOD);
  adi_widget_set_css_class (self->label, "problem", mood == ADI_MOOD_PROBLEM);
  adi_widget_set_css_class (self->label, "hint", mood == ADI_MOOD_HINT);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  adi_bubble_set_picture (ADI_BUBBLE (object), g_value_get_string (value));
}

static void
adi_bubble_class_init (AdiBubbleClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_string ("picture", NULL, NULL, NULL, G_PARAM_WRITABLE));
}

static void
adi_bubble_init (AdiBubble *self)
{
  self->character = adi_art_new ("owl", SMALL_CHARACTER);
  self->label = adi_label_new ("", "speech");
  gtk_label_set_xalign (GTK_LABEL (self->label), 0);
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
  gtk_box_append (GTK_BOX (self), self->character);
  gtk_box_append (GTK_BOX (self), self->label);
}
