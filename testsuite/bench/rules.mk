# The benchmarks and the demo, for the top Makefile to include.
# SPDX-License-Identifier: GPL-3.0-or-later

# A make of their own keeps their variables, and their probing of the processor
# and of other compilers, out of every other command.
BENCH_ARGUMENTS = --no-print-directory -f $(srcdir)/testsuite/bench/Makefile \
  GCC='$(GCC)' GXX='$(GXX)' BUILD='$(BUILD)' PLUGIN='$(PLUGIN)' srcdir='$(srcdir)'

.PHONY: bench bench-build bench-sve bench-report bench-pictures demo
bench bench-build bench-sve demo: $(PLUGIN)
bench bench-build bench-sve bench-report bench-pictures demo:
	@$(MAKE) $(BENCH_ARGUMENTS) $@
