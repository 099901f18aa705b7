/* Gmm++: dense and sparse linear algebra.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <vector>

#include <gmm/gmm.h>

#include "../tasks.h"

namespace {

constexpr size_t side = 96, unknowns = 2500, band = 50;

gmm::dense_matrix<double> left (side, side), right (side, side);
gmm::csr_matrix<double> laplacian;
std::vector<double> x (unknowns), y (unknowns);

void
combine ()
{
  std::vector<double> sum (unknowns);
  gmm::add (gmm::scaled (x, 2.0), y, sum);
  gmm::scale (sum, 0.5);
  gmm::add (gmm::scaled (y, -3.0), sum);
  record_elements (sum);
}

void
norms ()
{
  record_value (gmm::vect_norminf (x));
  record_value (gmm::vect_norm2 (x));
  record_value (gmm::mat_maxnorm (left));
}

void
product ()
{
  gmm::dense_matrix<double> result (side, side);
  gmm::mult (left, right, result);
  record_elements (result.as_vector ());
}

void
factorize ()
{
  std::vector<double> solution (side), given (side, 1);
  gmm::lu_solve (left, solution, given);
  record_elements (solution);
}

void
iterate ()
{
  std::vector<double> solution (unknowns);
  gmm::iteration limits (1e-12, 0, 20);
  gmm::cg (laplacian, solution, y, gmm::identity_matrix (), limits);
  record_elements (solution);
}

} // namespace

void
prepare ()
{
  for (std::vector<double> *each :
       { &x, &y, &left.as_vector (), &right.as_vector () })
    for (double &value : *each)
      value = next_random () / 2e9 - 1;

  gmm::row_matrix<gmm::wsvector<double>> rows (unknowns, unknowns);
  for (size_t i = 0; i < unknowns; i++)
    {
      rows (i, i) = 4;
      for (size_t step : { size_t (1), band })
	if (i >= step)
	  rows (i, i - step) = rows (i - step, i) = -1;
    }
  gmm::copy (rows, laplacian);
}

const task tasks[] = {
  { "combine", combine },
  { "norms", norms },
  { "product", product },
  { "LU", factorize },
  { "conjugate gradients", iterate },
  { nullptr, nullptr },
};
