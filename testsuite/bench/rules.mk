# The benchmarks and the demo, for the top Makefile to include.
# SPDX-License-Identifier: GPL-3.0-or-later

BENCH_GOALS := bench bench-build bench-report bench-pictures demo
.PHONY: $(BENCH_GOALS) bench-sve
bench bench-build demo: $(PLUGIN)

ifneq ($(filter aarch64%,$(TARGET)),)
BENCH_GOALS += bench-sve
bench-sve: $(PLUGIN)
else
bench-sve:
	@$(MAKE) --no-print-directory -f $(srcdir)/Makefile GCC=aarch64-linux-gnu-gcc $@
endif

# A make of their own keeps their variables, and their probing of the processor
# and of other compilers, out of every other command.
$(BENCH_GOALS):
	@$(MAKE) --no-print-directory -f $(srcdir)/testsuite/bench/Makefile \
	  GCC='$(GCC)' GXX='$(GXX)' BUILD='$(BUILD)' PLUGIN='$(PLUGIN)' \
	  srcdir='$(srcdir)' $@
