#include "http.h"

#include "daemon.h"
#include "fields.h"
#include "guards.h"

#include <errno.h>

#define BACKLOG 4096
#define TURN_MICROSECONDS 4000
#define PUT_OFF_MICROSECONDS 20000
#define MAX_TIMES_PUT_OFF 100
#define TURN_REQUESTS 64
/* Closing on unread bytes resets the connection, and the client would miss its refusal. */
#define MAX_DRAINED_BYTES (1024 * 1024)

struct _AdiHttp {
  GSource source;
  AdiHttpSetup setup;
  GSocket *listener;
  struct MHD_Daemon *daemon;
  AdiDaemonWatch *watch;
  guint16 port;
  /* Of AdiRequest, oldest first. Those in the last three are suspended. */
  GQueue open;
  GQueue unanswered;
  GQueue put_off;
  GQueue held;
};

struct _AdiRequest {
  GList link; /* In the open ones, while it has data. */
  struct MHD_Connection *connection;
  gint64 deadline;
  gint64 held_until;
  gint64 retry_at;
  guint times_put_off;
  gboolean kept_in_history;
  const char *path;
  GString *body;
  GHashTable *form; /* NULL unless it is a post. */
  struct MHD_Response *reply;
  guint status;
};

const char *
adi_request_get_path (const AdiRequest *request)
{
  return request->path;
}

gboolean
adi_request_is_post (const AdiRequest *request)
{
  return request->form != NULL;
}

const char *
adi_request_get_header (const AdiRequest *request, const char *name)
{
  return MHD_lookup_connection_value (request->connection, MHD_HEADER_KIND, name);
}

const char *
adi_request_get_cookie (const AdiRequest *request, const char *name)
{
  return MHD_lookup_connection_value (request->connection, MHD_COOKIE_KIND, name);
}

const char *
adi_request_get_field (const AdiRequest *request, const char *name)
{
  return request->form != NULL ? g_hash_table_lookup (request->form, name) : NULL;
}

const char *
adi_request_get_argument (const AdiRequest *request, const char *name)
{
  return MHD_lookup_connection_value (request->connection, MHD_GET_ARGUMENT_KIND, name);
}

void
adi_request_keep_in_history (AdiRequest *request)
{
  request->kept_in_history = TRUE;
}

gboolean
adi_request_put_off (AdiRequest *request)
{
  return request->times_put_off++ < MAX_TIMES_PUT_OFF;
}

gboolean
adi_request_was_put_off (const AdiRequest *request)
{
  return request->times_put_off > 0;
}

void
adi_request_add_header (AdiRequest *request, const char *name, const char *value)
{
  MHD_add_response_header (request->reply, name, value);
}

static void
set_reply (AdiRequest *request, guint status, const char *type, const char *caching,
           struct MHD_Response *reply)
{
  request->status = status;
  request->reply = reply;
  adi_request_add_header (request, "Connection", "close");
  adi_request_add_header (request, "Content-Type", type);
  adi_request_add_header (request, "Cache-Control", caching);
  adi_request_add_header (request, "Content-Security-Policy",
                          "default-src 'none'; img-src 'self'; style-src 'self'; "
                          "font-src 'self'; script-src 'self'; connect-src 'self'; "
                          "form-action 'self'; base-uri 'none'; frame-ancestors 'none'");
  adi_request_add_header (request, "X-Content-Type-Options", "nosniff");
  adi_request_add_header (request, "Referrer-Policy", "same-origin");
  if (status == MHD_HTTP_TOO_MANY_REQUESTS)
    adi_request_add_header (request, "Retry-After", "1");
  if (status == MHD_HTTP_METHOD_NOT_ALLOWED)
    adi_request_add_header (request, "Allow", "GET, HEAD, POST");
}

void
adi_request_reply (AdiRequest *request, guint status, const char *type, GString *body)
{
  gsize size = body->len;
  char *text = g_string_free (body, FALSE);

  set_reply (request, status, type, request->kept_in_history ? "private, no-cache" : "no-store",
             MHD_create_response_from_buffer_with_free_callback (size, text, g_free));
}

void
adi_request_reply_static (AdiRequest *request, const char *type, GBytes *body)
{
  set_reply (request, MHD_HTTP_OK, type, "max-age=3600",
             MHD_create_response_from_buffer (g_bytes_get_size (body),
                                              (void *) g_bytes_get_data (body, NULL),
                                              MHD_RESPMEM_MUST_COPY));
}

void
adi_request_redirect (AdiRequest *request, const char *path)
{
  adi_request_reply (request, MHD_HTTP_SEE_OTHER, "text/plain", g_string_new (NULL));
  adi_request_add_header (request, "Location", path);
}

void
adi_request_hold (AdiRequest *request)
{
  request->held_until = g_get_monotonic_time () + ADI_CLASS_CODE_HOLD_MS * G_TIME_SPAN_MILLISECOND;
}

