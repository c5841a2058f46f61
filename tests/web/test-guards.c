#include "guards.h"
#include "http.h"
#include "lan-address.h"

#include <string.h>

#define HEAD " / HTTP/1.1\r\nHost: a\r\n"
#define REQUEST "GET" HEAD "\r\n"

static void
test_rate (void)
{
  AdiRate rate = { 0 };
  gint64 now = G_TIME_SPAN_HOUR;

  for (guint i = 0; i < 10; i++)
    g_assert_cmpint (adi_rate_allow (&rate, 3, 2, now), ==, i < 3);
  now += G_TIME_SPAN_SECOND;
  for (guint i = 0; i < 10; i++)
    g_assert_cmpint (adi_rate_allow (&rate, 3, 2, now), ==, i < 2);
}

static void
test_interfaces (void)
{
  guint wired = adi_lan_rank_link (&(AdiLink){ ADI_LINK_WIRED, { 192, 168, 1, 20 } });
  AdiLink wireless = { ADI_LINK_WIRELESS, { 192, 168, 1, 20 } };
  AdiLink tunnel = { ADI_LINK_VIRTUAL, { 192, 168, 1, 20 } };
  AdiLink self_assigned = { ADI_LINK_WIRELESS, { 169, 254, 1, 2 } };
  g_autofree char *own = adi_lan_find_address ();

  g_assert_cmpuint (adi_lan_rank_link (&wireless), >, wired);
  g_assert_cmpuint (adi_lan_rank_link (&tunnel), <, wired);
  g_assert_cmpuint (adi_lan_rank_link (&self_assigned), <, wired);
  g_assert_cmpstr (own, !=, "127.0.0.1");
}

static guint n_unsaved;

static void
refuse (AdiRequest *request, guint status)
{
  adi_request_reply (request, status, "text/plain", g_string_new (NULL));
}

static void
answer (AdiRequest *request, gpointer data)
{
  n_unsaved++;
  refuse (request, MHD_HTTP_OK);
  if (adi_request_get_field (request, "hold") != NULL)
    adi_request_hold (request);
}

static void
end_turn (gpointer data)
{
  n_unsaved = 0;
}

static AdiHttp *
open_server (guint timeout_ms, guint max_connections)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  AdiHttpSetup setup = {
    .answer = answer,
    .refuse = refuse,
    .end_turn = end_turn,
    .timeout_ms = timeout_ms,
    .max_connections = max_connections,
  };

  return adi_http_open (address, &setup, NULL);
}

static GSocket *
call (const AdiHttp *http, const char *text)
{
  g_autoptr (GSocketAddress) address =
      g_inet_socket_address_new_from_string ("127.0.0.1", adi_http_get_port (http));
  GSocket *client = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);

  g_assert_true (g_socket_connect (client, address, NULL, NULL));
  g_socket_send (client, text, strlen (text), NULL, NULL);
  return client;
}

/* The status of the reply, or 0 when the connection ends with none. */
static guint
await_status (GSocket *client)
{
  char reply[64] = "";

  while (g_socket_condition_check (client, G_IO_IN) == 0)
    g_main_context_iteration (NULL, FALSE);
  g_socket_receive (client, reply, sizeof reply - 1, NULL, NULL);
  g_assert_cmpuint (n_unsaved, ==, 0);
  return g_ascii_strtoull (reply + strlen ("HTTP/1.1"), NULL, 10);
}

