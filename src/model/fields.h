#pragma once

/* Ends the text at *@rest at its first @separator and returns it, leaving in *@rest what follows,
 * or NULL after the last field. It is strsep(), which not every C library has. */
char *adi_fields_take (char **rest, char separator);
