#include "services.h"

#include "audio/speech.h"
#include "players.h"
#include "wastebasket.h"

struct _AdiServices {
  GObject parent_instance;
  GtkApplication *application;
  AdiProgress *progress;
  const char *seed;
  gint64 player;
  guint sitting; /* The timeout that ends it. */
};

static AdiServices *default_services;
static GParamSpec *player_property;

G_DEFINE_FINAL_TYPE (AdiServices, adi_services, G_TYPE_OBJECT)

AdiServices *
adi_services_get_default (void)
{
  return default_services;
}

AdiServices *
adi_widget_get_services (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), "services");
}

static void
hand_to_window (AdiServices *self, GObject *window)
{
  g_object_set_data (window, "services", self);
}

GtkApplication *
adi_services_get_application (AdiServices *self)
{
  return self->application;
}

AdiProgress *
adi_services_get_progress (AdiServices *self)
{
  return self->progress;
}

gint64
adi_services_get_player (AdiServices *self)
{
  return self->player;
}

static gboolean
end_sitting (gpointer services)
{
  g_clear_handle_id (&ADI_SERVICES (services)->sitting, g_source_remove);
  g_signal_emit_by_name (services, "sitting-ended");
  return G_SOURCE_REMOVE;
}

void
adi_services_keep_sitting (AdiServices *self, guint seconds)
{
  g_clear_handle_id (&self->sitting, g_source_remove);
  self->sitting = g_timeout_add_seconds (seconds, end_sitting, self);
}

gboolean
adi_services_is_sitting (AdiServices *self)
{
  return self->sitting != 0;
}

void
adi_services_set_player (AdiServices *self, gint64 player)
{
  if (player == self->player)
    return;
  self->player = player;
  end_sitting (self);
  g_object_notify_by_pspec (G_OBJECT (self), player_property);
}

gboolean
adi_services_player_is_youngest (AdiServices *self)
{
  g_autoptr (AdiPlayer) player = adi_players_get (self->progress, self->player);

  return player != NULL && player->age == ADI_AGE_6_TO_7;
}

gboolean
adi_services_is_on (AdiServices *self, const char *preference)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (self->application), preference);

  return g_variant_get_boolean (state);
}

gboolean
adi_services_prefers (AdiServices *self, const char *preference, const char *choice)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (self->application), preference);

  return g_str_equal (g_variant_get_string (state, NULL), choice);
}

gboolean
adi_services_voice_is_on (AdiServices *self)
{
  return adi_services_is_on (self, ADI_PREFERENCE_SOUND) &&
         adi_services_is_on (self, ADI_PREFERENCE_VOICE);
}

gboolean
adi_services_reads_all (AdiServices *self)
{
  return adi_services_voice_is_on (self) && adi_services_player_is_youngest (self);
}

void
adi_services_offer_aloud (AdiServices *self, const char *text)
{
  if (adi_services_reads_all (self))
    adi_speech_read (text);
}

const char *
adi_services_get_seed (AdiServices *self)
{
  return self->seed;
}

GtkWindow *
adi_services_present (AdiServices *self, AdiWindowNewFunc create)
{
  GList *open = gtk_application_get_windows (self->application);
  GtkWindow *window;

  while (open != NULL && g_object_get_data (open->data, "made-by") != (gpointer) create)
    open = open->next;
  window = open != NULL ? open->data : create (self);
  g_object_set_data (G_OBJECT (window), "made-by", (gpointer) create);
  gtk_window_present (window);
  return window;
}

static void
forget_deleted_player (AdiServices *self)
{
  g_autoptr (AdiPlayer) player = adi_players_get (self->progress, self->player);

  if (self->player == ADI_GUEST || !adi_progress_is_readable (self->progress))
    return;
  /* A pupil who was merged into another goes on as that one. */
  adi_services_set_player (self, player != NULL ? player->id : ADI_GUEST);
  if (player == NULL)
    g_signal_emit_by_name (self, "player-gone");
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_int64 (value, ADI_SERVICES (object)->player);
}

static void
dispose (GObject *object)
{
  g_clear_handle_id (&ADI_SERVICES (object)->sitting, g_source_remove);
  g_clear_object (&ADI_SERVICES (object)->progress);
  G_OBJECT_CLASS (adi_services_parent_class)->dispose (object);
}

static void
adi_services_class_init (AdiServicesClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = get_property;
  G_OBJECT_CLASS (klass)->dispose = dispose;
  player_property =
      g_param_spec_int64 ("player", NULL, NULL, ADI_GUEST, G_MAXINT64, ADI_GUEST, G_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, player_property);
  g_signal_new ("player-gone", ADI_TYPE_SERVICES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("sitting-ended", ADI_TYPE_SERVICES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
adi_services_init (AdiServices *self)
{
  self->progress = adi_progress_open ();
  adi_wastebasket_count_day (self->progress);
  g_signal_connect_object (self->progress, "players-changed", G_CALLBACK (forget_deleted_player),
                           self, G_CONNECT_SWAPPED);
}

AdiServices *
adi_services_new (GtkApplication *application, const char *seed)
{
  default_services = g_object_new (ADI_TYPE_SERVICES, NULL);
  default_services->application = application;
  default_services->seed = seed;
  g_signal_connect_object (application, "window-added", G_CALLBACK (hand_to_window),
                           default_services, G_CONNECT_SWAPPED);
  return default_services;
}
