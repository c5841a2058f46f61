#include "framing.h"
#include "gate.h"
#include "lan-address.h"
#include "rate.h"

#include <net/if.h>
#include <string.h>

#define REQUEST "GET / HTTP/1.1\r\n\r\n"

static void
test_framing (void)
{
  static const struct {
    const char *bytes;
    guint status;
  } cases[] = {
    { REQUEST, 200 },
    { "GET / HTTP/1.1\r\nHost: a\r\n", 100 },
    { "POST / HTTP/1.1\r\ncontent-length:\t3\r\n\r\nab", 100 },
    { "POST / HTTP/1.1\r\nContent-Length: 3\r\n\r\nabc", 200 },
    { "POST / HTTP/1.1\r\nContent-Length: 4096\r\n\r\n", 100 },
    { "POST / HTTP/1.1\r\nContent-Length: 4097\r\n\r\n", 413 },
    { "POST / HTTP/1.1\r\nContent-Length: 99999999999999999999999\r\n\r\n", 413 },
    { "POST / HTTP/1.1\r\nContent-Length: -1\r\n\r\n", 400 },
    { "POST / HTTP/1.1\r\nContent-Length: 1\r\nContent-Length: 2\r\n\r\n", 400 },
    { "POST / HTTP/1.1\r\nContent-Length: 1x\r\n\r\na", 400 },
    { "POST / HTTP/1.1\r\nContent-Length: 1\r\n x\r\n\r\na", 400 },
    { "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n", 411 },
    { "\x16\x03\x01", 400 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    gsize size = 0;

    g_assert_cmpuint (adi_framing_measure (cases[i].bytes, strlen (cases[i].bytes), &size), ==,
                      cases[i].status);
    if (cases[i].status == 200)
      g_assert_cmpuint (size, ==, strlen (cases[i].bytes));
  }
}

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
  guint up = IFF_UP | IFF_RUNNING, home = 0xC0A80114;
  guint wired = adi_lan_rank_interface ("enp3s0", up, home);

  g_assert_cmpuint (adi_lan_rank_interface ("lo", up | IFF_LOOPBACK, 0x7F000001), ==, 0);
  g_assert_cmpuint (adi_lan_rank_interface ("enp3s0", IFF_UP, home), ==, 0);
  g_assert_cmpuint (adi_lan_rank_interface ("wlan0", up, home), >, wired);
  g_assert_cmpuint (adi_lan_rank_interface ("docker0", up, home), <, wired);
  g_assert_cmpuint (adi_lan_rank_interface ("tun0", up | IFF_POINTOPOINT, home), <, wired);
  g_assert_cmpuint (adi_lan_rank_interface ("wlan0", up, 0xA9FE0102), <, wired);
}

static AdiResponse
echo (GBytes *request, gpointer data)
{
  return (AdiResponse){ .bytes = g_bytes_ref (request) };
}

static AdiGate *
open_gate (guint timeout_ms, guint max_connections)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  AdiGateSetup setup = {
    .answer = echo,
    .timeout_ms = timeout_ms,
    .max_connections = max_connections,
  };

  return adi_gate_open (address, &setup, NULL);
}

static GSocket *
call (const AdiGate *gate, const char *text)
{
  g_autoptr (GSocketAddress) address =
      g_inet_socket_address_new_from_string ("127.0.0.1", adi_gate_get_port (gate));
  GSocket *client = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);

  g_assert_true (g_socket_connect (client, address, NULL, NULL));
  g_socket_send (client, text, strlen (text), NULL, NULL);
  return client;
}

static void
assert_answer (GSocket *client, const char *expected)
{
  char answer[64] = "";

  while (g_socket_condition_check (client, G_IO_IN) == 0)
    g_main_context_iteration (NULL, FALSE);
  g_socket_receive (client, answer, sizeof answer - 1, NULL, NULL);
  g_assert_cmpstr (answer, ==, expected);
}

static void
test_idle_connections_expire (void)
{
  g_autoptr (AdiGate) gate = open_gate (20, 10);
  g_autoptr (GSocket) silent = call (gate, "");
  g_autoptr (GSocket) halfway = call (gate, "GET / HT");

  assert_answer (silent, "");
  assert_answer (halfway, "");
}

static void
test_full_gate_drops_the_oldest (void)
{
  g_autoptr (AdiGate) gate = open_gate (G_MAXINT, 2);
  g_autoptr (GSocket) oldest = call (gate, "");
  g_autoptr (GSocket) slow = call (gate, "GET / HTTP/1.1\r\n");
  g_autoptr (GSocket) newest = call (gate, REQUEST);

  assert_answer (newest, REQUEST);
  assert_answer (oldest, "");
  g_socket_send (slow, "\r\n", 2, NULL, NULL);
  assert_answer (slow, REQUEST);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guards/framing", test_framing);
  g_test_add_func ("/guards/rate", test_rate);
  g_test_add_func ("/guards/interfaces", test_interfaces);
  g_test_add_func ("/guards/idle-connections-expire", test_idle_connections_expire);
  g_test_add_func ("/guards/full-gate-drops-the-oldest", test_full_gate_drops_the_oldest);
  return g_test_run ();
}
