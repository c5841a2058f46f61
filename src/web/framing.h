#pragma once

#include <libsoup/soup.h>

/* libsoup has no names for these. */
#define ADI_STATUS_TOO_MANY_REQUESTS 429
#define ADI_STATUS_HEADER_TOO_LARGE 431

/* Judges the bytes, at least one, that a client has sent so far. Returns SOUP_STATUS_CONTINUE while
 * more are due, SOUP_STATUS_OK with the request's @size once it is whole, or else the status that
 * refuses it. */
SoupStatus adi_framing_measure (const char *bytes, gsize length, gsize *size);