/* The table points into @text. GLib's parser refuses a whole form for one byte that is not UTF-8,
 * where the pupil should hear which field was wrong. */
static GHashTable *
decode_form (char *text)
{
  GHashTable *form = g_hash_table_new (g_str_hash, g_str_equal);

  g_strdelimit (text, "+", ' ');
  for (char *value; (value = adi_fields_take (&text, '&')) != NULL;) {
    char *name = adi_fields_take (&value, '=');

    if (value != NULL) {
      MHD_http_unescape (value);
      g_hash_table_insert (form, name, value);
    }
  }
  return form;
}

/* The status that refuses a request by its header alone, or 0. */
static guint
check_header (const AdiRequest *request, const char *method)
{
  const char *length = adi_request_get_header (request, "Content-Length");

  if (MHD_get_connection_info (request->connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)
          ->header_size > ADI_CLASS_MAX_HEADER_BYTES)
    return MHD_HTTP_REQUEST_HEADER_FIELDS_TOO_LARGE;
  /* Browsers state the length of a form. */
  if (adi_request_get_header (request, "Transfer-Encoding") != NULL)
    return MHD_HTTP_LENGTH_REQUIRED;
  if (length != NULL && g_ascii_strtoull (length, NULL, 10) > MAX_DRAINED_BYTES)
    return MHD_HTTP_CONTENT_TOO_LARGE;
  return g_strv_contains ((const char *[]){ "GET", "HEAD", "POST", NULL }, method)
             ? 0
             : MHD_HTTP_METHOD_NOT_ALLOWED;
}

