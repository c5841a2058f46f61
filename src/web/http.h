#pragma once

#include <gio/gio.h>
#include <microhttpd.h>

/* libmicrohttpd in the default main context, with the limits that it leaves to its caller. Only
 * whole requests are answered, one to a connection, in short turns between a window's frames. */
typedef struct _AdiHttp AdiHttp;
typedef struct _AdiRequest AdiRequest;

typedef struct {
  /* Must reply, or put the request off. */
  void (*answer) (AdiRequest *request, gpointer data);
  /* Replies with @status to a request that is past a limit. */
  void (*refuse) (AdiRequest *request, guint status);
  /* Optional: these enclose the answers of one turn, of which no reply leaves before the end. */
  void (*begin_turn) (gpointer data);
  void (*end_turn) (gpointer data);
  gpointer data;
  guint timeout_ms;
  guint max_connections; /* One more closes the oldest. */
} AdiHttpSetup;

AdiHttp *adi_http_open (GSocketAddress *address, const AdiHttpSetup *setup, GError **error);
void adi_http_close (AdiHttp *http);
guint16 adi_http_get_port (const AdiHttp *http);

const char *adi_request_get_path (const AdiRequest *request);
gboolean adi_request_is_post (const AdiRequest *request);

/* Each is NULL when it is absent. The text need not be UTF-8. */
const char *adi_request_get_header (const AdiRequest *request, const char *name);
const char *adi_request_get_cookie (const AdiRequest *request, const char *name);
const char *adi_request_get_field (const AdiRequest *request, const char *name);
const char *adi_request_get_argument (const AdiRequest *request, const char *name);

/* Takes @body. */
void adi_request_reply (AdiRequest *request, guint status, const char *type, GString *body);

/* The same with a copy of @body, which browsers may keep. */
void adi_request_reply_static (AdiRequest *request, const char *type, GBytes *body);

void adi_request_redirect (AdiRequest *request, const char *path);

/* Adds to the reply, which must have been given. */
void adi_request_add_header (AdiRequest *request, const char *name, const char *value);

/* Lets the browser show the reply to come on Back, which it otherwise must not store. */
void adi_request_keep_in_history (AdiRequest *request);

/* Has the request answered again in a moment, unless it has waited too long already. */
gboolean adi_request_put_off (AdiRequest *request);
gboolean adi_request_was_put_off (const AdiRequest *request);

/* Keeps the reply back for ADI_CLASS_CODE_HOLD_MS. */
void adi_request_hold (AdiRequest *request);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiHttp, adi_http_close)
