#include "class-text.h"
#include "config.h"
#include "game-text.h"
#include "saved-class.h"
#include "site.h"
#include "tasks.h"

#include <string.h>

/* Browsers share cookies between ports: one computer may hold two classes, and one may move. */
#define COOKIE_NAME "adivina-%u"
#define COOKIE_SECONDS (ADI_SAVED_CLASS_DAYS * 24 * 60 * 60)

/* A pupil's pages. */

static void
play (const AdiVisit *visit)
{
  adi_page_desk (visit, &(AdiWish){ adi_request_get_path (visit->request), .game = visit->game });
}

static void
write_words (const AdiVisit *visit)
{
  AdiWish wish = { adi_request_get_path (visit->request), visit->game, .mode = ADI_MODE_WRITE };

  if (adi_game_find_mode (visit->game, wish.mode) != NULL)
    adi_page_desk (visit, &wish);
  else
    adi_page_refuse (visit->request, MHD_HTTP_NOT_FOUND);
}

static void
walk (const AdiVisit *visit)
{
  const AdiStop *stop = adi_stop_find (adi_request_get_argument (visit->request, "stop"));

  adi_page_desk (visit, &(AdiWish){ adi_request_get_path (visit->request), visit->game,
                                    .is_path = TRUE, .stop = stop });
}

/* A task that is finished or closed keeps its desk, for the answer under way and its result. */
static void
do_task (const AdiVisit *visit)
{
  AdiProgress *progress = visit->class->progress;
  gint64 id = g_ascii_strtoll (visit->rest, NULL, 10), player = visit->pupil->player;
  g_autofree char *address = g_strdup_printf ("/task/%" G_GINT64_FORMAT, id);
  const AdiDesk *desk = adi_pupil_find_desk (visit->pupil, address);
  AdiWish wish = { address, .task = id };

  if (desk != NULL && (desk->flow != NULL || desk->walk != NULL)) {
    wish = (AdiWish){ address, desk->game, desk->mode, id, .is_path = desk->walk != NULL };
  } else {
    g_autoptr (AdiTask) task = adi_tasks_get (progress, id, ADI_NO_PLAYER);
    g_autoptr (AdiTaskItem) item = adi_tasks_get_next_item (progress, id, player);

    wish.game = item != NULL ? item->game : NULL;
    wish.is_path = task != NULL && task->kind == ADI_TASK_PATH;
  }
  adi_page_desk (visit, &wish);
}

static void
send_number (AdiRequest *request, gint64 number)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%" G_GINT64_FORMAT, number);
  adi_request_reply (request, MHD_HTTP_OK, "text/plain", text);
}

static void
tell_version (const AdiVisit *visit)
{
  send_number (visit->request, visit->pupil != NULL ? visit->pupil->version : 0);
}

typedef enum {
  TAKES_NOTHING,
  TAKES_GAME,
  TAKES_NUMBER,
} Takes;

typedef struct {
  const char *prefix;
  Takes takes;
  void (*answer) (const AdiVisit *visit);
} Route;

static const Route pupil_routes[] = {
  { "/play", TAKES_NOTHING, play },
  { "/play/", TAKES_GAME, play },
  { "/write/", TAKES_GAME, write_words },
  { "/task/", TAKES_NUMBER, do_task },
  { "/path/", TAKES_GAME, walk },
  { "/rules/", TAKES_GAME, adi_page_rules },
  { "/version", TAKES_NOTHING, tell_version },
};

static const Route *
find_route (AdiVisit *visit, const char *path)
{
  for (guint i = 0; i < G_N_ELEMENTS (pupil_routes); i++) {
    const Route *route = &pupil_routes[i];

    if (!g_str_has_prefix (path, route->prefix))
      continue;
    visit->rest = path + strlen (route->prefix);
    visit->game = route->takes == TAKES_GAME ? adi_game_find (visit->rest) : NULL;
    if (route->takes == TAKES_NOTHING ? *visit->rest == '\0'
        : route->takes == TAKES_GAME  ? visit->game != NULL
                                      : strspn (visit->rest, "0123456789") == strlen (visit->rest))
      return route;
  }
  return NULL;
}

/* Getting in and out. */

/* A whole class may share one address, so the right code is never refused. While wrong ones pour
 * in, both kinds of answer are held back alike, and a guesser gains nothing by hanging up. */
static gboolean
check_code (const AdiVisit *visit, const char *code, const char *name)
{
  AdiRate rate = visit->class->wrong_codes;
  gboolean is_calm = adi_rate_allow (&rate, ADI_CLASS_WRONG_CODE_BURST,
                                     ADI_CLASS_WRONG_CODES_PER_SECOND, g_get_monotonic_time ());
  g_autoptr (GError) error = NULL;

  if (!is_calm)
    adi_request_hold (visit->request);
  if (adi_class_check_code (visit->class, code, &error))
    return TRUE;
  visit->class->wrong_codes = rate;
  adi_page_join (visit, is_calm ? MHD_HTTP_FORBIDDEN : MHD_HTTP_TOO_MANY_REQUESTS,
                 &(AdiJoinForm){ .code = code, .name = name, .problem = error->message });
  return FALSE;
}

