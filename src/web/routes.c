#include "routes.h"

#include "class-limits.h"
#include "class-text.h"
#include "config.h"
#include "page.h"

#include <glib/gi18n.h>
#include <string.h>

#define COOKIE_SECONDS (12 * 60 * 60)

typedef struct {
  AdiRoutes *routes;
  AdiRequest *http;
  AdiPupil *pupil;
  gboolean has_cookie;
} Request;

static const char *
get_field (const Request *request, const char *name)
{
  return adi_request_get_field (request->http, name) ?: "";
}

static void
send_page (const Request *request, guint status, GString *html)
{
  adi_request_reply (request->http, status, "text/html; charset=utf-8", html);
}

void
adi_routes_refuse (AdiRequest *request, guint status)
{
  send_page (&(Request){ .http = request }, status, adi_page_problem (status));
}

/* The bundle also holds the word lists, so only these folders and kinds of file leave it. */
static void
send_asset (const Request *request, const char *path)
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
  g_autofree char *resource = g_strconcat (RESOURCE_PREFIX, path, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++) {
    g_autoptr (GBytes) bytes =
        g_pattern_match_simple (kinds[i].pattern, path)
            ? g_resources_lookup_data (resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL)
            : NULL;

    if (bytes != NULL) {
      adi_request_reply_static (request->http, kinds[i].type, bytes);
      return;
    }
  }
  adi_routes_refuse (request->http, MHD_HTTP_NOT_FOUND);
}

static void
identify (Request *request)
{
  const char *key = adi_request_get_cookie (request->http, request->routes->cookie_name);

  request->has_cookie = key != NULL;
  if (key != NULL)
    request->pupil = adi_class_find_by_key (request->routes->class, key);
  if (request->pupil != NULL)
    g_clear_pointer (&request->pupil->ticket, g_free);
}

static gboolean
is_cross_site (const Request *request)
{
  const char *origin = adi_request_get_header (request->http, "Origin");

  return origin != NULL &&
         (!g_str_has_prefix (origin, "http://") ||
          g_strcmp0 (origin + strlen ("http://"), adi_request_get_header (request->http, "Host")));
}

/* A whole class may share one address, so the right code is never refused. While wrong ones pour
 * in, both kinds of answer are held back alike, and a guesser gains nothing by hanging up. */
static guint
check_code (const Request *request, const char *code, GError **error)
{
  AdiRoutes *routes = request->routes;
  AdiRate rate = routes->wrong_codes;
  gboolean is_calm = adi_rate_allow (&rate, ADI_CLASS_WRONG_CODE_BURST,
                                     ADI_CLASS_WRONG_CODES_PER_SECOND, g_get_monotonic_time ());

  if (!is_calm)
    adi_request_hold (request->http);
  if (adi_class_check_code (routes->class, code, error))
    return MHD_HTTP_OK;
  routes->wrong_codes = rate;
  return is_calm ? MHD_HTTP_FORBIDDEN : MHD_HTTP_TOO_MANY_REQUESTS;
}

static void
send_join_form (const Request *request, guint status, const char *code, const char *name,
                const GError *error)
{
  g_autofree char *problem = error != NULL ? adi_text_class_error (error, ADI_LEVEL_NORMAL) : NULL;
  g_autofree char *valid_code = g_utf8_make_valid (code, -1);
  g_autofree char *valid_name = g_utf8_make_valid (name, -1);
  AdiJoinForm form = {
    .code = valid_code,
    .code_is_right = !g_error_matches (error, ADI_CLASS_ERROR, ADI_CLASS_ERROR_WRONG_CODE),
    .name = valid_name,
    .problem = problem,
  };

  send_page (request, status, adi_page_join (&form));
}

static void
greet_stranger (const Request *request, guint status)
{
  AdiJoinForm form = { .code = "", .name = "" };

  if (request->has_cookie)
    form.problem = _ ("You are not in this class now. You can join with its code.");
  send_page (request, status, adi_page_join (&form));
}

static void
open_join_address (const Request *request, const char *code)
{
  g_autoptr (GError) error = NULL;
  guint status = check_code (request, code, &error);

  send_join_form (request, status, code, "", error);
}

static guint
get_join_status (const GError *error)
{
  if (error->domain != ADI_CLASS_ERROR)
    return MHD_HTTP_BAD_REQUEST;
  return error->code == ADI_CLASS_ERROR_NAME_TAKEN ? MHD_HTTP_CONFLICT : MHD_HTTP_FORBIDDEN;
}

