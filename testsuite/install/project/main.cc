/* Prints the library's result, and whether the plugin compiled it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <cstdio>

extern "C" void fill (int *a, int n);
extern "C" int plugin_version ();

int
main ()
{
  int a[100];
  const volatile int length = 100;
  fill (a, length);
  std::printf ("%d %d %s\n", a[96], a[97],
	       plugin_version () ? "with the plugin" : "without the plugin");
}
