#pragma once

#include <gio/gio.h>
#include <microhttpd.h>

/* How a main loop waits for libmicrohttpd's sockets, which each system does its own way. */

/* The flag that the daemon must be started with. */
extern const guint adi_daemon_polling;

/* How many connections of those @wanted the program can hold. */
guint adi_daemon_reserve_connections (guint wanted);

/* Has @source dispatched when @daemon has work. Free the result after the daemon has stopped. */
typedef struct _AdiDaemonWatch AdiDaemonWatch;
AdiDaemonWatch *adi_daemon_watch_new (struct MHD_Daemon *daemon, GSource *source);
void adi_daemon_watch_free (AdiDaemonWatch *watch);

/* Call it at the end of each dispatch. */
void adi_daemon_watch_renew (AdiDaemonWatch *watch);

/* The daemon then finds the connection ended, and frees it. */
void adi_daemon_hang_up (struct MHD_Connection *connection);
