#include "application.h"

#include "audio/speech.h"
#include "config.h"
#include "games/choices.h"
#include "games/game-window.h"
#include "language.h"
#include "lists/lists-window.h"
#include "preferences.h"
#include "quit.h"
#include "start/start-window.h"
#include "style.h"
#include "widgets/first-focus.h"
#include "widgets/types.h"

struct _AdiApplication {
  AdwApplication parent_instance;
  const AdiLaunch *launch;
  AdiServices *services;
};

G_DEFINE_FINAL_TYPE (AdiApplication, adi_application, ADW_TYPE_APPLICATION)

AdiApplication *
adi_application_get_default (void)
{
  return ADI_APPLICATION (g_application_get_default ());
}

static GtkWindow *
find_start_window (AdiApplication *self)
{
  for (GList *l = gtk_application_get_windows (GTK_APPLICATION (self)); l != NULL; l = l->next)
    if (ADI_IS_START_WINDOW (l->data))
      return l->data;
  return NULL;
}

static void
show_start (AdiApplication *self)
{
  GtkWindow *start = find_start_window (self);

  gtk_window_present (start != NULL ? start : adi_start_window_new (self->services));
}

static void
play (AdiApplication *self, const AdiGame *game, AdiLevel level, const char *secret)
{
  AdiGameWindow *window = adi_game_window_new (self->services, game);

  adi_game_window_play (window, level, secret);
  gtk_window_present (GTK_WINDOW (window));
}

void
adi_application_play_list (AdiApplication *self, const char *list_id)
{
  const AdiGame *const *game = adi_games;

  while (!adi_game_has_words (*game))
    game++;
  adi_choice_set_list (list_id);
  play (self, *game, adi_choice_get_level (*game), NULL);
}

void
adi_application_import (AdiApplication *self, GFile *file)
{
  GtkWindow *lists = ADI_WINDOW_NEW (adi_lists_window_new);

  gtk_window_present (lists);
  adi_lists_window_import_file (lists, file);
}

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

/* Templates are translated as they are built, so the start page is built again. */
static void
apply_language (AdiApplication *self, const char *action, GVariant *language)
{
  GtkWindow *old = find_start_window (self);

  adi_language_set (g_variant_get_string (language, NULL));
  if (old != NULL) {
    gtk_window_present (adi_start_window_new (self->services));
    gtk_window_destroy (old);
  }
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
on_start (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  show_start (application);
}

static void
on_play_list (GSimpleAction *action, GVariant *list_id, gpointer application)
{
  adi_application_play_list (application, g_variant_get_string (list_id, NULL));
}

static void
on_import (GSimpleAction *action, GVariant *uri, gpointer application)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  adi_application_import (application, file);
}

static void
on_paste_list (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  GtkWindow *lists = ADI_WINDOW_NEW (adi_lists_window_new);

  gtk_window_present (lists);
  adi_lists_window_paste (lists);
}

static void
add_actions (AdiApplication *self)
{
  static const GActionEntry actions[] = {
    { .name = "start", .activate = on_start },
    { .name = "play-list", .activate = on_play_list, .parameter_type = "s" },
    { .name = "import", .activate = on_import, .parameter_type = "s" },
    { .name = "paste-list", .activate = on_paste_list },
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
}

static void
activate (GApplication *application)
{
  AdiApplication *self = ADI_APPLICATION (application);
  const AdiLaunch *launch = self->launch;

  if (launch->game != NULL) {
    AdiLevel level = launch->has_level ? launch->level : adi_choice_get_level (launch->game);

    play (self, launch->game, level, launch->secret);
  }
  if (launch->file != NULL)
    adi_application_import (self, launch->file);
  else if (launch->game == NULL)
    show_start (self);
}

static void
shut_down (GApplication *application)
{
  AdiApplication *self = ADI_APPLICATION (application);

  adi_progress_flush (adi_services_get_progress (self->services));
  g_clear_object (&self->services);
  G_APPLICATION_CLASS (adi_application_parent_class)->shutdown (application);
}

static void
window_added (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (adi_application_parent_class)->window_added (application, window);
  adi_window_report_first_focus (window);
  adi_quit_guard_window (window);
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
