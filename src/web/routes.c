#include "routes.h"

#include "class-limits.h"
#include "class-text.h"
#include "config.h"
#include "framing.h"
#include "page.h"

#include <glib/gi18n.h>
#include <string.h>

#define COOKIE_SECONDS (12 * 60 * 60)

typedef struct {
  AdiRoutes *routes;
  SoupServerMessage *message;
  GHashTable *form; /* NULL unless it is a post. */
  AdiPupil *pupil;
  gboolean has_cookie;
} Request;

void
adi_routes_add_common_headers (SoupMessageHeaders *headers)
{
  soup_message_headers_append (headers, "Connection", "close");
  soup_message_headers_append (headers, "Cache-Control", "no-store");
  soup_message_headers_append (headers, "Content-Security-Policy",
                               "default-src 'none'; img-src 'self'; style-src 'self'; "
                               "font-src 'self'; script-src 'self'; connect-src 'self'; "
                               "form-action 'self'; base-uri 'none'; frame-ancestors 'none'");
  soup_message_headers_append (headers, "X-Content-Type-Options", "nosniff");
  soup_message_headers_append (headers, "Referrer-Policy", "same-origin");
}

static const char *
get_header (const Request *request, const char *name)
{
  return soup_message_headers_get_one (soup_server_message_get_request_headers (request->message),
                                       name);
}

static void
set_header (const Request *request, const char *name, const char *value)
{
  soup_message_headers_replace (soup_server_message_get_response_headers (request->message), name,
                                value);
}

static const char *
get_field (const Request *request, const char *name)
{
  const char *value = g_hash_table_lookup (request->form, name);

  return value != NULL ? value : "";
}

static void
send_bytes (const Request *request, guint status, const char *type, GBytes *bytes)
{
  soup_server_message_set_status (request->message, status, NULL);
  set_header (request, "Content-Type", type);
  if (status == ADI_STATUS_TOO_MANY_REQUESTS)
    set_header (request, "Retry-After", "1");
  soup_message_body_append_bytes (soup_server_message_get_response_body (request->message), bytes);
  g_bytes_unref (bytes);
}

static void
send_page (const Request *request, guint status, GString *html)
{
  send_bytes (request, status, "text/html; charset=utf-8", g_string_free_to_bytes (html));
}

static void
send_problem (const Request *request, guint status)
{
  send_page (request, status, adi_page_problem (status));
}

static void
redirect (const Request *request, const char *path)
{
  soup_server_message_set_status (request->message, SOUP_STATUS_SEE_OTHER, NULL);
  set_header (request, "Location", path);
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
    GBytes *bytes = g_pattern_match_simple (kinds[i].pattern, path)
                        ? g_resources_lookup_data (resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL)
                        : NULL;

    if (bytes != NULL) {
      set_header (request, "Cache-Control", "max-age=3600");
      send_bytes (request, SOUP_STATUS_OK, kinds[i].type, bytes);
      return;
    }
  }
  send_problem (request, SOUP_STATUS_NOT_FOUND);
}

static void
identify (Request *request)
{
  const char *header = get_header (request, "Cookie");
  GHashTable *cookies = soup_header_parse_semi_param_list (header != NULL ? header : "");
  const char *key = g_hash_table_lookup (cookies, request->routes->cookie_name);

  request->has_cookie = key != NULL;
  if (key != NULL)
    request->pupil = adi_class_find_by_key (request->routes->class, key);
  if (request->pupil != NULL)
    g_clear_pointer (&request->pupil->ticket, g_free);
  soup_header_free_param_list (cookies);
}

static gboolean
is_cross_site (const Request *request)
{
  const char *origin = get_header (request, "Origin");

  return origin != NULL && (!g_str_has_prefix (origin, "http://") ||
                            g_strcmp0 (origin + strlen ("http://"), get_header (request, "Host")));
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

  routes->hold_ms = is_calm ? 0 : ADI_CLASS_CODE_HOLD_MS;
  if (adi_class_check_code (routes->class, code, error))
    return SOUP_STATUS_OK;
  routes->wrong_codes = rate;
  return is_calm ? SOUP_STATUS_FORBIDDEN : ADI_STATUS_TOO_MANY_REQUESTS;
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
    return SOUP_STATUS_BAD_REQUEST;
  return error->code == ADI_CLASS_ERROR_NAME_TAKEN ? SOUP_STATUS_CONFLICT : SOUP_STATUS_FORBIDDEN;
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

  if (status == SOUP_STATUS_OK)
    pupil = adi_class_join (request->routes->class, name, *ticket != '\0' ? ticket : NULL, &error);
  if (pupil == NULL) {
    send_join_form (request, status == SOUP_STATUS_OK ? get_join_status (error) : status, code,
                    name, error);
    return;
  }
  cookie = g_strdup_printf ("%s=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Lax",
                            request->routes->cookie_name, pupil->key, COOKIE_SECONDS);
  set_header (request, "Set-Cookie", cookie);
  redirect (request, "/play");
}

