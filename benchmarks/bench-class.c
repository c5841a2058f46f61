/* A thousand pupils play on loopback. The server has the main thread, as in the programs, and the
 * phones have another. In each wave they all connect, then all send, then all read.
 *
 * With the path of an older build's adivina-cli, as the argument or in ADIVINA_OLD_CLI, they also
 * play against its `serve` and this build's, wave about. */
#include "catalog.h"
#include "class-server.h"
#include "language.h"
#include "letters.h"

#include <arpa/inet.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define N_PUPILS 1000
#define N_WAVES 12
#define N_SOAK_WAVES 20
#define N_LESSON_PUPILS 40
#define N_LESSON_WAVES 200
#define LESSON_PAUSE_MS 25
#define FIXED_PAGE "/art/star.svg"
#define STEP_SIZE 24
#define FRAME_MS 16
/* That of GTK's drawing. */
#define FRAME_PRIORITY (G_PRIORITY_HIGH_IDLE + 20)

typedef struct {
  int fd;
  const char *game;
  char name[16];
  char cookie[80];
  char step[STEP_SIZE];
  char guess[8]; /* Empty when the move asks for a new round. */
  guint turn;
  gboolean is_over;
} Phone;

typedef void (*Send) (Phone *phone);
typedef void (*Check) (Phone *phone, const char *reply);

typedef struct {
  Phone phones[N_PUPILS];
  guint port;
  char code[ADI_CLASS_CODE_LENGTH + 1];
} Room;

static Room *room; /* The one that the waves go to. */
static guint n_playing = N_PUPILS;
static guint n_faults;
static int longest_frame_us;

static void
request (const Phone *phone, const char *path, const char *header, const char *body)
{
  dprintf (phone->fd,
           "%s %s HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: %s\r\n%sContent-Length: %zu\r\n\r\n%s",
           *body != '\0' ? "POST" : "GET", path, phone->cookie, header, strlen (body), body);
}

