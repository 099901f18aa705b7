# `make tune-spin` measures the spin waits on this machine and recommends one.
# SPDX-License-Identifier: GPL-3.0-or-later

TUNE_SECONDS = 20
TUNE_SPIN := $(BUILD)/tune-spin
TUNE_SPIN_EMULATOR = $(if $(filter $(shell uname -m)-%,$(TARGET)),, \
  qemu-$(firstword $(subst -, ,$(TARGET))) \
  -L $(dir $(realpath $(shell $(GXX) -print-file-name=libc.so.6)))..)

# The program asks the processor before it runs an "sb".
$(TUNE_SPIN): $(wildcard $(srcdir)/testsuite/tune-spin/src/*) $(PLUGIN)
	$(call announce,GXX  $@) \
	  $(GXX) -std=c++17 -O2 -Wall -Wextra $(WERROR) -pthread \
	  -static-libstdc++ -static-libgcc \
	  $(if $(filter aarch64,$(ARCH)),-march=armv8-a+sb) \
	  -fplugin=$(PLUGIN) $(filter %.cc,$^) -o $@

.PHONY: tune-spin
tune-spin: $(TUNE_SPIN)
	@$(TUNE_SPIN_EMULATOR) $< $(TUNE_SECONDS) \
	  $(if $(TUNE_SPIN_EMULATOR),--emulated)
