/* What record-art and vector-art-recorded.c agree on. */
#pragma once

#include <cairo.h>

/* Follows the name of the SVG file. */
#define ADI_RECORDING_SUFFIX ".recording"

/* From a picture to its recording, within a page of that size. cairo cannot record the filling of
 * most shapes whose sides are all upright or level, so everything is recorded on a slant. */
static inline cairo_matrix_t
adi_recording_slant (double width, double height)
{
  const double part = 0.1;

  return (cairo_matrix_t){
    .xx = 1 - part, .xy = part * width / height, .yy = 1 - part, .yx = part * height / width
  };
}
