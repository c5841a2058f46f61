#include "class-server.h"

#include "class-limits.h"
#include "gate.h"
#include "lan-address.h"
#include "page.h"
#include "routes.h"

#include <glib/gi18n.h>

#define USUAL_PORT 8080

struct _AdiServer {
  GInetAddress *address;
  AdiGate *gate;
  SoupServer *soup;
  GMainContext *soup_context;
  GSocketAddress *soup_address;
  AdiRoutes routes;
};

static void
on_request_started (SoupServer *soup, SoupServerMessage *message)
{
  adi_routes_add_common_headers (soup_server_message_get_response_headers (message));
}

static void
on_request (SoupServer *soup, SoupServerMessage *message, const char *path, GHashTable *query,
            gpointer data)
{
  AdiServer *server = data;

  /* libsoup would repeat the response for each of any number of ranges. */
  soup_message_headers_remove (soup_server_message_get_request_headers (message), "Range");
  /* Whatever the class's listener starts belongs to the program's own loop. */
  g_main_context_pop_thread_default (server->soup_context);
  adi_routes_answer (&server->routes, message, path);
  g_main_context_push_thread_default (server->soup_context);
}

/* libsoup reads and writes memory here, so it never waits, and is done when this returns. */
static AdiResponse
answer (GBytes *request, gpointer data)
{
  AdiServer *server = data;
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_bytes (request);
  g_autoptr (GOutputStream) output = g_memory_output_stream_new_resizable ();
  g_autoptr (GIOStream) stream = g_simple_io_stream_new (input, output);

  server->routes.hold_ms = 0;
  g_main_context_push_thread_default (server->soup_context);
  soup_server_accept_iostream (server->soup, stream, server->soup_address, server->soup_address,
                               NULL);
  while (g_main_context_iteration (server->soup_context, FALSE))
    continue;
  g_main_context_pop_thread_default (server->soup_context);
  g_output_stream_close (output, NULL, NULL);
  return (AdiResponse){
    .bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (output)),
    .hold_ms = server->routes.hold_ms,
  };
}

static void
append_header (const char *name, const char *value, gpointer response)
{
  g_string_append_printf (response, "%s: %s\r\n", name, value);
}

static GBytes *
refuse (guint status)
{
  g_autoptr (SoupMessageHeaders) headers = soup_message_headers_new (SOUP_MESSAGE_HEADERS_RESPONSE);
  g_autoptr (GString) page = adi_page_problem (status);
  GString *response = g_string_new (NULL);

  adi_routes_add_common_headers (headers);
  soup_message_headers_append (headers, "Content-Type", "text/html; charset=utf-8");
  soup_message_headers_set_content_length (headers, (goffset) page->len);
  g_string_printf (response, "HTTP/1.1 %u Refused\r\n", status);
  soup_message_headers_foreach (headers, append_header, response);
  g_string_append_printf (response, "\r\n%s", page->str);
  return g_string_free_to_bytes (response);
}

static gboolean
listen_at (AdiServer *server, guint16 port, GError **error)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new (server->address, port);
  AdiGateSetup setup = {
    .answer = answer,
    .refuse = refuse,
    .data = server,
    .timeout_ms = ADI_CLASS_TIMEOUT_MS,
    .max_connections = ADI_CLASS_MAX_CONNECTIONS,
  };

  server->gate = adi_gate_open (address, &setup, error);
  return server->gate != NULL;
}

static GInetAddress *
parse_address (const char *text, GError **error)
{
  GInetAddress *address;

  if (text == NULL)
    text = g_getenv ("ADIVINA_CLASS_ADDRESS");
  if (text == NULL)
    return g_inet_address_new_any (G_SOCKET_FAMILY_IPV4);
  address = g_inet_address_new_from_string (g_str_equal (text, "localhost") ? "127.0.0.1" : text);
  if (address == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("“%s” is not an IP address, such as 192.168.1.20."), text);
  return address;
}

AdiServer *
adi_server_open (AdiClass *class, const char *address, int port, GError **error)
{
  g_autoptr (AdiServer) server = g_new0 (AdiServer, 1);

  server->address = parse_address (address, error);
  if (server->address == NULL)
    return NULL;
  if (!(port == ADI_SERVER_USUAL_PORT && listen_at (server, USUAL_PORT, NULL)) &&
      !listen_at (server, MAX (port, 0), error))
    return NULL;

  server->routes.class = class;
  /* Browsers share cookies between ports, and one computer may hold two classes. */
  server->routes.cookie_name = g_strdup_printf ("adivina-%u", adi_server_get_port (server));
  server->soup_context = g_main_context_new ();
  server->soup_address = g_inet_socket_address_new (server->address, adi_server_get_port (server));
  server->soup = soup_server_new (NULL, NULL);
  soup_server_add_handler (server->soup, NULL, on_request, server, NULL);
  g_signal_connect (server->soup, "request-started", G_CALLBACK (on_request_started), NULL);
  return g_steal_pointer (&server);
}

void
adi_server_close (AdiServer *server)
{
  g_clear_pointer (&server->gate, adi_gate_close);
  g_clear_object (&server->soup);
  g_clear_pointer (&server->soup_context, g_main_context_unref);
  g_clear_object (&server->soup_address);
  g_clear_object (&server->address);
  g_free (server->routes.cookie_name);
  g_free (server);
}

guint16
adi_server_get_port (const AdiServer *server)
{
  return adi_gate_get_port (server->gate);
}

char *
adi_server_get_short_address (const AdiServer *server)
{
  g_autofree char *host = g_inet_address_get_is_any (server->address)
                              ? adi_lan_find_address ()
                              : g_inet_address_to_string (server->address);

  if (host != NULL && strchr (host, ':') != NULL)
    return g_strdup_printf ("[%s]:%u", host, adi_server_get_port (server));
  return g_strdup_printf ("%s:%u", host != NULL ? host : "127.0.0.1", adi_server_get_port (server));
}

char *
adi_server_get_join_address (const AdiServer *server)
{
  g_autofree char *address = adi_server_get_short_address (server);

  return g_strdup_printf ("http://%s/%s", address, adi_class_get_code (server->routes.class));
}

gboolean
adi_server_lacks_network (const AdiServer *server)
{
  g_autofree char *host = adi_lan_find_address ();

  return host == NULL && g_inet_address_get_is_any (server->address);
}
