# `make prove`; README.md in this folder describes it.
# SPDX-License-Identifier: GPL-3.0-or-later

# The plugin's own objects, with a writer of records around a few functions.
RECORDER := $(BUILD)/prove/rangesplit.so
WRITER := $(srcdir)/testsuite/prove/writer

$(RECORDER): $(PLUGIN) $(wildcard $(WRITER)/*)
	@mkdir -p $(@D)
	@bash $(WRITER)/symbols.sh $(OBJECTS) > $(@D)/options
	$(call announce,LINK $@) \
	  $(CXX) $(PLUGIN_FLAGS) $(CXXFLAGS) -include $(BUILD)/precompiled.h \
	  @$(@D)/options -shared $(RUNTIME_FLAGS) $(LDFLAGS) $(WRITER)/*.cc \
	  $(OBJECTS) -lgmp -ldl -o $@

check: $(RECORDER)

.PHONY: prove
prove: $(RECORDER)
	@python3 -B $(srcdir)/testsuite/prove/prove.py --gcc '$(GCC)' \
	  --recorder $(RECORDER) --output $(BUILD)/prove --jobs $(JOBS) $(PROVE_FLAGS)
