#pragma once

#include "class.h"

#include <libsoup/soup.h>

/* What each address of a class does. */
typedef struct {
  AdiClass *class;
  char *cookie_name;
  AdiRate wrong_codes;
  guint hold_ms; /* Set by a route whose response has to wait. */
} AdiRoutes;

void adi_routes_answer (AdiRoutes *routes, SoupServerMessage *message, const char *path);

/* The headers of every response. */
void adi_routes_add_common_headers (SoupMessageHeaders *headers);
