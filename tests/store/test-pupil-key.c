#include "pupil-key.h"
#include "school.h"

#define KEY(first, second) ((AdiPupilKey){ first, second })
#define SECONDS(count) ((gint64) (count) *G_USEC_PER_SEC)

static void
test_a_key_is_chosen_once (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 ana = add_pupil (progress, add_group (progress, "2.º B"), "Ana");
  AdiPupilKey key;

  g_assert_cmpint (adi_pupil_key_check (progress, ana, KEY (0, 1), 0), ==, ADI_KEY_WRONG);
  g_assert_false (adi_pupil_key_choose (progress, ana, KEY (3, 3)));
  g_assert_false (adi_pupil_key_choose (progress, ana, KEY (3, ADI_N_KEY_PICTURES)));
  g_assert_false (adi_pupil_key_choose (progress, ADI_GUEST, KEY (3, 4)));
  g_assert_false (adi_pupil_key_choose (progress, ana + 1, KEY (3, 4)));
  g_assert_true (adi_pupil_key_choose (progress, ana, KEY (11, 3)));
  g_assert_false (adi_pupil_key_choose (progress, ana, KEY (0, 1)));
  adi_pupil_key_draw (progress, ana);

  reopen (&progress);
  g_assert_true (adi_pupil_key_read (progress, ana, &key));
  g_assert_true (key.first == 3 && key.second == 11);
  g_assert_cmpint (adi_pupil_key_check (progress, ana, KEY (3, 11), 0), ==, ADI_KEY_RIGHT);
  g_assert_cmpint (adi_pupil_key_check (progress, ana, KEY (11, 3), 0), ==, ADI_KEY_RIGHT);
  g_assert_cmpint (adi_pupil_key_check (progress, ana, KEY (3, 10), 0), ==, ADI_KEY_WRONG);
  adi_pupil_key_reset (progress, ana);
  assert_rows ("SELECT secret, secret_changes FROM players WHERE id > 0", ",2|");
}

static void
test_a_garbled_key_is_none (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 ana = add_player (progress, "Ana");

  change_store ("UPDATE players SET secret = 'ñ'");
  g_assert_false (adi_pupil_key_read (progress, ana, NULL));
  adi_pupil_key_draw (progress, ana);
  g_assert_true (adi_pupil_key_read (progress, ana, NULL));
}

static void
test_wrong_tries_slow_down (void)
{
  static const guint waits[] = { 0, 0, 5, 10, 20, 30, 30, 30 };
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  gint64 ana = add_player (progress, "Ana");
  gint64 leo = add_player (progress, "Leo");
  gint64 now = 0;

  adi_pupil_key_choose (progress, ana, KEY (0, 1));
  adi_pupil_key_choose (progress, leo, KEY (0, 2));
  for (gsize i = 0; i < G_N_ELEMENTS (waits); i++) {
    g_assert_cmpint (adi_pupil_key_check (progress, ana, KEY (0, 2), now), ==, ADI_KEY_WRONG);
    g_assert_cmpuint (adi_pupil_key_get_wait (progress, ana, now), ==, waits[i]);
    g_assert_cmpint (adi_pupil_key_check (progress, leo, KEY (0, 2), now), ==, ADI_KEY_RIGHT);
    now += SECONDS (waits[i]);
    /* Trying in the wait neither tells anything nor makes it longer. */
    for (guint second = 1; waits[i] > 0 && second <= 2; second++)
      g_assert_cmpint (adi_pupil_key_check (progress, ana, KEY (0, second), now - 1), ==,
                       ADI_KEY_TOO_SOON);
  }
  g_assert_cmpint (adi_pupil_key_check (progress, ana, KEY (0, 1), now), ==, ADI_KEY_RIGHT);
  g_assert_cmpint (adi_pupil_key_check (progress, ana, KEY (0, 2), now), ==, ADI_KEY_WRONG);
  g_assert_cmpuint (adi_pupil_key_get_wait (progress, ana, now), ==, 0);
}

static void
test_a_reset_ends_the_wait (void)
{
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  g_autoptr (AdiProgress) teachers = adi_progress_open ();
  gint64 ana = add_player (progress, "Ana");

  adi_pupil_key_choose (progress, ana, KEY (0, 1));
  for (guint i = 0; i < 3; i++)
    adi_pupil_key_check (progress, ana, KEY (4, 5), 0);
  g_assert_cmpuint (adi_pupil_key_get_wait (progress, ana, 1), ==, 5);
  adi_pupil_key_reset (teachers, ana);
  g_assert_true (adi_pupil_key_choose (progress, ana, KEY (6, 7)));
  g_assert_cmpint (adi_pupil_key_check (progress, ana, KEY (6, 7), 1), ==, ADI_KEY_RIGHT);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("/pupil-key/chosen-once", test_a_key_is_chosen_once);
  add_test ("/pupil-key/garbled", test_a_garbled_key_is_none);
  add_test ("/pupil-key/slow-down", test_wrong_tries_slow_down);
  add_test ("/pupil-key/reset", test_a_reset_ends_the_wait);
  return run_tests ();
}
