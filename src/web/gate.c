#include "gate.h"

#include "class-limits.h"
#include "framing.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#define PRIORITY G_PRIORITY_DEFAULT_IDLE
#define BACKLOG 4096
/* How many connections are accepted, and how many more are served, between two frames. */
#define TURN_SIZE 8
/* Left for the rest of the program. */
#define SPARE_DESCRIPTORS 128
#define REST_MS 100
#define MAX_DRAINED_BYTES (2 * 1024 * 1024)

struct _AdiGate {
  AdiGateSetup setup;
  GSocket *listener;
  guint16 port;
  guint listen_source;
  int poller; /* The main loop watches this one descriptor, however many connections wait. */
  guint poller_source;
  guint expiry_source;
  GQueue connections; /* Oldest first. */
};

typedef enum {
  PHASE_READ,
  PHASE_HOLD,
  PHASE_WRITE,
  PHASE_DRAIN,
  PHASE_DONE,
} Phase;

typedef struct {
  GList link;
  AdiGate *gate;
  int fd;
  Phase phase;
  gboolean is_polled;
  guint hold_source;
  gint64 deadline;
  GString *request;
  gboolean refused;
  AdiResponse response;
  gsize sent;
  gsize drained;
} Connection;

static void advance (Connection *connection);
static gboolean listen_again (gpointer data);

static void
drop (Connection *connection)
{
  g_queue_unlink (&connection->gate->connections, &connection->link);
  g_clear_handle_id (&connection->hold_source, g_source_remove);
  /* Closing is not enough while a child process that is starting still has the socket. */
  if (connection->is_polled)
    epoll_ctl (connection->gate->poller, EPOLL_CTL_DEL, connection->fd, NULL);
  close (connection->fd);
  g_string_free (connection->request, TRUE);
  g_bytes_unref (connection->response.bytes);
  g_free (connection);
}

/* Takes the result of recv() or send(), and ends the connection unless it can go on. */
static gboolean
has_moved (Connection *connection, gssize count)
{
  if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
    connection->phase = PHASE_DONE;
  return count > 0;
}

static void
read_request (Connection *connection)
{
  const AdiGateSetup *setup = &connection->gate->setup;
  GString *request = connection->request;
  char buffer[ADI_CLASS_MAX_HEADER_BYTES + ADI_CLASS_MAX_BODY_BYTES];
  gssize count = recv (connection->fd, buffer, sizeof buffer - request->len, MSG_DONTWAIT);
  SoupStatus status;
  gsize size = 0;

  if (!has_moved (connection, count))
    return;
  g_string_append_len (request, buffer, count);
  status = adi_framing_measure (request->str, request->len, &size);
  if (status == SOUP_STATUS_CONTINUE)
    return;

  if (status == SOUP_STATUS_OK) {
    g_autoptr (GBytes) bytes = g_bytes_new (request->str, size);

    connection->response = setup->answer (bytes, setup->data);
  } else {
    connection->response.bytes = setup->refuse (status);
    connection->refused = TRUE;
  }
  connection->phase = connection->response.hold_ms > 0 ? PHASE_HOLD : PHASE_WRITE;
}

static void
write_response (Connection *connection)
{
  gsize size;
  const char *bytes = g_bytes_get_data (connection->response.bytes, &size);
  gssize count = send (connection->fd, bytes + connection->sent, size - connection->sent,
                       MSG_DONTWAIT | MSG_NOSIGNAL);

  if (!has_moved (connection, count))
    return;
  connection->sent += count;
  /* Closing on unread bytes resets the connection, and the client would miss its refusal. */
  if (connection->sent == size)
    connection->phase =
        connection->refused && shutdown (connection->fd, SHUT_WR) == 0 ? PHASE_DRAIN : PHASE_DONE;
}

static void
drain (Connection *connection)
{
  char buffer[32 * 1024];
  gssize count = recv (connection->fd, buffer, sizeof buffer, MSG_DONTWAIT);

  if (!has_moved (connection, count))
    return;
  connection->drained += count;
  if (connection->drained > MAX_DRAINED_BYTES)
    connection->phase = PHASE_DONE;
}

static gboolean
on_ready (int poller, GIOCondition condition, gpointer data)
{
  struct epoll_event events[TURN_SIZE];
  int count = epoll_wait (poller, events, TURN_SIZE, 0);

  for (int i = 0; i < count; i++)
    advance (events[i].data.ptr);
  return G_SOURCE_CONTINUE;
}

/* Asks for one event, so that a connection that is held back causes none. */
static gboolean
await_socket (Connection *connection)
{
  struct epoll_event event = {
    .events = EPOLLONESHOT | (connection->phase == PHASE_WRITE ? EPOLLOUT : EPOLLIN),
    .data.ptr = connection,
  };
  int operation = connection->is_polled ? EPOLL_CTL_MOD : EPOLL_CTL_ADD;

  connection->is_polled = TRUE;
  return epoll_ctl (connection->gate->poller, operation, connection->fd, &event) == 0;
}

static gboolean
on_held (gpointer data)
{
  Connection *connection = data;

  connection->hold_source = 0;
  connection->phase = PHASE_WRITE;
  advance (connection);
  return G_SOURCE_REMOVE;
}

