#include "notebook.h"

static guint
get_marked (const AdiBullsView *view, int place, AdiDigitMark mark)
{
  guint digits = 0;

  for (guint digit = 0; digit < G_N_ELEMENTS (view->marks); digit++)
    digits |= (guint) (adi_bulls_get_mark (view, digit, place) == mark) << digit;
  return digits;
}

AdiNotebook
adi_notebook_read (const AdiBullsView *view)
{
  AdiNotebook notebook = {
    .crossed = get_marked (view, ADI_ANY_PLACE, ADI_MARK_CROSSED),
    .circled = get_marked (view, ADI_ANY_PLACE, ADI_MARK_CIRCLED),
  };

  for (int place = 0; place < (int) view->digits; place++) {
    notebook.crossed_at[place] = get_marked (view, place, ADI_MARK_CROSSED);
    notebook.circled_at[place] = get_marked (view, place, ADI_MARK_CIRCLED);
    notebook.used |= (notebook.crossed_at[place] | notebook.circled) != 0;
  }
  return notebook;
}
