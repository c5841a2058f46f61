#pragma once

#include "class.h"

#include <gio/gio.h>

/* Puts a class on the network for as long as it lives, from the default main context. */
typedef struct _AdiServer AdiServer;

#define ADI_SERVER_USUAL_PORT (-1)

/* Listens at the numeric @address; with NULL, at ADIVINA_CLASS_ADDRESS if that is set, else at
 * every IPv4 address. Port 0 is any free one, and so is the usual port when it is taken. A class
 * that was served before has that address and port as its usual ones, and no other; 0 tries that
 * port first. Errors are G_IO_ERROR, translated. @class must outlive the server. */
AdiServer *adi_server_open (AdiClass *class, const char *address, int port, GError **error);
void adi_server_close (AdiServer *server);

guint16 adi_server_get_port (const AdiServer *server);

/* What a pupil types, such as 192.168.1.20:8080. It follows the computer to another network. */
char *adi_server_get_short_address (const AdiServer *server);

/* The whole URL, with the class code. */
char *adi_server_get_join_address (const AdiServer *server);

/* Whether it listens at every address and the computer is on no network. */
gboolean adi_server_lacks_network (const AdiServer *server);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiServer, adi_server_close)
