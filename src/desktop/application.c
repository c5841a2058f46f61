#include "application.h"

#include "audio/speech.h"
#include "config.h"
#include "language.h"
#include "navigation.h"
#include "preferences.h"
#include "quit.h"
#include "services.h"
#include "style.h"
#include "widgets/screen-reader.h"
#include "widgets/types.h"

struct _AdiApplication {
  AdwApplication parent_instance;
  const AdiLaunch *launch;
  AdiServices *services;
};

G_DEFINE_FINAL_TYPE (AdiApplication, adi_application, ADW_TYPE_APPLICATION)

static void
apply_colours (AdiApplication *self)
{
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

  if (adi_preference_is (ADI_PREFERENCE_COLOURS, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (adi_preference_is (ADI_PREFERENCE_COLOURS, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
}

static void
apply_language (AdiApplication *self, const char *action, GVariant *language)
{
  adi_language_set (g_variant_get_string (language, NULL));
  adi_navigation_rebuild_start (self->services);
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adi_quit (ADI_APPLICATION (application)->services);
}

static void
close_window (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_window_close (gtk_application_get_active_window (application));
}

static void
toggle_full_screen (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  GtkWindow *window = gtk_application_get_active_window (application);

  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

static void
add_actions (AdiApplication *self)
{
  static const GActionEntry actions[] = {
    { .name = "quit", .activate = quit },
    { .name = "close", .activate = close_window },
    { .name = "full-screen", .activate = toggle_full_screen },
  };
  static const char *const shortcuts[][3] = {
    { "app.quit", "<Control>q" },
    { "app.close", "<Control>w" },
    { "app.full-screen", "F11" },
    { "app." ADI_PREFERENCE_SOUND, "<Control>m" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  adi_preferences_add_actions (G_ACTION_MAP (self));
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), shortcuts[i][0],
                                           &shortcuts[i][1]);
}

static void
startup (GApplication *application)
{
  AdiApplication *self = ADI_APPLICATION (application);

  G_APPLICATION_CLASS (adi_application_parent_class)->startup (application);
  g_set_application_name ("Adivina");
  adi_widgets_register_types ();
  add_actions (self);
  apply_colours (self);
  adi_style_load ();
  g_signal_connect (self, "action-state-changed::" ADI_PREFERENCE_COLOURS,
                    G_CALLBACK (apply_colours), NULL);
  g_signal_connect (self, "action-state-changed::" ADI_SETTING_LANGUAGE,
                    G_CALLBACK (apply_language), NULL);

  g_signal_connect (self, "action-state-changed::" ADI_PREFERENCE_SOUND,
                    G_CALLBACK (adi_speech_stop), NULL);

  self->services = adi_services_new (GTK_APPLICATION (self), self->launch->seed);
  adi_navigation_add_actions (self->services);
}

static void
activate (GApplication *application)
{
  AdiApplication *self = ADI_APPLICATION (application);

  adi_navigation_launch (self->services, self->launch);
}

static void
shut_down (GApplication *application)
{
  AdiApplication *self = ADI_APPLICATION (application);

  g_clear_object (&self->services);
  G_APPLICATION_CLASS (adi_application_parent_class)->shutdown (application);
}

static gboolean
on_close_request (GtkWindow *window, AdiApplication *self)
{
  return !adi_quit_is_under_way () && (adi_navigation_give_back (self->services, window) ||
                                       adi_quit_holds_last_window (self->services, window));
}

static void
window_added (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (adi_application_parent_class)->window_added (application, window);
  adi_window_report_first_focus (window);
  adi_quit_guard_window (window);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), application);
}

static void
adi_application_class_init (AdiApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = startup;
  application_class->activate = activate;
  application_class->shutdown = shut_down;
  GTK_APPLICATION_CLASS (klass)->window_added = window_added;
}

static void
adi_application_init (AdiApplication *self)
{
}

AdiApplication *
adi_application_new (const AdiLaunch *launch)
{
  AdiApplication *self = g_object_new (ADI_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                                       G_APPLICATION_NON_UNIQUE, NULL);

  self->launch = launch;
  return self;
}
