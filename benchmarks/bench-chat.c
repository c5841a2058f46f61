/* How the time to receive a chat grows with its size. */

#include "inbox.h"
#include "progress-private.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define SMALL 5000
#define LARGE 50000
#define REPEATS 5
#define MAX_RATIO 12.0
#define N_PUPILS 30
#define LINES_PER_REPLY 50

static const char *const words[] = { "vaca", "huevo", "árbol", "lluvia", "gente" };

static char *
name_pupil (guint number)
{
  return g_strdup_printf ("Ana%c%c", 'a' + number % 6, 'a' + number % N_PUPILS / 6);
}

static AdiProgress *
open_school (void)
{
  AdiProgress *progress = adi_progress_open_scratch ();
  AdiTaskPlan plan = { adi_groups_add (progress, "3.º A", NULL), ADI_TASK_WRITE, .title = "Dictado",
                       .language = "es" };
  g_autoptr (AdiWordList) list = adi_word_list_new ();

  for (guint i = 0; i < N_PUPILS; i++) {
    g_autofree char *name = name_pupil (i);

    adi_groups_add_pupil (progress, plan.group, name, NULL, NULL);
  }
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    adi_word_list_add (list, &(AdiEntry){ (char *) words[i], "Pista.", "", ADI_LEVEL_NORMAL },
                       NULL);
  adi_tasks_add_words (progress, &plan, list, NULL);
  return progress;
}

/* Each stretch has a typed reply with a misspelling of its own, a cut code, and talk. */
static GString *
make_chat (guint n_lines)
{
  GString *chat = g_string_new (NULL);

  for (guint i = 0; i < n_lines / LINES_PER_REPLY; i++) {
    g_autofree char *name = name_pupil (i);

    g_string_append_printf (chat,
                            "4/3/26, 6:05\u202fp. m. - Rosa: %s\n1. vaca\n2. uevo\n3. árbol\n"
                            "4. lluvia\n5. jent%c%c\n4/3/26, 6:05\u202fp. m. - Rosa: ADIV1%u\n",
                            name, 'a' + i % 26, 'a' + i / 26 % 26, i);
    for (guint line = 7; line < LINES_PER_REPLY; line++)
      g_string_append (chat, "4/3/26, 6:06\u202fp. m. - Inés: ¿Mañana entran a las 8 también? 🙏\n");
  }
  return chat;
}

/* In CPU milliseconds. */
static double
time_receiving (guint n_lines)
{
  g_autoptr (AdiProgress) progress = open_school ();
  g_autoptr (GString) text = make_chat (n_lines);
  clock_t start = clock ();
  g_autoptr (AdiChat) chat = adi_chat_new (text->str, text->len, NULL);
  g_autoptr (AdiInbox) inbox = adi_inbox_receive (progress, chat, ADI_NO_TASK, NULL);

  g_assert_cmpuint (inbox->n_new + inbox->n_known, ==, n_lines / LINES_PER_REPLY);
  return 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;
}

int
main (void)
{
  double small = G_MAXDOUBLE;
  double large = G_MAXDOUBLE;

  for (int i = 0; i < REPEATS; i++) {
    double small_run = time_receiving (SMALL);
    double large_run = time_receiving (LARGE);

    small = MIN (small, small_run);
    large = MIN (large, large_run);
  }
  printf ("Receiving a chat: CPU time, best of %d\n", REPEATS);
  printf ("%d lines: %.1f ms; %d lines: %.1f ms; ratio %.1f (target: at most %.0f)\n", SMALL, small,
          LARGE, large, large / small, MAX_RATIO);
  return large / small <= MAX_RATIO ? EXIT_SUCCESS : EXIT_FAILURE;
}
