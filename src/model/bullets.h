#pragma once

/* Skips a list's bullet or number (`•`, `-`, `1.`, `1)`) with the spaces and tabs around it, within
 * one line of UTF-8. Returns @line itself when there is none, as in `3 cerditos`. */
const char *adi_bullet_skip (const char *line);
