#include "services.h"

#include "country.h"
#include "language.h"
#include "players.h"
#include "settings.h"
#include "speech.h"
#include "tasks.h"
#include "wastebasket.h"
#include "widgets/screen-reader.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (AdiServices, adi_services, G_TYPE_OBJECT)

AdiServices *
adi_widget_get_services (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), "services");
}

static void
on_window_added (AdiServices *self, GtkWindow *window)
{
  g_object_set_data (G_OBJECT (window), "services", self);
  adi_window_report_first_focus (window);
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
  g_object_notify (G_OBJECT (self), "player");
}

gboolean
adi_services_player_is_youngest (AdiServices *self)
{
  g_autoptr (AdiPlayer) player = adi_players_get (self->progress, self->player);

  return player != NULL && player->age == ADI_AGE_6_TO_7;
}

static const struct {
  const char *name;
  const char *fallback;
} preferences[] = {
  { ADI_PREFERENCE_SOUND, "on" },         { ADI_PREFERENCE_VOICE, "on" },
  { ADI_PREFERENCE_REMINDERS, "on" },     { ADI_PREFERENCE_LETTERS, "capital" },
  { ADI_PREFERENCE_PICTURES, "gallows" }, { ADI_PREFERENCE_COLOURS, "system" },
};

static void
store_state (GSimpleAction *action, GVariant *state, gpointer data)
{
  const char *name = g_action_get_name (G_ACTION (action));

  if (g_variant_is_of_type (state, G_VARIANT_TYPE_BOOLEAN))
    adi_settings_set_string (name, g_variant_get_boolean (state) ? "on" : "off");
  else
    adi_settings_set_string (name, g_variant_get_string (state, NULL));
  if (g_str_equal (name, ADI_SETTING_COUNTRY))
    adi_country_set (g_variant_get_string (state, NULL));
  g_simple_action_set_state (action, state);
}

static void
add_preference (GActionMap *application, const char *name, GVariant *state)
{
  gboolean is_switch = g_variant_is_of_type (state, G_VARIANT_TYPE_BOOLEAN);
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful (name, is_switch ? NULL : G_VARIANT_TYPE_STRING, state);

  g_signal_connect (action, "change-state", G_CALLBACK (store_state), NULL);
  g_action_map_add_action (application, G_ACTION (action));
}

static void
add_preferences (GActionMap *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (preferences); i++) {
    g_autofree char *value = adi_settings_get_string (preferences[i].name, preferences[i].fallback);

    add_preference (application, preferences[i].name,
                    g_str_equal (preferences[i].fallback, "on")
                        ? g_variant_new_boolean (!g_str_equal (value, "off"))
                        : g_variant_new_string (value));
  }
  add_preference (application, ADI_SETTING_LANGUAGE, g_variant_new_string (adi_language_get ()));
  add_preference (application, ADI_SETTING_COUNTRY, g_variant_new_string (adi_country_get_id ()));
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
adi_services_offer_aloud (AdiServices *self, gpointer page, const char *text)
{
  if (page != NULL)
    g_object_set_data_full (page, ADI_OFFERED_ALOUD, g_strdup (text), g_free);
  if (adi_services_reads_all (self))
    adi_speech_say (text, adi_language_get ());
}

/* Finds the first speaker that shows, and the innermost page that has something to say. */
static void
find_speech (GtkWidget *widget, GtkWidget **speaker, const char **offered)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  if (*speaker == NULL && gtk_widget_has_css_class (widget, "speaker"))
    *speaker = widget;
  *offered = g_object_get_data (G_OBJECT (widget), ADI_OFFERED_ALOUD) ?: *offered;
  ADI_FOR_EACH_CHILD (child, widget)
    find_speech (child, speaker, offered);
}

void
adi_services_read_page (AdiServices *self)
{
  GtkWidget *speaker = NULL;
  const char *offered = NULL;

  find_speech (GTK_WIDGET (gtk_application_get_active_window (self->application)), &speaker,
               &offered);
  if (offered != NULL)
    adi_speech_read (offered);
  else if (speaker != NULL)
    gtk_widget_activate (speaker);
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
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_int64 ("player", NULL, NULL, ADI_GUEST, G_MAXINT64,
                                                       ADI_GUEST, G_PARAM_READABLE));
  g_signal_new ("player-gone", ADI_TYPE_SERVICES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("sitting-ended", ADI_TYPE_SERVICES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
adi_services_init (AdiServices *self)
{
}

AdiServices *
adi_services_new (GtkApplication *application, const char *seed)
{
  AdiServices *self = g_object_new (ADI_TYPE_SERVICES, NULL);

  self->application = application;
  self->seed = seed;
  self->progress = adi_progress_open ();
  self->player = adi_players_find_lone (self->progress);
  adi_wastebasket_count_day (self->progress);
  g_signal_connect_object (self->progress, "players-changed", G_CALLBACK (forget_deleted_player),
                           self, G_CONNECT_SWAPPED);
  add_preferences (G_ACTION_MAP (application));
  g_signal_connect_object (application, "window-added", G_CALLBACK (on_window_added), self,
                           G_CONNECT_SWAPPED);
  return self;
}

AdiServices *
adi_services_new_rehearsal (AdiServices *real, gint64 task)
{
  AdiServices *self = g_object_new (ADI_TYPE_SERVICES, NULL);

  self->application = real->application;
  self->is_rehearsal = TRUE;
  /* Translators: the name of the made-up pupil as whom a teacher tries a task. */
  self->progress = adi_tasks_rehearse (real->progress, _ ("Trial"), task, &self->player);
  return self;
}
