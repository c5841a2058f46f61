#pragma once

#include "standing.h"

/* The words of the teacher's board. */

/* «Intento 3», or «Terminó». */
char *adi_standing_text (const AdiStanding *standing);

/* «3.º B · 28 en la clase · 2 terminaron». @group may be NULL. */
char *adi_standing_text_summary (const char *group, guint total, guint finished, guint stuck);

/* Those who won one @place of the podium, or NULL. @detail gets the moves that it took them. */
char *adi_standing_text_winners (const AdiClass *class, guint place, char **detail);
