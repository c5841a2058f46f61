#include "bubble.h"

#include "art.h"
#include "buttons.h"
#include "config.h"
#include "speech.h"
#include "widget.h"

#define SMALL_CHARACTER 44
#define LARGE_CHARACTER 96
#define GAP 6

struct _AdiBubble {
  GtkBox parent_instance;
  const char *picture; /* NULL for the owl. */

  GtkWidget *character;
  AdiArt *art;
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

  adi_widget_place (self->character, 0, bottom - size, size, size);
  adi_widget_place (self->label, size + GAP, bottom - raised - text, room, text);
}

void
adi_bubble_set_picture (AdiBubble *self, const char *picture)
{
  self->picture = g_intern_string (picture);
  adi_art_set_picture (self->art, picture != NULL ? picture : "owl");
}

static void
adi_bubble_read_aloud (AdiBubble *self)
{
  adi_speech_read (g_object_get_data (G_OBJECT (self), ADI_OFFERED_ALOUD)
                       ?: gtk_label_get_text (GTK_LABEL (self->label)));
}

void
adi_bubble_say (AdiBubble *self, const char *text, AdiMood mood)
{
  static const char *const owls[] = {
    [ADI_MOOD_PLAIN] = "owl",
    [ADI_MOOD_GOOD] = "owl/glad",
    [ADI_MOOD_HINT] = "owl/thinking",
    [ADI_MOOD_PROBLEM] = "owl/puzzled",
  };

  if (self->picture == NULL)
    adi_art_set_picture (self->art, owls[mood]);
  if (g_strcmp0 (gtk_label_get_text (GTK_LABEL (self->label)), text) != 0)
    gtk_label_set_text (GTK_LABEL (self->label), text);
  adi_art_draw_in_text (self->label, text, FALSE, ADI_PICTURE_IN_TEXT);
  adi_widget_set_css_class (self->character, "glad", mood == ADI_MOOD_GOOD);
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
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_string ("picture", NULL, NULL, NULL, G_PARAM_WRITABLE));
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/bubble.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiBubble, character);
  gtk_widget_class_bind_template_child (widget_class, AdiBubble, art);
  gtk_widget_class_bind_template_child (widget_class, AdiBubble, label);
  gtk_widget_class_bind_template_callback (widget_class, adi_bubble_read_aloud);
}

static void
adi_bubble_init (AdiBubble *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (adi_height_for_width, measure, allocate));
}

GtkWidget *
adi_question_page_new (AdiServices *services, const char *picture, const char *question)
{
  AdiBubble *bubble;
  GtkWidget *answers;
  GtkWidget *page =
      adi_template_build ("question-page", "bubble", &bubble, "answers", &answers, NULL);

  adi_bubble_set_picture (bubble, picture);
  adi_bubble_say (bubble, question, ADI_MOOD_PLAIN);
  /* A screen reader says the group's name when the focus enters it. */
  adi_widget_set_spoken_name (answers, question);
  adi_services_offer_aloud (services, page, question);
  g_object_set_data (G_OBJECT (page), "answers", answers);
  return page;
}

void
adi_question_page_add (GtkWidget *page, GtkWidget *answer)
{
  gtk_box_append (g_object_get_data (G_OBJECT (page), "answers"), answer);
}

GtkWidget *
adi_question_page_add_tile (GtkWidget *page, const char *picture, const char *title,
                            const char *action, GVariant *target)
{
  GtkWidget *tile = adi_tile_new (picture, title, NULL);

  g_object_set (tile, "action-target", target, "action-name", action, NULL);
  adi_question_page_add (page, tile);
  return tile;
}

gboolean
adi_is_question_page (GtkWidget *page)
{
  return page != NULL && g_object_get_data (G_OBJECT (page), "answers") != NULL;
}