static void
join (const Request *request)
{
  const char *code = get_field (request, "code");
  const char *name = get_field (request, "name");
  const char *ticket = get_field (request, "ticket");
  g_autoptr (GError) error = NULL;
  g_autofree char *cookie = NULL;
  guint status = check_code (request, code, &error);
  const AdiPupil *pupil = NULL;

  if (status == MHD_HTTP_OK)
    pupil = adi_class_join (request->routes->class, name, *ticket != '\0' ? ticket : NULL, &error);
  if (pupil == NULL) {
    send_join_form (request, status == MHD_HTTP_OK ? get_join_status (error) : status, code, name,
                    error);
    return;
  }
  cookie = g_strdup_printf ("%s=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Lax",
                            request->routes->cookie_name, pupil->key, COOKIE_SECONDS);
  adi_request_redirect (request->http, "/play");
  adi_request_add_header (request->http, "Set-Cookie", cookie);
}

static void
play (const Request *request, const AdiGame *game)
{
  AdiClass *class = request->routes->class;
  AdiDesk *desk = adi_class_open_desk (class, request->pupil, game);

  if (adi_request_is_post (request->http) && desk != NULL) {
    const char *guess = adi_request_get_field (request->http, "guess");
    g_autofree char *move = guess != NULL ? g_strconcat ("guess ", guess, NULL)
                                          : g_strdup (get_field (request, "move"));

    adi_class_play (class, request->pupil, desk, get_field (request, "step"), move);
  }
  /* The script's posts are not in the browser's history, so they need no second request. */
  if (adi_request_is_post (request->http) &&
      adi_request_get_header (request->http, "Adivina-Live") == NULL)
    adi_request_redirect (request->http, adi_request_get_path (request->http));
  else if (desk != NULL)
    send_page (request, MHD_HTTP_OK, adi_page_desk (class, request->pupil, desk));
  else
    send_page (request, MHD_HTTP_OK, adi_page_games (request->pupil));
}

static const AdiGame *
match_game (const char *path, const char *prefix)
{
  return g_str_has_prefix (path, prefix) ? adi_game_find (path + strlen (prefix)) : NULL;
}

/* Browsers ask by themselves for files such as favicon.ico, which are no wrong codes. */
static gboolean
is_join_address (const char *path)
{
  return *path == '/' && strpbrk (path + 1, "/.") == NULL;
}

static void
route_pupil (const Request *request, const char *path)
{
  AdiPupil *pupil = request->pupil;
  const AdiGame *game = NULL;

  if (!adi_rate_allow (&pupil->requests, ADI_CLASS_REQUEST_BURST, ADI_CLASS_REQUESTS_PER_SECOND,
                       g_get_monotonic_time ())) {
    adi_routes_refuse (request->http, MHD_HTTP_TOO_MANY_REQUESTS);
  } else if (g_str_equal (path, "/play") || (game = match_game (path, "/play/")) != NULL) {
    play (request, game);
  } else if (g_str_equal (path, "/version")) {
    GString *version = g_string_new (NULL);

    g_string_printf (version, "%u", pupil->version);
    adi_request_reply (request->http, MHD_HTTP_OK, "text/plain", version);
  } else if ((game = match_game (path, "/rules/")) != NULL) {
    send_page (request, MHD_HTTP_OK, adi_page_rules (pupil, game));
  } else if (is_join_address (path)) {
    adi_request_redirect (request->http, "/play");
  } else {
    adi_routes_refuse (request->http, MHD_HTTP_NOT_FOUND);
  }
}

static void
route_stranger (const Request *request, const char *path)
{
  if (g_str_equal (path, "/join") && adi_request_is_post (request->http))
    join (request);
  else if (g_str_equal (path, "/") || g_str_equal (path, "/join"))
    greet_stranger (request, MHD_HTTP_OK);
  else if (g_str_equal (path, "/play") || g_str_equal (path, "/version") ||
           match_game (path, "/play/") != NULL || match_game (path, "/rules/") != NULL)
    greet_stranger (request, MHD_HTTP_FORBIDDEN);
  else if (is_join_address (path))
    open_join_address (request, path + 1);
  else
    adi_routes_refuse (request->http, MHD_HTTP_NOT_FOUND);
}

void
adi_routes_answer (AdiRequest *http, gpointer data)
{
  Request request = { .routes = data, .http = http };
  const char *path = adi_request_get_path (http);

  if (adi_request_is_post (http) && is_cross_site (&request)) {
    adi_routes_refuse (http, MHD_HTTP_FORBIDDEN);
  } else if (g_str_has_prefix (path, "/art/") || g_str_has_prefix (path, "/web/")) {
    send_asset (&request, path);
  } else {
    identify (&request);
    if (request.pupil != NULL)
      route_pupil (&request, path);
    else
      route_stranger (&request, path);
  }
}
