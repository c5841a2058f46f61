#pragma once

/* Loads resources/css/@name.css over the shared style, once. A screen calls it as its class is set
 * up, so that a launch parses only the sheets of what it shows. */
void adi_sheet_load (const char *name);
