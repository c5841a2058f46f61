#include "application.h"
#include "audio/speech.h"
#include "config.h"
#include "language.h"
#include "launch.h"
#include "no-theme.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define EXIT_USAGE 2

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

int
main (int argc, char **argv)
{
  g_auto (AdiLaunch) launch = { 0 };
  g_autoptr (AdiApplication) application = NULL;
  g_autoptr (GError) error = NULL;
  int status;

  /* Both change the environment, which is safe only before any thread. Parsing a file's name may
   * start GVfs's. */
  prefer_software_drawing ();
  adi_language_init (argv);
  g_set_prgname ("adivina");
  if (!adi_launch_parse (&launch, argc, argv, &error)) {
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
  application = adi_application_new (&launch);
  status = g_application_run (G_APPLICATION (application), 0, NULL);
  adi_speech_close ();
  return status;
}