/* Returns the seconds that it took. */
static double
wave (Send send_request, Check check)
{
  struct sockaddr_in address = { .sin_family = AF_INET, .sin_port = htons (room->port) };
  gint64 start = g_get_monotonic_time ();

  address.sin_addr.s_addr = htonl (INADDR_LOOPBACK);
  for (guint i = 0; i < n_playing; i++) {
    room->phones[i].fd = socket (AF_INET, SOCK_STREAM, 0);
    if (connect (room->phones[i].fd, (struct sockaddr *) &address, sizeof address) != 0)
      g_error ("A phone could not connect: %s", g_strerror (errno));
  }
  for (guint i = 0; i < n_playing; i++)
    send_request (&room->phones[i]);
  for (guint i = 0; i < n_playing; i++) {
    char reply[32 * 1024];
    gssize size = recv (room->phones[i].fd, reply, sizeof reply - 1, MSG_WAITALL);

    reply[MAX (size, 0)] = '\0';
    close (room->phones[i].fd);
    check (&room->phones[i], reply);
  }
  return (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

static void
copy_after (const char *reply, const char *prefix, char *value, gsize size)
{
  const char *start = strstr (reply, prefix);

  start = start != NULL ? start + strlen (prefix) : "";
  g_strlcpy (value, start, MIN (size, strcspn (start, "\";") + 1));
}

static void
send_join (Phone *phone)
{
  g_autofree char *body = g_strdup_printf ("code=%s&name=%s", room->code, phone->name);

  request (phone, "/join", "", body);
}

static void
check_redirect (Phone *phone, const char *reply)
{
  n_faults += !g_str_has_prefix (reply, "HTTP/1.1 303");
  if (*phone->cookie == '\0')
    copy_after (reply, "Set-Cookie: ", phone->cookie, sizeof phone->cookie);
}

static void
send_to_game (const Phone *phone, const char *header, const char *body)
{
  g_autofree char *path = g_strconcat ("/play/", phone->game, NULL);

  request (phone, path, header, body);
}

static void
send_look (Phone *phone)
{
  send_to_game (phone, "", "");
}

/* Each pupil has a sequence of their own, with no repeat in a round. */
static char *
choose_move (Phone *phone)
{
  guint n = (guint) (phone - room->phones) + phone->turn++;

  *phone->guess = '\0';
  if (phone->is_over)
    return g_strdup_printf ("step=%s&move=again", phone->step);
  if (g_str_equal (phone->game, "hangman"))
    g_snprintf (phone->guess, sizeof phone->guess, "%c", 'A' + n * 7 % 26);
  else if (g_str_equal (phone->game, "bulls"))
    g_snprintf (phone->guess, sizeof phone->guess, "%u%u%u%u", n % 3, 3 + n / 3 % 3, 6 + n / 9 % 2,
                8 + n / 18 % 2);
  else
    g_snprintf (phone->guess, sizeof phone->guess, "%u", 1 + n * 37 % 100);
  return g_strdup_printf ("step=%s&guess=%s", phone->step, phone->guess);
}

static void
send_plain_move (Phone *phone)
{
  g_autofree char *body = choose_move (phone);

  send_to_game (phone, "", body);
}

static void
send_live_move (Phone *phone)
{
  g_autofree char *body = choose_move (phone);

  send_to_game (phone, "Adivina-Live: 1\r\n", body);
}

/* The page must be this pupil's, one step on, with their guess as the newest. */
static void
check_round (Phone *phone, const char *reply)
{
  g_autofree char *name = g_strdup_printf ("<bdi>%s</bdi>", phone->name);
  g_autofree char *guess = g_strdup_printf ("<b>%s</b>", phone->guess);
  g_autofree char *button = g_strdup_printf ("value=\"%s\"", phone->guess);
  const char *history = strstr (reply, "class=\"history\"");
  char step[STEP_SIZE];

  copy_after (reply, "name=\"step\" value=\"", step, sizeof step);
  n_faults += strstr (reply, name) == NULL || strstr (reply, "notice") != NULL ||
              g_str_equal (step, phone->step);
  if (*phone->guess != '\0' && g_str_equal (phone->game, "hangman"))
    n_faults += strstr (reply, button) != NULL;
  else if (*phone->guess != '\0')
    n_faults += history == NULL || !g_str_has_prefix (strstr (history, "<b>"), guess);
  g_strlcpy (phone->step, step, sizeof step);
  phone->is_over = strstr (reply, "value=\"again\"") != NULL;
}

static void
send_hint (Phone *phone)
{
  g_autofree char *body =
      g_strdup_printf ("step=%s&move=%s", phone->step, phone->is_over ? "again" : "hint");

  *phone->guess = '\0';
  send_to_game (phone, "Adivina-Live: 1\r\n", body);
}

static void
send_fixed (Phone *phone)
{
  request (phone, FIXED_PAGE, "", "");
}

static void
check_ok (Phone *phone, const char *reply)
{
  n_faults += !g_str_has_prefix (reply, "HTTP/1.1 200");
}

static double
get_megabytes (const char *field)
{
  g_autofree char *status = NULL;

  g_file_get_contents ("/proc/self/status", &status, NULL, NULL);
  return g_ascii_strtod (strstr (status, field) + strlen (field), NULL) / 1024;
}

static int
count_descriptors (void)
{
  g_autoptr (GDir) folder = g_dir_open ("/proc/self/fd", 0, NULL);
  int count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;
  return count;
}

static gboolean
print_row (const char *what, double value, const char *target, gboolean is_met)
{
  g_print ("%-54s %9.2f  %-14s%s\n", what, value, target, is_met ? "" : "MISSED");
  return is_met;
}

static void
measure_moves (void)
{
  double fixed = 0, live = 0, plain = 0;

  for (guint i = 0; i < N_WAVES; i++) {
    fixed += wave (send_fixed, check_ok);
    live += wave (send_live_move, check_round);
    plain += wave (send_plain_move, check_redirect);
    plain += wave (send_look, check_round);
  }
  print_row ("Fixed 1 KB pages a second", N_WAVES * N_PUPILS / fixed, "", TRUE);
  print_row ("Moves a second, each with its new page", N_WAVES * N_PUPILS / live, "", TRUE);
  print_row ("The same with no script, in two requests", N_WAVES * N_PUPILS / plain, "", TRUE);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* All 40 move at the same instant, and each move counts as long as the whole wave. The pauses let
 * the store sync and copy itself meanwhile. */
static gboolean
measure_lesson (void)
{
  double times[N_LESSON_WAVES];
  double slow;

  n_playing = N_LESSON_PUPILS;
  for (guint i = 0; i < N_LESSON_WAVES; i++) {
    times[i] = 1000 * wave (send_live_move, check_round);
    g_usleep (LESSON_PAUSE_MS * 1000);
  }
  n_playing = N_PUPILS;
  qsort (times, N_LESSON_WAVES, sizeof *times, compare_times);
  slow = times[N_LESSON_WAVES * 99 / 100 - 1];
  print_row ("A move among 40 pupils, median (ms)", times[N_LESSON_WAVES / 2], "", TRUE);
  return print_row ("A move among 40 pupils, 99th percentile (ms)", slow, "under 100", slow < 100);
}

static gboolean
measure_soak (void)
{
  int descriptors = count_descriptors ();
  double memory = get_megabytes ("VmRSS:");

  for (guint i = 0; i < N_SOAK_WAVES; i++)
    wave (send_look, check_ok);
  descriptors = count_descriptors () - descriptors;
  memory = get_megabytes ("VmRSS:") - memory;
  return print_row ("More descriptors after 20,000 connections", descriptors, "0",
                    descriptors <= 0) &
         print_row ("More memory after 20,000 connections (MB)", memory, "under 1", memory < 1);
}

static void
fill_room (Room *empty)
{
  room = empty;
  for (guint i = 0; i < N_PUPILS; i++) {
    room->phones[i].game = adi_games[i % ADI_N_GAMES]->id;
    g_snprintf (room->phones[i].name, sizeof room->phones[i].name, "Pupil%u", i);
  }
  wave (send_join, check_redirect);
  wave (send_look, check_round);
}

static gpointer
run_phones (gpointer loop)
{
  double memory = get_megabytes ("VmRSS:"), hints = 0;
  double frame;
  gboolean is_met;

  fill_room (room);
  is_met = measure_lesson ();
  measure_moves ();
  for (guint i = 0; i < ADI_N_HINT_STEPS; i++)
    hints += wave (send_hint, check_round);
  print_row ("Hints a second, with everyone asking at once", ADI_N_HINT_STEPS * N_PUPILS / hints,
             "", TRUE);
  memory = get_megabytes ("VmHWM:") - memory;
  is_met &= print_row ("Peak memory added by 1,000 pupils with hints (MB)", memory, "under 50",
                       memory < 50);
  is_met &= measure_soak ();
  is_met &= print_row ("Requests lost or crossed", n_faults, "0", n_faults == 0);
  frame = g_atomic_int_get (&longest_frame_us) / 1000.0;
  is_met &= print_row ("Longest gap between frames (ms)", frame, "under 100", frame < 100);
  g_main_loop_quit (loop);
  return GINT_TO_POINTER (is_met);
}

static gboolean
on_frame (gpointer data)
{
  gint64 *last = data;
  gint64 now = g_get_monotonic_time ();

  g_atomic_int_set (&longest_frame_us, MAX (longest_frame_us, (int) (now - *last)));
  *last = now;
  return G_SOURCE_CONTINUE;
}

static gboolean
hold_class (void)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  g_autoptr (AdiTheme) theme = adi_theme_load (ADI_DEFAULT_LIST);
  g_autoptr (AdiProgress) progress = adi_progress_open ();
  AdiPlan plan = { .game = adi_games[0], .level = ADI_LEVEL_NORMAL, .theme = theme };
  g_autoptr (AdiClass) class =
      adi_class_new (&(AdiClassSetup){ .progress = progress, .seed = 1 }, &plan, NULL, NULL);
  g_autofree Room *own = room = g_new0 (Room, 1);
  g_autoptr (AdiServer) server = adi_server_open (class, "127.0.0.1", 0, NULL);
  gint64 last_frame = g_get_monotonic_time ();
  guint frames = g_timeout_add_full (FRAME_PRIORITY, FRAME_MS, on_frame, &last_frame, NULL);
  GThread *thread;

  own->port = adi_server_get_port (server);
  g_strlcpy (own->code, class->code, sizeof own->code);
  thread = g_thread_new ("phones", run_phones, loop);
  g_main_loop_run (loop);
  g_source_remove (frames);
  return GPOINTER_TO_INT (g_thread_join (thread));
}

static GSubprocess *
start_server (const char *program, const char *home, Room *empty)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autoptr (GDataInputStream) output = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *url = NULL;
  GSubprocess *server;

  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", home, TRUE);
  server = g_subprocess_launcher_spawn (launcher, &error, program, "serve", "--address",
                                        "127.0.0.1", "--port", "0", "--lang", "es", NULL);
  if (server == NULL)
    g_error ("%s", error->message);
  output = g_data_input_stream_new (g_subprocess_get_stdout_pipe (server));
  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (output), FALSE);
  url = g_data_input_stream_read_line (output, NULL, NULL, NULL);
  if (url == NULL || !g_str_has_prefix (url, "http://127.0.0.1:"))
    g_error ("%s opened no class", program);
  empty->port = g_ascii_strtoull (strrchr (url, ':') + 1, NULL, 10);
  g_strlcpy (empty->code, strrchr (url, '/') + 1, sizeof empty->code);
  fill_room (empty);
  return server;
}

