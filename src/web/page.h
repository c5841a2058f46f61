#pragma once

#include "class.h"
#include "html.h"
#include "http.h"

/* What every page is made of. */

typedef struct {
  AdiRequest *request;
  AdiClass *class;
  AdiPupil *pupil;     /* NULL for a stranger. */
  const AdiGame *game; /* The one that the address names, if any. */
  const char *rest;    /* The address after its route's prefix. */
} AdiVisit;

/* How a page keeps itself up to date without the script. */
typedef enum {
  ADI_REFRESH_NEVER,
  ADI_REFRESH_OFTEN = 2, /* Seconds. */
  ADI_REFRESH_SELDOM = 5,
} AdiRefresh;

typedef struct {
  const char *title;   /* Optional: in place of the program's name. */
  const AdiGame *game; /* Optional: gives the colour. */
  const char *home;    /* Optional: where the arrow in the header leads. */
  const char *address; /* Optional: where the page is loaded again from, if not its own path. */
  /* The script treats pages with the same name as one screen: it keeps the scrolling, the focus and
   * what was typed. On a new screen it ignores the second half of a double tap. */
  const char *screen;
  const char *sheet; /* Optional: a further file of resources/web. */
  AdiRefresh refresh;
  guint version; /* Optional, for a stranger's page: what `address?version=1` answers meanwhile. */
} AdiFrame;

/* Everything down to the start of <main>. Mark with data-say what a screen reader is to say when
 * it changes. */
GString *adi_page_begin (const AdiVisit *visit, const AdiFrame *frame);

/* Ends @html, takes it and replies with it. */
void adi_page_send (const AdiVisit *visit, guint status, GString *html);

/* Opens a form that posts @desk's step. The script sends such a form without a reload. */
void adi_page_open_form (GString *html, const AdiDesk *desk, const char *id);

/* A button that posts @move, in a form that is open. @picture and @css_class may be NULL. */
void adi_page_add_button (GString *html, const char *move, const char *css_class,
                          const char *picture, const char *label);

/* Opens a card with a picture of resources/art. The caller closes its <section>. */
void adi_page_open_card (GString *html, const char *picture, const char *title, const char *text);

#define ADI_PAGE_DOTS "<p class=\"dots\"><i></i><i></i><i></i></p>"

/* What the class has to tell the pupil, if anything. */
void adi_page_add_notice (GString *html, const AdiVisit *visit);

/* «No soy Ana». */
void adi_page_add_not_me (GString *html, const AdiClass *class, const AdiPupil *pupil);

/* Explains an HTTP status of 400 or more. */
void adi_page_refuse (AdiRequest *request, guint status);
