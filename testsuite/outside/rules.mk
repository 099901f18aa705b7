# `make check-outside`; README.md in this folder describes it.
# SPDX-License-Identifier: GPL-3.0-or-later

GCC_SOURCE_ARCHIVE = $(wildcard /usr/src/gcc-12/gcc-12*.tar.xz)
GCC_TESTS := $(CURDIR)/build/gcc-testsuite

# $(call unpack_from_gcc,DEPTH,PATTERNS): unpack parts of GCC's sources beside
# the target, without their first DEPTH folders.
define unpack_from_gcc
@test -n '$(GCC_SOURCE_ARCHIVE)' || { \
  echo "GCC's sources are missing: install gcc-12-source." >&2; exit 1; }
@mkdir -p $(@D)
$(call announce,TAR  $(GCC_SOURCE_ARCHIVE)) \
  tar -x -f $(GCC_SOURCE_ARCHIVE) -C $(@D) --strip-components=$1 --wildcards \
  $(2:%='gcc-*/%')
endef

.PHONY: check-outside
check-outside: $(PLUGIN) $(GCC_TESTS)/unpacked
	@python3 -B $(srcdir)/testsuite/outside/outside.py --gcc '$(GCC)' \
	  --plugin $(PLUGIN) --gcc-tests $(GCC_TESTS) --output $(BUILD)/outside \
	  --jobs $(JOBS) $(OUTSIDE_FLAGS)

# TSVC is made to repeat its loops 256 times rather than 10,000.  The checksums
# in its source then no longer apply, so it prints its own for comparison.
$(GCC_TESTS)/unpacked:
	$(call unpack_from_gcc,3,$(addprefix gcc/testsuite/,gcc.dg/vect \
	  gcc.dg/torture gcc.c-torture/execute gcc.target/aarch64/sve/var_stride_*))
	@sed -i -e 's/^#define iterations .*/#define iterations 256/' \
	  -e 's/result = vector_func.*;/& printf ("%a\\n", result); return;/' \
	  $(@D)/gcc.dg/vect/tsvc/tsvc.h
	@touch $@
