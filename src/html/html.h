#pragma once

#include "walk-board.h"

/* The markup that a class's pages and the homework file share. Art is at /art/NAME.svg, and the
 * style sheets are in resources/web. */

/* Appends @format. Every string is escaped for text and for a quoted attribute, so markup can come
 * from the format alone. */
void adi_html_add (GString *html, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Appends markup and text by turns, up to a NULL in the place of a text. It is several times
 * quicker than a format, and is for the parts that each move's page has. */
void adi_html_join (GString *html, const char *markup, ...) G_GNUC_NULL_TERMINATED;

/* Appends @text between two pieces of markup, and frees it. With NULL it appends nothing. */
void adi_html_take (GString *html, const char *before, char *text, const char *after);

/* Appends the picture of @emoji, as large as the letters around it, if it has one. */
void adi_html_add_emoji (GString *html, const char *emoji);

/* The file at a page's @path, such as "/art/owl.svg" or an emoji's, or NULL. */
GBytes *adi_html_read_asset (const char *path);

/* The parts of a word's board. Each appends nothing where the board lacks it. */
void adi_html_add_large_picture (GString *html, const AdiBoard *board);
void adi_html_add_word (GString *html, const AdiBoard *board);
void adi_html_add_clue (GString *html, const AdiBoard *board);

/* Marks each mistake at its letter, and a letter that is missing at its gap. */
void adi_html_add_misspelling (GString *html, const char *written, const AdiSpelling *spelling);

/* The parts of a stop's board: its progress, its puzzle, and the owl with the actions. */
void adi_html_add_trail (GString *html, const AdiTrail *trail);
void adi_html_add_puzzle (GString *html, const AdiWalkBoard *board);
void adi_html_add_dock (GString *html, const AdiWalkBoard *board);