static gboolean
compare_builds (const char *const programs[2], const char *home)
{
  g_autofree Room *rooms = g_new0 (Room, 2);
  GSubprocess *servers[2];
  double seconds[2] = { 0 };
  guint faults = n_faults;

  for (guint i = 0; i < 2; i++) {
    g_autofree char *data = g_strdup_printf ("%s/%u", home, i);

    servers[i] = start_server (programs[i], data, &rooms[i]);
  }
  for (guint i = 0; i < 4 * N_WAVES; i++) {
    room = &rooms[i % 2];
    seconds[i % 2] += wave (send_live_move, check_round);
  }
  for (guint i = 0; i < 2; i++) {
    g_subprocess_send_signal (servers[i], SIGTERM);
    g_subprocess_wait (servers[i], NULL, NULL);
    g_object_unref (servers[i]);
  }
  print_row ("Moves a second, this build's serve", 2 * N_WAVES * N_PUPILS / seconds[0], "", TRUE);
  print_row ("Moves a second, the older build's", 2 * N_WAVES * N_PUPILS / seconds[1], "", TRUE);
  return print_row ("This build / the older", seconds[1] / seconds[0], "at least 1",
                    seconds[1] >= seconds[0] && n_faults == faults);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    remove_tree (child);
  }
  g_remove (path);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_path_get_dirname (argv[0]);
  g_autofree char *own = g_build_filename (folder, "../src/cli/adivina-cli", NULL);
  const char *old = argc > 1 ? argv[1] : g_getenv ("ADIVINA_OLD_CLI");
  g_autofree char *home = g_dir_make_tmp ("adivina-class-XXXXXX", NULL);
  gboolean is_met;

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("XDG_CONFIG_HOME", home, TRUE);
  adi_language_init (NULL);
  is_met = hold_class ();
  if (old != NULL)
    is_met &= compare_builds ((const char *[]){ own, old }, home);
  remove_tree (home);
  return is_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
