/* Armadillo: the arithmetic, statistics and signal processing that it does
   without BLAS or LAPACK.  Its own checks stay on.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define ARMA_DONT_USE_ARPACK
#define ARMA_DONT_USE_BLAS
#define ARMA_DONT_USE_HDF5
#define ARMA_DONT_USE_LAPACK
#define ARMA_DONT_USE_SUPERLU
#define ARMA_DONT_USE_WRAPPER
#include <armadillo>

#include "tasks.h"

namespace {

using arma::mat;
using arma::uword;
using arma::vec;

constexpr uword side = 128;

mat table (side, side), weights (side, side);
vec series (4096), window (32);

void
record_matrix (const mat &result)
{
  record (result.memptr (), result.n_elem * sizeof (double));
}

void
standardize ()
{
  mat centred = table.each_row () - arma::mean (table);
  centred.each_row () /= arma::stddev (table);
  record_matrix (centred);
}

void
finite_differences ()
{
  mat result (side, side, arma::fill::zeros);
  for (uword j = 1; j + 1 < table.n_cols; j++)
    for (uword i = 1; i + 1 < table.n_rows; i++)
      result (i, j) = table (i - 1, j) + table (i + 1, j) + table (i, j - 1)
		      + table (i, j + 1) - 4 * table (i, j);
  record_matrix (result);
}

void
select_large ()
{
  record_matrix (table.elem (arma::find (table > .9)));
}

} // namespace

void
prepare ()
{
  auto uniform = [] { return next_random () / 4e9; };
  table.imbue (uniform);
  weights.imbue (uniform);
  series.imbue (uniform);
  window.imbue (uniform);
}

const task tasks[] = {
  { "expression",
    [] { record_matrix (2 * table + table % weights - weights.t ()); } },
  { "standardize", standardize },
  { "differences", finite_differences },
  { "select", select_large },
  { "convolve", [] { record_matrix (arma::conv (series, window, "same")); } },
  { nullptr, nullptr },
};