static void
set_cookie (const AdiVisit *visit, const char *pass)
{
  g_autofree char *cookie =
      g_strdup_printf (COOKIE_NAME "=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Lax",
                       visit->class->cookie, pass, *pass != '\0' ? COOKIE_SECONDS : 0);

  adi_request_add_header (visit->request, "Set-Cookie", cookie);
}

static void
go_to_join_address (const AdiVisit *visit)
{
  g_autofree char *path = g_strconcat ("/", visit->class->code, NULL);

  adi_request_redirect (visit->request, path);
}

static void
refuse_name (const AdiVisit *visit, const char *name, const GError *error)
{
  g_autofree char *problem = adi_text_refusal (error, ADI_LEVEL_NORMAL);
  gboolean is_bad_name =
      error->domain != ADI_CLASS_ERROR || error->code >= ADI_CLASS_ERROR_RUDE_NAME;

  adi_page_join (visit, is_bad_name ? MHD_HTTP_BAD_REQUEST : MHD_HTTP_FORBIDDEN,
                 &(AdiJoinForm){ "", TRUE,
                                 error->domain == ADI_CLASS_ERROR && is_bad_name ? "" : name,
                                 problem });
}

static void
join_with_nickname (const AdiVisit *visit, const char *name, const char *ticket)
{
  g_autoptr (GError) error = NULL;
  const char *pass = adi_class_join (visit->class, name, ticket, &error);
  const AdiPupil *pupil;

  if (pass == NULL) {
    refuse_name (visit, name, error);
    return;
  }
  pupil = adi_class_find_by_pass (visit->class, pass);
  if (pass == pupil->claim)
    adi_page_claim (visit, MHD_HTTP_CONFLICT, pupil);
  else
    adi_request_redirect (visit->request, "/play");
  set_cookie (visit, pass);
}

static void
join_with_pictures (const AdiVisit *visit, const char *name, const char *ticket)
{
  AdiRequest *request = visit->request;
  g_autoptr (GError) error = NULL;
  gint64 player = adi_class_find_in_group (visit->class, name, &error);
  const char *pass;

  if (player == ADI_NO_PLAYER) {
    refuse_name (visit, name, error);
    return;
  }
  pass = adi_class_join_group (visit->class, player, adi_page_read_key (request, FALSE),
                               adi_page_read_key (request, TRUE), ticket);
  if (pass == NULL) {
    adi_page_go_to_key (visit, player, adi_request_get_field (request, "first") != NULL);
    return;
  }
  adi_request_redirect (request, "/play");
  set_cookie (visit, pass);
}

static void
join (const AdiVisit *visit)
{
  const char *name = adi_request_get_field (visit->request, "name");
  const char *ticket = adi_request_get_field (visit->request, "ticket");

  if (!check_code (visit, adi_request_get_field (visit->request, "code") ?: "", name ?: ""))
    return;
  if (g_strcmp0 (ticket, "") == 0)
    ticket = NULL;
  if (visit->class->group == ADI_NO_GROUP)
    join_with_nickname (visit, name ?: "", ticket);
  else if (name != NULL)
    join_with_pictures (visit, name, ticket);
  else
    go_to_join_address (visit);
}

/* For an address with the right code. */
static void
welcome (const AdiVisit *visit)
{
  const AdiClass *class = visit->class;
  AdiRequest *request = visit->request;
  gint64 id = g_ascii_strtoll (adi_request_get_argument (request, "pupil") ?: "", NULL, 10);
  g_autoptr (AdiPlayer) player = adi_players_get (class->progress, id);
  gboolean has_group = class->group != ADI_NO_GROUP;

  if (has_group && player != NULL && player->group == class->group)
    adi_page_key (visit, player, adi_request_get_argument (request, "missed") != NULL);
  else if (has_group && adi_request_get_argument (request, "version") != NULL)
    send_number (request, adi_page_get_roster_version (class));
  else
    adi_page_join (visit, MHD_HTTP_OK, &(AdiJoinForm){ "", TRUE, "", NULL });
}

/* The form holds the code, so that the second half of a double tap leads to the same place. */
static void
leave (const AdiVisit *visit, const char *pass)
{
  if (!check_code (visit, adi_request_get_field (visit->request, "code") ?: "", ""))
    return;
  adi_class_leave (visit->class, pass);
  go_to_join_address (visit);
  set_cookie (visit, "");
}