static void
play (const Request *request, const AdiGame *game)
{
  AdiClass *class = request->routes->class;
  AdiDesk *desk = adi_class_open_desk (class, request->pupil, game);

  if (request->form != NULL && desk != NULL) {
    const char *guess = g_hash_table_lookup (request->form, "guess");
    g_autofree char *move = guess != NULL ? g_strconcat ("guess ", guess, NULL)
                                          : g_strdup (get_field (request, "move"));

    adi_class_play (class, request->pupil, desk, get_field (request, "step"), move);
  }
  /* The script's posts are not in the browser's history, so they need no second request. */
  if (request->form != NULL && get_header (request, "Adivina-Live") == NULL)
    redirect (request, g_uri_get_path (soup_server_message_get_uri (request->message)));
  else if (desk != NULL)
    send_page (request, SOUP_STATUS_OK, adi_page_desk (class, request->pupil, desk));
  else
    send_page (request, SOUP_STATUS_OK, adi_page_games (request->pupil));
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
  return strpbrk (path + 1, "/.") == NULL;
}

static void
route_pupil (const Request *request, const char *path)
{
  AdiPupil *pupil = request->pupil;
  const AdiGame *game = NULL;

  if (!adi_rate_allow (&pupil->requests, ADI_CLASS_REQUEST_BURST, ADI_CLASS_REQUESTS_PER_SECOND,
                       g_get_monotonic_time ())) {
    send_problem (request, ADI_STATUS_TOO_MANY_REQUESTS);
  } else if (g_str_equal (path, "/play") || (game = match_game (path, "/play/")) != NULL) {
    play (request, game);
  } else if (g_str_equal (path, "/version")) {
    char *version = g_strdup_printf ("%u", pupil->version);

    send_bytes (request, SOUP_STATUS_OK, "text/plain",
                g_bytes_new_take (version, strlen (version)));
  } else if ((game = match_game (path, "/rules/")) != NULL) {
    send_page (request, SOUP_STATUS_OK, adi_page_rules (pupil, game));
  } else if (is_join_address (path)) {
    redirect (request, "/play");
  } else {
    send_problem (request, SOUP_STATUS_NOT_FOUND);
  }
}

static void
route_stranger (const Request *request, const char *path)
{
  if (g_str_equal (path, "/join") && request->form != NULL)
    join (request);
  else if (g_str_equal (path, "/") || g_str_equal (path, "/join"))
    greet_stranger (request, SOUP_STATUS_OK);
  else if (g_str_equal (path, "/play") || g_str_equal (path, "/version") ||
           match_game (path, "/play/") != NULL || match_game (path, "/rules/") != NULL)
    greet_stranger (request, SOUP_STATUS_FORBIDDEN);
  else if (is_join_address (path))
    open_join_address (request, path + 1);
  else
    send_problem (request, SOUP_STATUS_NOT_FOUND);
}

static GHashTable *
read_form (SoupServerMessage *message)
{
  const SoupMessageBody *body = soup_server_message_get_request_body (message);
  g_autofree char *text = g_strndup (body->length > 0 ? body->data : "", body->length);

  return soup_form_decode (text);
}

void
adi_routes_answer (AdiRoutes *routes, SoupServerMessage *message, const char *path)
{
  const char *method = soup_server_message_get_method (message);
  g_autoptr (GHashTable) form = method == SOUP_METHOD_POST ? read_form (message) : NULL;
  Request request = { .routes = routes, .message = message, .form = form };

  if (form == NULL && method != SOUP_METHOD_GET && method != SOUP_METHOD_HEAD) {
    set_header (&request, "Allow", "GET, HEAD, POST");
    send_problem (&request, SOUP_STATUS_METHOD_NOT_ALLOWED);
  } else if (form != NULL && is_cross_site (&request)) {
    send_problem (&request, SOUP_STATUS_FORBIDDEN);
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
