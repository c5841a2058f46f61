#include "key-pad.h"

#include "config.h"
#include "groups-text.h"
#include "players.h"
#include "widgets/art.h"
#include "widgets/bubble.h"
#include "widgets/modal.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

#define COLUMNS 4
#define PICTURE_SIZE 64
/* After this long with no click or key, the next child may have sat down. */
#define IDLE_SECONDS (10 * 60)

#define ADI_TYPE_KEY_PAD (adi_key_pad_get_type ())
G_DECLARE_FINAL_TYPE (AdiKeyPad, adi_key_pad, ADI, KEY_PAD, GtkBox)

struct _AdiKeyPad {
  GtkBox parent_instance;
  AdiServices *services;
  GAction *action;
  GVariant *target;
  AdiPupilKey proposed; /* Well formed while a new key waits to be repeated. */
  guint wait;

  AdiBubble *bubble;
  GtkWidget *pictures;
};

G_DEFINE_FINAL_TYPE (AdiKeyPad, adi_key_pad, GTK_TYPE_BOX)

#define PUPIL(self) (self)->services->progress, (self)->services->player

static void
say (AdiKeyPad *self, const char *text, AdiMood mood)
{
  adi_bubble_say (self->bubble, text, mood);
  adi_widget_set_spoken_name (self->pictures, text);
  adi_announce (GTK_WIDGET (self), text);
  adi_services_offer_aloud (self->services, self, text);
}

static gboolean
ask (gpointer data)
{
  AdiKeyPad *self = data;

  self->wait = 0;
  ADI_FOR_EACH_CHILD (button, self->pictures)
    gtk_widget_set_sensitive (button, TRUE);
  gtk_widget_grab_focus (gtk_widget_get_first_child (self->pictures));
  say (self, adi_key_text_question (adi_pupil_key_read (PUPIL (self), NULL)), ADI_MOOD_PLAIN);
  return G_SOURCE_REMOVE;
}

static void
refuse (AdiKeyPad *self)
{
  guint seconds = adi_pupil_key_get_wait (PUPIL (self), g_get_monotonic_time ());
  g_autofree char *refusal = adi_key_text_refusal (seconds);

  say (self, refusal, ADI_MOOD_PROBLEM);
  ADI_FOR_EACH_CHILD (button, self->pictures)
    gtk_widget_set_sensitive (button, seconds == 0);
  if (seconds > 0)
    self->wait = g_timeout_add (seconds * 1000, ask, self);
}

static void
admit (AdiKeyPad *self)
{
  g_autoptr (GAction) action = g_object_ref (self->action);
  g_autoptr (GVariant) target = g_variant_ref (self->target);

  adi_services_keep_sitting (self->services, IDLE_SECONDS);
  adi_modal_close (GTK_WIDGET (self));
  g_action_activate (action, target);
}

/* A new key is tapped twice, so that a slip of the finger does not become it. */
static void
propose (AdiKeyPad *self, AdiPupilKey key)
{
  AdiPupilKey earlier = self->proposed;

  self->proposed = (AdiPupilKey){ 0 };
  if (!adi_pupil_key_is_well_formed (earlier)) {
    self->proposed = key;
    say (self, _ ("Tap the same two again, so that you remember them."), ADI_MOOD_GOOD);
  } else if (earlier.first != key.first || earlier.second != key.second) {
    say (self, _ ("They were not the same. Choose two pictures again."), ADI_MOOD_PROBLEM);
  } else if (adi_pupil_key_choose (PUPIL (self), key)) {
    admit (self);
  } else {
    ask (self);
  }
}

static void
on_picture_clicked (AdiKeyPad *self)
{
  guint tapped[ADI_N_KEY_PICTURES], count = 0;
  AdiPupilKey key;

  ADI_FOR_EACH_CHILD (button, self->pictures)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
      tapped[count++] = adi_widget_get_position (button);
  if (count < 2)
    return;
  key = (AdiPupilKey){ tapped[0], tapped[1] };
  ADI_FOR_EACH_CHILD (button, self->pictures)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), FALSE);
  if (!adi_pupil_key_read (PUPIL (self), NULL))
    propose (self, key);
  else if (adi_pupil_key_check (PUPIL (self), key, g_get_monotonic_time ()) == ADI_KEY_RIGHT)
    admit (self);
  else
    refuse (self);
}

static void
unrealize (GtkWidget *widget)
{
  g_clear_handle_id (&ADI_KEY_PAD (widget)->wait, g_source_remove);
  g_signal_handlers_disconnect_by_data (ADI_KEY_PAD (widget)->services, widget);
  GTK_WIDGET_CLASS (adi_key_pad_parent_class)->unrealize (widget);
}

static void
finalize (GObject *object)
{
  g_variant_unref (ADI_KEY_PAD (object)->target);
  G_OBJECT_CLASS (adi_key_pad_parent_class)->finalize (object);
}

static void
adi_key_pad_class_init (AdiKeyPadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->unrealize = unrealize;
  adi_sheet_load ("players");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PREFIX "/ui/key-pad.ui");
  gtk_widget_class_bind_template_child (widget_class, AdiKeyPad, bubble);
  gtk_widget_class_bind_template_child (widget_class, AdiKeyPad, pictures);
}

static void
adi_key_pad_init (AdiKeyPad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < ADI_N_KEY_PICTURES; i++) {
    GtkWidget *button = gtk_toggle_button_new ();

    gtk_button_set_child (GTK_BUTTON (button),
                          adi_art_new (adi_key_picture_get_art (i), PICTURE_SIZE));
    gtk_widget_add_css_class (button, "chip");
    adi_widget_set_spoken_name (button, adi_key_text_picture (i));
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_picture_clicked), self);
    gtk_grid_attach (GTK_GRID (self->pictures), button, i % COLUMNS, i / COLUMNS, 1, 1);
  }
}

gboolean
adi_key_pad_admits (AdiServices *services, GAction *action, GVariant *target)
{
  AdiProgress *progress = services->progress;
  g_autoptr (AdiPlayer) pupil = adi_players_get (progress, services->player);
  GtkWindow *parent = gtk_application_get_active_window (services->application);
  g_autofree char *title = NULL;
  AdiKeyPad *self;

  if (pupil == NULL || pupil->group == ADI_NO_GROUP ||
      (adi_services_is_sitting (services) && adi_pupil_key_read (progress, pupil->id, NULL)))
    return TRUE;
  self = g_object_new (ADI_TYPE_KEY_PAD, NULL);
  self->services = services;
  self->action = action;
  self->target = g_variant_ref (target);
  g_signal_connect_swapped (services, "notify::player", G_CALLBACK (adi_modal_close), self);
  title = g_strdup_printf (_ ("The key of %s"), pupil->name);
  if (adi_pupil_key_get_wait (progress, pupil->id, g_get_monotonic_time ()) > 0)
    refuse (self);
  else
    ask (self);
  adi_modal_present (GTK_WIDGET (parent), title, GTK_WIDGET (self));
  return FALSE;
}

static gboolean
on_event (GtkEventController *controller, GdkEvent *event, AdiServices *services)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if ((type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) &&
      adi_services_is_sitting (services))
    adi_services_keep_sitting (services, IDLE_SECONDS);
  return GDK_EVENT_PROPAGATE;
}

void
adi_key_pad_watch (AdiServices *services, GtkWidget *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_object (controller, "event", G_CALLBACK (on_event), services, 0);
  gtk_widget_add_controller (window, controller);
}
