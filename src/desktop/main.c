#include "appearance.h"
#include "config.h"
#include "country.h"
#include "language.h"
#include "navigation.h"
#include "no-theme.h"
#include "options.h"
#include "services.h"
#include "settings.h"
#include "speech.h"
#include "widgets/art.h"
#include "widgets/boxes.h"
#include "widgets/bubble.h"
#include "widgets/buttons.h"
#include "widgets/keys.h"
#include "widgets/messages.h"
#include "widgets/screen-reader.h"
#include "widgets/stage.h"
#include "widgets/widget.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define EXIT_USAGE 2
#define ADVICE_SECONDS 15
#define SHEETS RESOURCE_PREFIX "/css/"

static gboolean
check_launch (AdiLaunch *launch, const char *game, const char *level, GError **error)
{
  g_autoptr (GRand) rand = adi_option_parse_seed (launch->seed, error);

  /* A secret or a seed means the same round on every computer, whatever level was played last. */
  launch->has_level = level != NULL || launch->secret != NULL || launch->seed != NULL;
  launch->level = ADI_LEVEL_NORMAL;
  if (rand == NULL || !adi_option_parse_level (level, &launch->level, error))
    return FALSE;
  if (game == NULL && launch->secret == NULL)
    return TRUE;
  launch->game = game != NULL ? adi_option_parse_game (game, error) : adi_game_get_usual ();
  return launch->game != NULL &&
         adi_option_check_secret (launch->game, launch->level, launch->secret, error);
}