static void
greet_stranger (const AdiVisit *visit, guint status, const char *pass)
{
  AdiFarewell cause = adi_class_get_farewell (visit->class, pass);
  g_autofree char *farewell = *pass != '\0' ? adi_text_farewell (visit->class, cause) : NULL;
  /* She is still in the class, and needs no code. */
  gboolean was_reset = cause == ADI_FAREWELL_KEY_RESET;

  if (farewell != NULL && !was_reset && visit->class->locked && status != MHD_HTTP_OK)
    adi_page_locked_out (visit, farewell);
  else
    adi_page_join (visit, status, &(AdiJoinForm){ "", was_reset, "", farewell });
}

/* Browsers ask by themselves for files such as favicon.ico, which are no wrong codes. */
static gboolean
is_join_address (const char *path)
{
  return *path == '/' && strpbrk (path + 1, "/.") == NULL;
}

static void
route_pupil (const AdiVisit *visit, const Route *route)
{
  if (!adi_request_was_put_off (visit->request) &&
      !adi_rate_allow (&visit->pupil->requests, ADI_CLASS_REQUEST_BURST,
                       ADI_CLASS_REQUESTS_PER_SECOND, g_get_monotonic_time ())) {
    adi_page_refuse (visit->request, MHD_HTTP_TOO_MANY_REQUESTS);
    return;
  }
  adi_class_attend (visit->class, visit->pupil);
  if (route != NULL)
    route->answer (visit);
  else
    adi_request_redirect (visit->request, "/play");
}

static void
route_visit (AdiClass *class, AdiRequest *request, const char *path)
{
  g_autofree char *cookie = g_strdup_printf (COOKIE_NAME, class->cookie);
  const char *pass = adi_request_get_cookie (request, cookie) ?: "";
  AdiPupil *pupil = adi_class_find_by_pass (class, pass);
  AdiVisit visit = { .request = request, .class = class };
  const Route *route = find_route (&visit, path);

  if (route == NULL && !is_join_address (path)) {
    adi_page_refuse (request, MHD_HTTP_NOT_FOUND);
  } else if (g_str_equal (path, "/leave") && adi_request_is_post (request)) {
    leave (&visit, pass);
  } else if (pupil != NULL && g_str_equal (pass, pupil->pass)) {
    visit.pupil = pupil;
    route_pupil (&visit, route);
  } else if (route != NULL && pupil == NULL) {
    greet_stranger (&visit, MHD_HTTP_FORBIDDEN, pass);
  } else if (route != NULL && route->answer == tell_version) {
    tell_version (&visit);
  } else if (route != NULL) {
    adi_page_claim (&visit, MHD_HTTP_CONFLICT, pupil);
  } else if (g_str_equal (path, "/join") && adi_request_is_post (request)) {
    join (&visit);
  } else if (g_str_equal (path, "/") || g_str_equal (path, "/join")) {
    greet_stranger (&visit, MHD_HTTP_OK, pupil == NULL ? pass : "");
  } else if (check_code (&visit, path + 1, "")) {
    welcome (&visit);
  }
}

/* The bundle also holds the word lists, so only these folders and kinds of file leave it. */
static void
send_asset (AdiRequest *request, const char *path)
{
  static const struct {
    const char *pattern;
    const char *type;
  } kinds[] = {
    { "/art/*.svg", "image/svg+xml" },
    { "/web/*.css", "text/css; charset=utf-8" },
    { "/web/*.js", "text/javascript; charset=utf-8" },
    { "/web/*.woff2", "font/woff2" },
    { "/web/*.txt", "text/plain; charset=utf-8" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++) {
    g_autoptr (GBytes) bytes =
        g_pattern_match_simple (kinds[i].pattern, path) ? adi_html_read_asset (path) : NULL;

    if (bytes != NULL) {
      adi_request_reply_static (request, kinds[i].type, bytes);
      return;
    }
  }
  adi_page_refuse (request, MHD_HTTP_NOT_FOUND);
}

static gboolean
is_cross_site (const AdiRequest *request)
{
  const char *origin = adi_request_get_header (request, "Origin");

  return origin != NULL &&
         (!g_str_has_prefix (origin, "http://") ||
          g_strcmp0 (origin + strlen ("http://"), adi_request_get_header (request, "Host")) != 0);
}

void
adi_routes_answer (AdiRequest *request, gpointer class)
{
  const char *path = adi_request_get_path (request);

  if (!g_utf8_validate (path, -1, NULL) && !is_join_address (path))
    adi_page_refuse (request, MHD_HTTP_NOT_FOUND);
  else if (adi_request_is_post (request) && is_cross_site (request))
    adi_page_refuse (request, MHD_HTTP_FORBIDDEN);
  else if (g_str_has_prefix (path, "/art/") || g_str_has_prefix (path, "/web/"))
    send_asset (request, path);
  else
    route_visit (class, request, path);
}
