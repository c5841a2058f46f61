#pragma once

#include "class.h"
#include "http.h"

/* What each address of a class does. */
typedef struct {
  AdiClass *class;
  char *cookie_name;
  AdiRate wrong_codes;
} AdiRoutes;

/* For AdiHttpSetup, with the routes as its data. */
void adi_routes_answer (AdiRequest *request, gpointer data);