/* Prints the help and exits on --help. Its errors are translated. */
static gboolean
parse_launch (AdiLaunch *launch, char **argv, GError **error)
{
  g_autofree char *game = NULL;
  g_autofree char *level = NULL;
  g_auto (GStrv) files = NULL;
  const GOptionEntry entries[] = {
    ADI_OPTION_TEXT ("game", &game, N_ ("Open a round of this game"), GAME_IDS),
    ADI_OPTION_SECRET (&launch->secret),
    ADI_OPTION_SEED (&launch->seed),
    ADI_OPTION_LEVEL (&level),
    ADI_OPTION_LANGUAGE,
    { "version", 0, 0, G_OPTION_ARG_NONE, &launch->show_version, N_ ("Show the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, N_ ("[FILE]") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) arguments = g_strdupv (argv);

  g_option_context_set_summary (context,
                                _ ("Three guessing games. FILE is a word list to import."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &arguments, error))
    return FALSE;
  if (files != NULL && files[1] != NULL) {
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Import one file at a time."));
    return FALSE;
  }
  if (files != NULL)
    launch->file = g_file_new_for_commandline_arg (files[0]);
  return check_launch (launch, game, level, error);
}

static void
clear_launch (AdiLaunch *launch)
{
  g_free (launch->secret);
  g_free (launch->seed);
  g_clear_object (&launch->file);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AdiLaunch, clear_launch)

/* Flat pictures need no GPU, and starting OpenGL doubles the time and memory of a launch. */
static void
prefer_software_drawing (void)
{
  if (g_getenv ("GSK_RENDERER") == NULL)
    g_setenv ("GSK_RENDERER", "cairo", TRUE);
  if (!g_str_equal (g_getenv ("GSK_RENDERER"), "cairo"))
    return;
  /* GTK would still load the drivers when it opens the display. The switch depends on the GTK that
   * runs, which may be newer than the one that the program was built with. */
  if (gtk_check_version (4, 16, 0) == NULL)
    g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable,vulkan-disable", FALSE);
}

/* GTK parses its own theme as it makes its settings, a sixth of the work of a launch, only for
 * libadwaita to replace it. libadwaita stands back for a user's GTK_THEME, and so does this. */
static void
skip_theme (void)
{
  if (g_getenv ("GTK_THEME") != NULL)
    return;
  /* The bundle that is registered last wins, and GTK's waits for a first lookup. */
  g_resources_get_info ("/", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL);
  adi_no_theme_register_resource ();
  gtk_settings_get_default ();
  adi_no_theme_unregister_resource ();
}

static void
enlarge_small_font (void)
{
  g_autofree char *name = NULL;
  g_autofree char *larger = g_strdup_printf ("Sans %d", adi_appearance_least_font_size);
  g_autoptr (PangoFontDescription) font = NULL;

  g_object_get (gtk_settings_get_default (), "gtk-font-name", &name, NULL);
  font = pango_font_description_from_string (name != NULL ? name : "");
  if (pango_font_description_get_size (font) < adi_appearance_least_font_size * PANGO_SCALE)
    g_object_set (gtk_settings_get_default (), "gtk-font-name", larger, NULL);
}

static GtkCssProvider *
add_provider (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  return provider;
}

static void
load_palette (AdwStyleManager *manager, GParamSpec *changed, GtkCssProvider *provider)
{
  g_autofree char *path = g_strconcat (
      SHEETS "palettes/", adw_style_manager_get_dark (manager) ? "dark" : "light",
      adw_style_manager_get_high_contrast (manager) ? "-high-contrast" : "", ".css", NULL);

  gtk_css_provider_load_from_resource (provider, path);
}

/* The palette keeps in step with dark and high-contrast styles. */
static void
load_style (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  GtkCssProvider *palette = add_provider ();

  load_palette (manager, NULL, palette);
  g_signal_connect (manager, "notify::dark", G_CALLBACK (load_palette), palette);
  g_signal_connect (manager, "notify::high-contrast", G_CALLBACK (load_palette), palette);
  gtk_css_provider_load_from_resource (add_provider (), SHEETS "style.css");
  adi_sheet_load ("screens");
}

static void
apply_colours (gpointer services)
{
  AdwColorScheme scheme =
      adi_appearance_is_dark () ? ADW_COLOR_SCHEME_PREFER_DARK : ADW_COLOR_SCHEME_DEFAULT;

  if (adi_services_prefers (services, ADI_PREFERENCE_COLOURS, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (adi_services_prefers (services, ADI_PREFERENCE_COLOURS, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
}

static void
apply_language (AdiServices *services, const char *action, GVariant *language)
{
  adi_language_set (g_variant_get_string (language, NULL));
  adi_navigation_rebuild_start (services);
}

static void
advise (gpointer advice)
{
  GtkWindow *window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));

  if (ADW_IS_APPLICATION_WINDOW (window) &&
      ADW_IS_TOAST_OVERLAY (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window))))
    adw_toast_set_timeout (adi_toast_show (GTK_WIDGET (window), advice), ADVICE_SECONDS);
}

/* It covers some buttons, so it comes unasked only the first time on a computer. */
static void
advise_once (gpointer advice)
{
  g_autofree char *state = adi_settings_get_string ("voice-advice", "due");

  if (g_str_equal (state, "given"))
    return;
  adi_settings_set_string ("voice-advice", "given");
  advise (advice);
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
read_page (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adi_services_read_page (
      adi_widget_get_services (GTK_WIDGET (gtk_application_get_active_window (application))));
}

static void
add_actions (GtkApplication *application)
{
  static const GActionEntry actions[] = {
    { .name = "close", .activate = close_window },
    { .name = "full-screen", .activate = toggle_full_screen },
    { .name = "read", .activate = read_page },
  };
  static const char *const shortcuts[][3] = {
    { "app.quit", "<Control>q" },
    { "app.close", "<Control>w" },
    { "app.full-screen", "F11" },
    { "app.read", "F4" },
    { "app." ADI_PREFERENCE_SOUND, "<Control>m" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (application, shortcuts[i][0], &shortcuts[i][1]);
}

/* Makes the shared widgets known to GtkBuilder, so that any template may name them. */
static void
register_widgets (void)
{
  g_type_ensure (ADI_TYPE_ADAPTIVE_BOX);
  g_type_ensure (ADI_TYPE_ART);
  g_type_ensure (ADI_TYPE_BUBBLE);
  g_type_ensure (ADI_TYPE_KEY_GRID);
  g_type_ensure (ADI_TYPE_READABLE_BOX);
  g_type_ensure (ADI_TYPE_STAGE);
  g_type_ensure (ADI_TYPE_TILE);
}

/* Enlarged text, as at Windows's 150%, has too little room in a window of the usual size. */
static void
make_room (GtkApplication *application, GtkWindow *window)
{
  if (adi_widget_scale_with_text (GTK_WIDGET (window), 100) > 110 && !gtk_window_get_modal (window))
    gtk_window_maximize (window);
}

/* Each launch is a process of its own, so that its flags always count, and is activated once. */
static void
on_activate (GtkApplication *application, const AdiLaunch *launch)
{
  AdiServices *services = adi_services_new (application, launch->seed);

  g_signal_connect_swapped (application, "shutdown", G_CALLBACK (g_object_unref), services);
  g_set_application_name ("Adivina");
  register_widgets ();
  add_actions (application);
  apply_colours (services);
  load_style ();
  adi_appearance_follow (apply_colours, services);
  adi_speech_set_advisers (advise, advise_once);
  g_signal_connect_swapped (application, "action-state-changed::" ADI_PREFERENCE_COLOURS,
                            G_CALLBACK (apply_colours), services);
  g_signal_connect_swapped (application, "action-state-changed::" ADI_SETTING_LANGUAGE,
                            G_CALLBACK (apply_language), services);
  g_signal_connect (application, "action-state-changed::" ADI_PREFERENCE_SOUND,
                    G_CALLBACK (adi_speech_stop), NULL);
  g_signal_connect (application, "window-added", G_CALLBACK (make_room), NULL);
  adi_quit_set_up (services);
  adi_navigation_launch (services, launch);
}

int
main (int argc, char **argv)
{
  g_auto (AdiLaunch) launch = { 0 };
  g_autoptr (AdwApplication) application = NULL;
  g_autoptr (GError) error = NULL;
  int status;

  /* Both change the environment, which is safe only before any thread. Parsing a file's name may
   * start GVfs's. */
  prefer_software_drawing ();
  adi_country_init ();
  argv = adi_language_init (argv);
  g_set_prgname ("adivina");
  if (!parse_launch (&launch, argv, &error)) {
    g_autofree char *message = g_utf8_make_valid (error->message, -1);

    g_printerr ("adivina: %s\n", message);
    return EXIT_USAGE;
  }
  if (launch.show_version) {
    g_print ("adivina %s\n", VERSION);
    return EXIT_SUCCESS;
  }

  gtk_disable_setlocale ();
  if (!gtk_init_check ()) {
    g_printerr ("adivina: %s\n",
                _ ("There is no display. To play in this terminal, use “adivina-cli play”."));
    return EXIT_FAILURE;
  }
  skip_theme ();
  enlarge_small_font ();
  application = adw_application_new (APP_ID, G_APPLICATION_NON_UNIQUE);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), &launch);
  status = g_application_run (G_APPLICATION (application), 0, NULL);
  adi_speech_close ();
  return status;
}
