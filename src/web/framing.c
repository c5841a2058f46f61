#include "framing.h"

#include "class-limits.h"

#include <string.h>

/* The value on the header line at @line if its name is @name, colon included; or NULL. */
static const char *
match_header (const char *line, const char *name)
{
  if (g_ascii_strncasecmp (line, name, strlen (name)) != 0)
    return NULL;
  line += strlen (name);
  return line + strspn (line, " \t");
}

/* A line that starts with a space would continue the value. */
static gboolean
is_whole_number (const char *value)
{
  const char *rest = value + strspn (value, "0123456789");

  return rest > value && g_str_has_prefix (rest, "\r\n") && rest[2] != ' ' && rest[2] != '\t';
}

/* The header ends in a blank line at @end, so no scan runs past it. */
static SoupStatus
measure_body (const char *bytes, const char *end, guint64 *size)
{
  for (const char *line = bytes; line < end; line = strchr (line, '\n') + 1) {
    const char *value = match_header (line, "Content-Length:");

    /* Browsers state the length of a form. */
    if (match_header (line, "Transfer-Encoding:") != NULL)
      return SOUP_STATUS_LENGTH_REQUIRED;
    if (value == NULL)
      continue;
    /* libsoup 3.2 leaks the path of a request whose length it cannot read. */
    if (*size != 0 || !is_whole_number (value))
      return SOUP_STATUS_BAD_REQUEST;
    *size = g_ascii_strtoull (value, NULL, 10);
  }
  return *size > ADI_CLASS_MAX_BODY_BYTES ? SOUP_STATUS_REQUEST_ENTITY_TOO_LARGE : SOUP_STATUS_OK;
}

SoupStatus
adi_framing_measure (const char *bytes, gsize length, gsize *size)
{
  gsize searched = MIN (length, ADI_CLASS_MAX_HEADER_BYTES);
  const char *end = g_strstr_len (bytes, (gssize) searched, "\r\n\r\n");
  guint64 body_size = 0;
  SoupStatus status;

  /* A phone that tries HTTPS first learns at once that this is not it. */
  if (end == NULL && (!g_ascii_isalpha (*bytes) || memchr (bytes, '\0', searched) != NULL))
    return SOUP_STATUS_BAD_REQUEST;
  if (end == NULL)
    return length < ADI_CLASS_MAX_HEADER_BYTES ? SOUP_STATUS_CONTINUE : ADI_STATUS_HEADER_TOO_LARGE;

  status = measure_body (bytes, end, &body_size);
  *size = end + strlen ("\r\n\r\n") - bytes + body_size;
  return status == SOUP_STATUS_OK && length < *size ? SOUP_STATUS_CONTINUE : status;
}