/* Goes as far as it can without blocking, and then waits or drops the connection. */
static void
advance (Connection *connection)
{
  if (connection->phase == PHASE_READ)
    read_request (connection);
  if (connection->phase == PHASE_WRITE)
    write_response (connection);
  if (connection->phase == PHASE_DRAIN)
    drain (connection);

  if (connection->phase == PHASE_HOLD)
    connection->hold_source =
        g_timeout_add_full (PRIORITY, connection->response.hold_ms, on_held, connection, NULL);
  else if (connection->phase == PHASE_DONE || !await_socket (connection))
    drop (connection);
}

static gboolean
expire (gpointer data)
{
  AdiGate *gate = data;
  gint64 now = g_get_monotonic_time ();
  Connection *oldest;

  while ((oldest = g_queue_peek_head (&gate->connections)) != NULL && oldest->deadline <= now)
    drop (oldest);
  gate->expiry_source =
      oldest != NULL ? g_timeout_add ((oldest->deadline - now) / 1000 + 1, expire, gate) : 0;
  return G_SOURCE_REMOVE;
}

static void
admit (AdiGate *gate, int fd)
{
  Connection *connection = g_new0 (Connection, 1);

  /* A phone's request takes a moment, so the oldest connection is one that is idling. */
  if (gate->connections.length >= gate->setup.max_connections)
    drop (g_queue_peek_head (&gate->connections));
  fcntl (fd, F_SETFD, FD_CLOEXEC);
  connection->link.data = connection;
  connection->gate = gate;
  connection->fd = fd;
  connection->deadline = g_get_monotonic_time () + gate->setup.timeout_ms * G_TIME_SPAN_MILLISECOND;
  connection->request = g_string_new (NULL);
  g_queue_push_tail_link (&gate->connections, &connection->link);
  if (gate->expiry_source == 0)
    expire (gate);
  advance (connection);
}

static gboolean
on_incoming (int listener, GIOCondition condition, gpointer data)
{
  AdiGate *gate = data;

  for (guint i = 0; i < TURN_SIZE; i++) {
    int fd = accept (listener, NULL, NULL);

    if (fd >= 0) {
      admit (gate, fd);
    } else if (errno == EAGAIN) {
      break;
    } else if (errno != ECONNABORTED) {
      /* Out of descriptors or memory, the listener stays ready and the loop would spin. */
      gate->listen_source = g_timeout_add (REST_MS, listen_again, gate);
      return G_SOURCE_REMOVE;
    }
  }
  return G_SOURCE_CONTINUE;
}

static gboolean
listen_again (gpointer data)
{
  AdiGate *gate = data;

  gate->listen_source = g_unix_fd_add_full (PRIORITY, g_socket_get_fd (gate->listener), G_IO_IN,
                                            on_incoming, gate, NULL);
  return G_SOURCE_REMOVE;
}

/* A desktop gives a program 1,024 descriptors unless it asks for more. */
static guint
reserve_descriptors (guint wanted)
{
  struct rlimit limit = { 0 };

  getrlimit (RLIMIT_NOFILE, &limit);
  limit.rlim_cur = CLAMP (wanted + SPARE_DESCRIPTORS, limit.rlim_cur, limit.rlim_max);
  setrlimit (RLIMIT_NOFILE, &limit);
  return MIN (wanted, limit.rlim_cur - MIN (SPARE_DESCRIPTORS, limit.rlim_cur / 2));
}

AdiGate *
adi_gate_open (GSocketAddress *address, const AdiGateSetup *setup, GError **error)
{
  g_autoptr (GSocket) listener = g_socket_new (g_socket_address_get_family (address),
                                               G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);
  g_autoptr (GSocketAddress) bound = NULL;
  AdiGate *gate;
  int poller;

  if (listener == NULL)
    return NULL;
  g_socket_set_listen_backlog (listener, BACKLOG);
  if (!g_socket_bind (listener, address, TRUE, error) || !g_socket_listen (listener, error))
    return NULL;
  bound = g_socket_get_local_address (listener, error);
  if (bound == NULL)
    return NULL;
  poller = epoll_create1 (EPOLL_CLOEXEC);
  if (poller < 0) {
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
    return NULL;
  }

  gate = g_new0 (AdiGate, 1);
  gate->poller = poller;
  gate->poller_source = g_unix_fd_add_full (PRIORITY, poller, G_IO_IN, on_ready, NULL, NULL);
  gate->setup = *setup;
  gate->setup.max_connections = reserve_descriptors (setup->max_connections);
  gate->listener = g_steal_pointer (&listener);
  gate->port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
  listen_again (gate);
  return gate;
}

void
adi_gate_close (AdiGate *gate)
{
  while (!g_queue_is_empty (&gate->connections))
    drop (g_queue_peek_head (&gate->connections));
  g_clear_handle_id (&gate->expiry_source, g_source_remove);
  g_source_remove (gate->listen_source);
  g_source_remove (gate->poller_source);
  close (gate->poller);
  g_object_unref (gate->listener);
  g_free (gate);
}

guint16
adi_gate_get_port (const AdiGate *gate)
{
  return gate->port;
}
