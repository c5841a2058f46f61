#pragma once

#include <gio/gio.h>

/* Owns the sockets, and lets through only whole requests within the limits, one to a connection.
 * SoupServer's own listener has no limit of size, time or connections, leaks descriptors, and would
 * run ahead of a window's drawing. The gate works in short turns, when the main loop is idle. */
typedef struct _AdiGate AdiGate;

typedef struct {
  GBytes *bytes;
  guint hold_ms; /* How long to wait before sending it. */
} AdiResponse;

typedef struct {
  AdiResponse (*answer) (GBytes *request, gpointer data);
  GBytes *(*refuse) (guint status);
  gpointer data;
  guint timeout_ms;
  guint max_connections; /* One more closes the oldest. */
} AdiGateSetup;

AdiGate *adi_gate_open (GSocketAddress *address, const AdiGateSetup *setup, GError **error);

/* Stops listening and drops every connection. */
void adi_gate_close (AdiGate *gate);

guint16 adi_gate_get_port (const AdiGate *gate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AdiGate, adi_gate_close)
