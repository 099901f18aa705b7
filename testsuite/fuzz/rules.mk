# `make fuzz` and `make fuzz-audit`; README.md in this folder describes them.
# SPDX-License-Identifier: GPL-3.0-or-later

FUZZ = python3 -B $(srcdir)/testsuite/fuzz/fuzz.py --gcc '$(GCC)' \
  --output $(BUILD)/fuzz --jobs $(JOBS) $(FUZZ_SECONDS:%=--seconds %) \
  $(FUZZ_LOOPS:%=--loops %) $(FUZZ_SEED:%=--seed %) $(FUZZ_FLAGS)

.PHONY: fuzz fuzz-audit
fuzz: $(PLUGIN)
	@$(FUZZ) --plugin $(PLUGIN)

fuzz-audit:
	@$(FUZZ) --audit