static void
test_sizes (void)
{
  static const struct {
    const char *start;
    guint padding;
    const char *end;
    guint status;
  } cases[] = {
    { REQUEST, 0, "", 200 },
    { "POST" HEAD "content-length:\t3\r\n\r\n", 3, "", 200 },
    { "POST" HEAD "Content-Length: 4096\r\n\r\n", 4096, "", 200 },
    { "POST" HEAD "Content-Length: 4097\r\n\r\n", 4097, "", 413 },
    { "POST" HEAD "Content-Length: 99999999\r\n\r\n", 0, "", 413 },
    { "POST" HEAD "Content-Length: 99999999999999999999999\r\n\r\n", 0, "", 413 },
    { "POST" HEAD "Content-Length: -1\r\n\r\n", 0, "", 400 },
    { "POST" HEAD "Content-Length: 1x\r\n\r\n", 1, "", 400 },
    { "POST" HEAD "Transfer-Encoding: chunked\r\n\r\n", 0, "", 411 },
    { "GET" HEAD "Padding: ", 8100, "\r\n\r\n", 200 },
    { "GET" HEAD "Padding: ", 8200, "\r\n\r\n", 431 },
    { "GET" HEAD "Padding: ", 30000, "\r\n\r\n", 431 },
    { "PUT" HEAD "\r\n", 0, "", 405 },
  };
  g_autoptr (AdiHttp) http = open_server (G_MAXINT, 100);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *padding = g_strnfill (cases[i].padding, 'a');
    g_autofree char *text = g_strconcat (cases[i].start, padding, cases[i].end, NULL);
    g_autoptr (GSocket) client = call (http, text);

    g_test_message ("%s", cases[i].start);
    g_assert_cmpuint (await_status (client), ==, cases[i].status);
  }
}

static void
test_slow_connections_expire (void)
{
  g_autoptr (AdiHttp) http = open_server (20, 10);
  g_autoptr (GSocket) silent = call (http, "");
  g_autoptr (GSocket) halfway = call (http, "GET / HT");
  g_autoptr (GSocket) dripping = call (http, "POST" HEAD "Content-Length: 4000\r\n\r\n");

  while (g_socket_condition_check (dripping, G_IO_IN) == 0) {
    g_socket_send (dripping, "a", 1, NULL, NULL);
    g_main_context_iteration (NULL, FALSE);
    g_usleep (1000);
  }
  g_assert_cmpuint (await_status (dripping), ==, 0);
  g_assert_cmpuint (await_status (silent), ==, 0);
  g_assert_cmpuint (await_status (halfway), ==, 0);
}

static void
test_full_server_drops_the_oldest (void)
{
  g_autoptr (AdiHttp) http = open_server (G_MAXINT, 2);
  g_autoptr (GSocket) oldest = call (http, "");
  g_autoptr (GSocket) slow = call (http, "GET" HEAD);
  g_autoptr (GSocket) newest = call (http, REQUEST);

  g_assert_cmpuint (await_status (newest), ==, 200);
  g_assert_cmpuint (await_status (oldest), ==, 0);
  g_socket_send (slow, "\r\n", 2, NULL, NULL);
  g_assert_cmpuint (await_status (slow), ==, 200);
}

static void
test_held_replies (void)
{
  const char *text = "POST" HEAD "Content-Length: 5\r\n\r\nhold=";
  gint64 start = g_get_monotonic_time ();
  g_autoptr (AdiHttp) http = open_server (G_MAXINT, 10);
  g_autoptr (GSocket) held = call (http, text);
  g_autoptr (GSocket) at_closing = NULL;
  g_autoptr (GSocket) other = NULL;

  g_assert_cmpuint (await_status (held), ==, 200);
  g_assert_cmpint (g_get_monotonic_time () - start, >=, ADI_CLASS_CODE_HOLD_MS * 1000);
  at_closing = call (http, text);
  other = call (http, REQUEST);
  g_assert_cmpuint (await_status (other), ==, 200);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guards/sizes", test_sizes);
  g_test_add_func ("/guards/rate", test_rate);
  g_test_add_func ("/guards/interfaces", test_interfaces);
  g_test_add_func ("/guards/slow-connections-expire", test_slow_connections_expire);
  g_test_add_func ("/guards/full-server-drops-the-oldest", test_full_server_drops_the_oldest);
  g_test_add_func ("/guards/held-replies", test_held_replies);
  return g_test_run ();
}
