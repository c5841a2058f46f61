#pragma once

#include <glib.h>

/* Appends @format, in which only %s and %u are known. Every string is escaped for text and for a
 * quoted attribute, so markup can come from the format alone. It is several
 * times quicker than g_markup_printf_escaped(). */
void adi_html_add (GString *html, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same with one %s, and it frees @text. With a NULL @text it appends nothing. */
void adi_html_take (GString *html, const char *format, char *text);
