#include "daemon.h"

#include <sys/resource.h>

/* Left for the rest of the program. */
#define SPARE_DESCRIPTORS 128

const guint adi_daemon_polling = MHD_USE_EPOLL;

/* A desktop gives a program 1,024 descriptors unless it asks for more. */
guint
adi_daemon_reserve_connections (guint wanted)
{
  struct rlimit limit = { 0 };

  getrlimit (RLIMIT_NOFILE, &limit);
  limit.rlim_cur = CLAMP (wanted + SPARE_DESCRIPTORS, limit.rlim_cur, limit.rlim_max);
  setrlimit (RLIMIT_NOFILE, &limit);
  return MIN (wanted, limit.rlim_cur - MIN (SPARE_DESCRIPTORS, limit.rlim_cur / 2));
}

/* One descriptor stands for all the sockets, so there is nothing to keep. */
AdiDaemonWatch *
adi_daemon_watch_new (struct MHD_Daemon *daemon, GSource *source)
{
  g_source_add_unix_fd (source, MHD_get_daemon_info (daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
                        G_IO_IN);
  return NULL;
}

void
adi_daemon_watch_free (AdiDaemonWatch *watch)
{
}

void
adi_daemon_watch_renew (AdiDaemonWatch *watch)
{
}

void
adi_daemon_hang_up (struct MHD_Connection *connection)
{
  shutdown (MHD_get_connection_info (connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
            SHUT_RDWR);
}
