#pragma once

#include <glib.h>

/* Appends @format. Every string is escaped for text and for a quoted attribute, so markup can come
 * from the format alone. */
void adi_html_add (GString *html, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Appends markup and text by turns, up to a NULL in the place of a text. It is several times
 * quicker than a format, and is for the parts that each move's page has. */
void adi_html_join (GString *html, const char *markup, ...) G_GNUC_NULL_TERMINATED;

/* Appends @text between two pieces of markup, and frees it. With NULL it appends nothing. */
void adi_html_take (GString *html, const char *before, char *text, const char *after);
