#include "class-server.h"

#include "guards.h"
#include "lan-address.h"
#include "page.h"
#include "site.h"

#include <glib/gi18n.h>

#define USUAL_PORT 8080

struct _AdiServer {
  GInetAddress *address;
  AdiHttp *http;
  AdiClass *class;
};

/* The moves of a turn share one transaction, and each is saved before its reply leaves. */
static void
begin_turn (gpointer class)
{
  adi_progress_begin_batch (((AdiClass *) class)->progress);
}

static void
end_turn (gpointer class)
{
  adi_progress_end_batch (((AdiClass *) class)->progress);
}

static gboolean
listen_at (AdiServer *server, guint16 port, GError **error)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new (server->address, port);
  AdiHttpSetup setup = {
    .answer = adi_routes_answer,
    .refuse = adi_page_refuse,
    .begin_turn = begin_turn,
    .end_turn = end_turn,
    .data = server->class,
    .timeout_ms = ADI_CLASS_TIMEOUT_MS,
    .max_connections = ADI_CLASS_MAX_CONNECTIONS,
  };

  server->http = adi_http_open (address, &setup, error);
  return server->http != NULL;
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
  /* Where any port will do, the phones know the one of before. */
  int preferred = port == ADI_SERVER_USUAL_PORT ? USUAL_PORT : class->port;

  if (port == ADI_SERVER_USUAL_PORT && class->port != 0)
    port = class->port;
  if (address == NULL)
    address = class->address;
  server->class = class;
  server->address = parse_address (address, error);
  if (server->address == NULL)
    return NULL;
  if (!(port <= 0 && preferred != 0 && listen_at (server, preferred, NULL)) &&
      !listen_at (server, MAX (port, 0), error))
    return NULL;

  adi_class_set_address (class, address, adi_server_get_port (server));
  return g_steal_pointer (&server);
}

void
adi_server_close (AdiServer *server)
{
  g_clear_pointer (&server->http, adi_http_close);
  g_clear_object (&server->address);
  g_free (server);
}

guint16
adi_server_get_port (const AdiServer *server)
{
  return adi_http_get_port (server->http);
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

  return g_strdup_printf ("http://%s/%s", address, server->class->code);
}

gboolean
adi_server_lacks_network (const AdiServer *server)
{
  g_autofree char *host = adi_lan_find_address ();

  return host == NULL && g_inet_address_get_is_any (server->address);
}