/* This is called for the header, for each piece of the body, at its end, and again on resuming. */
static enum MHD_Result
on_request (void *data, struct MHD_Connection *connection, const char *path, const char *method,
            const char *version, const char *upload, size_t *upload_size, void **unused)
{
  AdiHttp *http = data;
  AdiRequest *request =
      MHD_get_connection_info (connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
  guint refusal = 0;

  if (request->body == NULL) {
    request->body = g_string_new (NULL);
    request->path = path;
    refusal = check_header (request, method);
  } else if (*upload_size > 0) {
    if (request->body->len <= ADI_CLASS_MAX_BODY_BYTES)
      g_string_append_len (request->body, upload, (gssize) *upload_size);
    *upload_size = 0;
  } else if (request->body->len > ADI_CLASS_MAX_BODY_BYTES) {
    refusal = MHD_HTTP_CONTENT_TOO_LARGE;
  } else if (request->reply == NULL) {
    request->form = g_str_equal (method, "POST") ? decode_form (request->body->str) : NULL;
    MHD_suspend_connection (connection);
    g_queue_push_tail (&http->unanswered, request);
  }
  if (refusal != 0)
    http->setup.refuse (request, refusal);
  return request->reply != NULL ? MHD_queue_response (connection, request->status, request->reply)
                                : MHD_YES;
}

static void
hang_up_oldest (AdiHttp *http)
{
  AdiRequest *request = g_steal_pointer (&g_queue_pop_head_link (&http->open)->data);

  adi_daemon_hang_up (request->connection);
}

static void
on_connection (void *data, struct MHD_Connection *connection, void **context,
               enum MHD_ConnectionNotificationCode event)
{
  AdiHttp *http = data;
  AdiRequest *request = *context;

  if (event == MHD_CONNECTION_NOTIFY_STARTED) {
    /* A phone's request takes a moment, so the oldest connection is one that is idling. */
    if (http->open.length >= http->setup.max_connections)
      hang_up_oldest (http);
    *context = request = g_new0 (AdiRequest, 1);
    request->link.data = request;
    request->connection = connection;
    request->deadline = g_get_monotonic_time () + http->setup.timeout_ms * G_TIME_SPAN_MILLISECOND;
    g_queue_push_tail_link (&http->open, &request->link);
    return;
  }
  if (request->link.data != NULL)
    g_queue_unlink (&http->open, &request->link);
  if (request->body != NULL)
    g_string_free (request->body, TRUE);
  g_clear_pointer (&request->form, g_hash_table_unref);
  g_clear_pointer (&request->reply, MHD_destroy_response);
  g_free (request);
}

/* The library accepts a few connections a run, and a turn is cheaper for each request it holds. */
static void
read_requests (AdiHttp *http)
{
  guint before;

  do {
    before = http->unanswered.length;
    MHD_run (http->daemon);
  } while (http->unanswered.length > before && http->unanswered.length < TURN_REQUESTS);
}

static void
take_turn (AdiHttp *http)
{
  gint64 end = g_get_monotonic_time () + TURN_MICROSECONDS;

  if (http->setup.begin_turn != NULL)
    http->setup.begin_turn (http->setup.data);
  while (http->unanswered.length > 0 && g_get_monotonic_time () < end) {
    AdiRequest *request = g_queue_pop_head (&http->unanswered);

    http->setup.answer (request, http->setup.data);
    if (request->reply == NULL) {
      request->retry_at = end + PUT_OFF_MICROSECONDS;
      g_queue_push_tail (&http->put_off, request);
    } else if (request->held_until != 0) {
      g_queue_push_tail (&http->held, request);
    } else {
      MHD_resume_connection (request->connection);
    }
  }
  if (http->setup.end_turn != NULL)
    http->setup.end_turn (http->setup.data);
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  AdiHttp *http = (AdiHttp *) source;
  gint64 now = g_get_monotonic_time (), next = G_MAXINT64;
  MHD_UNSIGNED_LONG_LONG wait_ms;
  const AdiRequest *first;

  while ((first = g_queue_peek_head (&http->open)) != NULL && first->deadline <= now)
    hang_up_oldest (http);
  while ((first = g_queue_peek_head (&http->held)) != NULL && first->held_until <= now)
    MHD_resume_connection (((AdiRequest *) g_queue_pop_head (&http->held))->connection);
  while ((first = g_queue_peek_head (&http->put_off)) != NULL && first->retry_at <= now)
    g_queue_push_tail (&http->unanswered, g_queue_pop_head (&http->put_off));
  read_requests (http);
  if (http->unanswered.length > 0) {
    take_turn (http);
    next = now;
  }

  if (MHD_get_timeout (http->daemon, &wait_ms) == MHD_YES)
    next = MIN (next, now + (gint64) wait_ms * G_TIME_SPAN_MILLISECOND);
  if ((first = g_queue_peek_head (&http->open)) != NULL)
    next = MIN (next, first->deadline);
  if ((first = g_queue_peek_head (&http->held)) != NULL)
    next = MIN (next, first->held_until);
  if ((first = g_queue_peek_head (&http->put_off)) != NULL)
    next = MIN (next, first->retry_at);
  g_source_set_ready_time (source, next < G_MAXINT64 ? next : -1);
  adi_daemon_watch_renew (http->watch);
  return G_SOURCE_CONTINUE;
}

AdiHttp *
adi_http_open (GSocketAddress *address, const AdiHttpSetup *setup, GError **error)
{
  static GSourceFuncs functions = { .dispatch = dispatch };
  g_autoptr (GSocket) listener = g_socket_new (g_socket_address_get_family (address),
                                               G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);
  g_autoptr (GSocketAddress) bound = NULL;
  AdiHttp *http;

  if (listener == NULL)
    return NULL;
  g_socket_set_listen_backlog (listener, BACKLOG);
  if (!g_socket_bind (listener, address, TRUE, error) || !g_socket_listen (listener, error) ||
      (bound = g_socket_get_local_address (listener, error)) == NULL)
    return NULL;

  http = (AdiHttp *) g_source_new (&functions, sizeof *http);
  http->setup = *setup;
  http->setup.max_connections = adi_daemon_reserve_connections (setup->max_connections);
  http->port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
  http->daemon = MHD_start_daemon (
      adi_daemon_polling | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, http,
      MHD_OPTION_LISTEN_SOCKET, (MHD_socket) g_socket_get_fd (listener),
      MHD_OPTION_NOTIFY_CONNECTION, on_connection, http, MHD_OPTION_CONNECTION_LIMIT,
      http->setup.max_connections + 1, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
      (size_t) 2 * ADI_CLASS_MAX_HEADER_BYTES, MHD_OPTION_STRICT_FOR_CLIENT, 1, MHD_OPTION_END);
  if (http->daemon == NULL) {
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
    g_source_unref (&http->source);
    return NULL;
  }
  http->listener = g_steal_pointer (&listener);
  http->watch = adi_daemon_watch_new (http->daemon, &http->source);
  g_source_set_priority (&http->source, G_PRIORITY_DEFAULT_IDLE);
  g_source_attach (&http->source, NULL);
  return http;
}

void
adi_http_close (AdiHttp *http)
{
  const AdiRequest *request;

  g_source_destroy (&http->source);
  while ((request = g_queue_pop_head (&http->unanswered)) != NULL ||
         (request = g_queue_pop_head (&http->put_off)) != NULL ||
         (request = g_queue_pop_head (&http->held)) != NULL)
    MHD_resume_connection (request->connection);
  /* The daemon would otherwise close the listener, which is not its own. */
  MHD_quiesce_daemon (http->daemon);
  MHD_stop_daemon (http->daemon);
  adi_daemon_watch_free (http->watch);
  g_object_unref (http->listener);
  g_source_unref (&http->source);
}

guint16
adi_http_get_port (const AdiHttp *http)
{
  return http->port;
}
