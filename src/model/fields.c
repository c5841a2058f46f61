#include "fields.h"

#include <string.h>

char *
adi_fields_take (char **rest, char separator)
{
  char *field = *rest;

  if (field != NULL && (*rest = strchr (field, separator)) != NULL)
    *(*rest)++ = '\0';
  return field;
}
