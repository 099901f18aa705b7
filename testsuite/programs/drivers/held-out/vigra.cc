/* VIGRA: filters, resizing and arithmetic on arrays of pixels.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <vigra/inspectimage.hxx>
#include <vigra/multi_array.hxx>
#include <vigra/multi_convolution.hxx>
#include <vigra/multi_math.hxx>
#include <vigra/multi_pointoperators.hxx>
#include <vigra/resizeimage.hxx>
#include <vigra/rgbvalue.hxx>
#include <vigra/transformimage.hxx>

#include "../tasks.h"

namespace {

using vigra::MultiArray;
using vigra::Shape2;

constexpr int side = 256;
const Shape2 square (side, side);

MultiArray<2, vigra::RGBValue<unsigned char>> colours (square);
MultiArray<2, unsigned char> grey (square), mask (square);
MultiArray<2, float> plane (square), other (square), result (square);

void
to_grey ()
{
  transformImage (colours, grey,
		  [] (const auto &pixel) { return pixel.luminance (); });
  record_elements (grey);
}

void
threshold ()
{
  transformImage (
      grey, mask,
      vigra::Threshold<unsigned char, unsigned char> (100, 255, 0, 255));
  record_elements (mask);
}

void
smooth ()
{
  gaussianSmoothMultiArray (plane, result, 1.5);
  record_elements (result);
}

void
combine ()
{
  using namespace vigra::multi_math;
  result = 0.25F * plane + plane * other - abs (other);
  record_elements (result);
}

void
stretch_contrast ()
{
  vigra::FindMinMax<float> range;
  inspectImage (plane, range);
  transformImage (plane, mask,
		  vigra::linearRangeMapping (range.min, range.max,
					     (unsigned char) 0,
					     (unsigned char) 255));
  record_elements (mask);
}

void
resize ()
{
  MultiArray<2, float> larger (Shape2 (side * 3 / 2, side * 3 / 2));
  resizeImageLinearInterpolation (plane, larger);
  record_elements (larger);
}

} // namespace

void
prepare ()
{
  draw_picture (reinterpret_cast<unsigned char *> (colours.data ()), side, side,
		3);
  draw_picture (grey.data (), side, side, 1);
  plane = grey;
  other = plane.transpose ();
}

const task tasks[] = {
  { "grey", to_grey },
  { "threshold", threshold },
  { "smooth", smooth },
  { "combine", combine },
  { "contrast", stretch_contrast },
  { "resize", resize },
  { nullptr, nullptr },
};
