#pragma once

#include "page.h"

/* The pages of a phone that is not in the class. */

typedef struct {
  const char *code; /* As it was typed or scanned. */
  gboolean code_is_right;
  const char *name;
  const char *problem; /* NULL when there is none. */
} AdiJoinForm;

/* In a class with a group, the names show only once the code is right. */
void adi_page_join (const AdiVisit *visit, guint status, const AdiJoinForm *form);

/* It changes with what the page of names shows. */
guint adi_page_get_roster_version (const AdiClass *class);

/* Opens a form that posts to /join. */
void adi_page_open_join_form (GString *html, const AdiClass *class, const char *css_class,
                              gboolean code_is_right);

/* For a phone that waits for the teacher's leave to be @pupil. */
void adi_page_claim (const AdiVisit *visit, guint status, const AdiPupil *pupil);

/* For one that is out of a locked class. */
void adi_page_locked_out (const AdiVisit *visit, const char *farewell);
