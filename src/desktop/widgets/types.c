#include "types.h"

#include "art.h"
#include "boxes.h"
#include "bubble.h"
#include "buttons.h"
#include "keys.h"
#include "messages.h"
#include "screen-reader.h"
#include "stage.h"

void
adi_widgets_register_types (void)
{
  g_type_ensure (ADI_TYPE_ADAPTIVE_BOX);
  g_type_ensure (ADI_TYPE_ART);
  g_type_ensure (ADI_TYPE_BUBBLE);
  g_type_ensure (ADI_TYPE_KEY_GRID);
  g_type_ensure (ADI_TYPE_READABLE_BOX);
  g_type_ensure (ADI_TYPE_STAGE);
  g_type_ensure (ADI_TYPE_TILE);
  g_type_ensure (ADI_TYPE_TROUBLE_BANNER);
}
