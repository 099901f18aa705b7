# `make tune-spin` measures the spin waits on this machine and recommends one.
# SPDX-License-Identifier: GPL-3.0-or-later

TUNE_SECONDS = 20
TUNE_SPIN := $(BUILD)/tune-spin
TUNE_SPIN_EMULATED := $(if $(filter $(shell uname -m)-%,$(TARGET)),,yes)

# The program asks the processor before it runs an "sb".
$(TUNE_SPIN): $(wildcard $(srcdir)/testsuite/tune-spin/src/*) $(PLUGIN)
	$(call announce,GXX  $@) \
	  $(GXX) -std=c++17 -O2 -Wall -Wextra $(WERROR) -pthread -static \
	  $(if $(filter aarch64,$(ARCH)),-march=armv8-a+sb) \
	  -fplugin=$(PLUGIN) $(filter %.cc,$^) -o $@

.PHONY: tune-spin
tune-spin: $(TUNE_SPIN)
	@$(if $(TUNE_SPIN_EMULATED),qemu-$(firstword $(subst -, ,$(TARGET)))) \
	  $< $(TUNE_SECONDS) $(if $(TUNE_SPIN_EMULATED),--emulated)
