#include "class-text.h"

#include "class-limits.h"
#include "class.h"
#include "refusal.h"

#include <glib/gi18n.h>

char *
adi_text_class_error (const GError *error, AdiLevel level)
{
  static const char *const sentences[] = {
    [ADI_CLASS_ERROR_WRONG_CODE] = N_ ("That is not the class code. Look at it again."),
    [ADI_CLASS_ERROR_LOCKED] = N_ ("The class is locked. Ask your teacher to let you in."),
    [ADI_CLASS_ERROR_FULL] = N_ ("The class is full."),
    [ADI_CLASS_ERROR_NAME_TAKEN] = N_ ("Someone in the class has that nickname. Pick another."),
  };

  if (error->domain == ADI_CLASS_ERROR)
    return g_strdup (_ (sentences[error->code]));
  return adi_text_refusal (error, level);
}

char *
adi_text_notice (const AdiDesk *desk)
{
  switch (desk->notice) {
  case ADI_NOTICE_REFUSED:
    return adi_text_refusal (desk->refusal, adi_desk_get_view (desk)->level);
  case ADI_NOTICE_OLD_PAGE:
    return g_strdup (_ ("That page was from before. Here is your game as it stands."));
  case ADI_NOTICE_TOO_MANY_MOVES:
    return g_strdup (_ ("This round has no room for more moves. Give up to start another."));
  case ADI_NOTICE_RIVAL_LEFT:
    return g_strdup (_ ("Your rival has left the class."));
  default:
    return NULL;
  }
}

char *
adi_text_class_code (const char *code)
{
  int half = ADI_CLASS_CODE_LENGTH / 2;

  return g_strdup_printf ("%.*s-%s", half, code, code + half);
}
