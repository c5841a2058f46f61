#pragma once

#include "catalog.h"
#include "players.h"

/* The words of one theme that a player has learnt: won in free play, and no longer due. */
typedef struct {
  AdiListInfo *info;
  AdiWordList *learnt; /* In the theme's order. It may be empty. */
} AdiAlbumPage;

/* Of AdiAlbumPage: the built-in themes, and the teacher's lists that @player has learnt from. The
 * fullest pages come first. */
GPtrArray *adi_album_list_pages (AdiProgress *progress, gint64 player);
