/* As many as libmicrohttpd's own sets hold. */
#define FD_SETSIZE 2048
#include "daemon.h"

/* The listener, the library's own pair, and those that were hung up on. */
#define SPARE_SOCKETS 8

const guint adi_daemon_polling = 0;

/* A main loop waits for few handles, so all the sockets signal one event. */
struct _AdiDaemonWatch {
  GSource source;
  struct MHD_Daemon *daemon;
  WSAEVENT event;
  GPollFD poll;
  fd_set reading, writing, failing;
};

guint
adi_daemon_reserve_connections (guint wanted)
{
  return MIN (wanted, FD_SETSIZE - SPARE_SOCKETS);
}

static gboolean
check (GSource *source)
{
  return ((AdiDaemonWatch *) source)->poll.revents != 0;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  return G_SOURCE_CONTINUE;
}

AdiDaemonWatch *
adi_daemon_watch_new (struct MHD_Daemon *daemon, GSource *source)
{
  static GSourceFuncs functions = { .check = check, .dispatch = dispatch };
  AdiDaemonWatch *watch = (AdiDaemonWatch *) g_source_new (&functions, sizeof *watch);

  watch->daemon = daemon;
  watch->event = WSACreateEvent ();
  watch->poll = (GPollFD){ .fd = (gintptr) watch->event, .events = G_IO_IN };
  g_source_add_poll (&watch->source, &watch->poll);
  g_source_add_child_source (source, &watch->source);
  adi_daemon_watch_renew (watch);
  return watch;
}

void
adi_daemon_watch_free (AdiDaemonWatch *watch)
{
  WSACloseEvent (watch->event);
  g_source_unref (&watch->source);
}

/* The event tells only of what changes from now on, so select() looks for what is ready already. */
void
adi_daemon_watch_renew (AdiDaemonWatch *watch)
{
  FD_ZERO (&watch->reading);
  FD_ZERO (&watch->writing);
  FD_ZERO (&watch->failing);
  MHD_get_fdset2 (watch->daemon, &watch->reading, &watch->writing, &watch->failing, NULL,
                  FD_SETSIZE);
  WSAResetEvent (watch->event);
  for (guint i = 0; i < watch->reading.fd_count; i++)
    WSAEventSelect (watch->reading.fd_array[i], watch->event, FD_ACCEPT | FD_READ | FD_CLOSE);
  for (guint i = 0; i < watch->writing.fd_count; i++)
    WSAEventSelect (watch->writing.fd_array[i], watch->event, FD_WRITE | FD_CLOSE);
  if (select (0, &watch->reading, &watch->writing, &watch->failing, &(struct timeval){ 0 }) > 0)
    WSASetEvent (watch->event);
}

/* Only the other end's answer makes the socket ready, and a phone that has left gives none. */
void
adi_daemon_hang_up (struct MHD_Connection *connection)
{
  shutdown (MHD_get_connection_info (connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
            SD_BOTH);
  MHD_set_connection_option (connection, MHD_CONNECTION_OPTION_TIMEOUT, 1U);
}
