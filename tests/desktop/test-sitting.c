#include "../store/progress-support.h"
#include "services.h"

static void
count (guint *endings)
{
  ++*endings;
}

static void
test_a_sitting_ends (void)
{
  g_autoptr (GtkApplication) application = gtk_application_new (NULL, G_APPLICATION_NON_UNIQUE);
  g_autoptr (AdiServices) services = adi_services_new (application, NULL);
  gint64 ana = add_player (services->progress, "Ana");
  guint endings = 0;

  adi_services_set_player (services, ana);
  g_signal_connect_swapped (services, "sitting-ended", G_CALLBACK (count), &endings);
  adi_services_keep_sitting (services, 600);
  adi_services_set_player (services, ana);
  g_assert_true (adi_services_is_sitting (services));

  adi_services_keep_sitting (services, 0);
  while (endings == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (adi_services_is_sitting (services));

  adi_services_keep_sitting (services, 600);
  adi_services_set_player (services, ADI_GUEST);
  g_assert_false (adi_services_is_sitting (services));
  g_assert_cmpuint (endings, ==, 2);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/sitting/ends", test_a_sitting_ends);
  return run_tests ();
}
