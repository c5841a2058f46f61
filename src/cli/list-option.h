#pragma once

#include "word-list.h"

/* Resolves `--list LIST`: a list's id, a teacher's file, or NULL for the default list. On failure
 * it prints a translated message and returns NULL. The id of a file is its absolute path, which
 * this function resolves again. @list_id and @title may be NULL. */
AdiWordList *adi_cli_load_list (const char *id_or_file, char **list_id, char **title);
