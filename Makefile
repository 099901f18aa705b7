# Builds, tests and installs the plugin for the compiler named by GCC.
# `make help` lists the targets.
# SPDX-License-Identifier: GPL-3.0-or-later

srcdir := $(patsubst %/,%,$(dir $(realpath $(firstword $(MAKEFILE_LIST)))))

# GCC loads the plugin; CXX, a compiler for this machine, builds it.
GCC = gcc
CXXFLAGS = -Os
WERROR = -Werror
# Like GCC itself, the plugin holds its own copy of the little that it uses of
# the C++ runtime.  The shared one would add 4% to the compiler's memory.
RUNTIME_FLAGS = -static-libstdc++ -static-libgcc \
  -Wl,--exclude-libs,ALL,--gc-sections
JOBS := $(shell nproc)

# What ./configure found, if it was run.
-include config.mk

ifneq ($(filter setup,$(MAKECMDGOALS)),)

# The rest of this file asks the compiler, which setup may be about to install,
# so the other goals are left to a second make.
LATER_GOALS := $(filter-out setup,$(MAKECMDGOALS))
.PHONY: setup $(LATER_GOALS)
.NOTPARALLEL:
setup:
	@bash $(srcdir)/plugin/install/setup.sh '$(GCC)' $(LATER_GOALS)
$(LATER_GOALS): setup
	@$(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS)) $@

else

# Use every core, unless there are several goals to take in order.
ifeq ($(MAKELEVEL)$(word 2,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(JOBS)
endif
MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:

TARGET := $(shell $(GCC) -dumpmachine)
ifeq ($(TARGET),)
$(error cannot run the compiler '$(GCC)'; `make setup GCC=$(GCC)` installs it)
endif
GXX := $(shell echo '$(GCC)' | sed -E 's,gcc([^/]*)$$,g++\1,')
GCC_VERSION := $(shell $(GCC) -dumpfullversion)
GCC_PLUGIN_DIR := $(abspath $(shell $(GCC) -print-file-name=plugin))
GCC_HEADERS := $(GCC_PLUGIN_DIR)/include
ARCH := $(strip $(if $(filter x86_64-% i%86-%,$(TARGET)),x86, \
  $(if $(filter aarch64%,$(TARGET)),aarch64,generic)))

# Two compilers of one version and target, or one before and after an upgrade,
# differ in where their headers are or in what these say of the configuration.
FINGERPRINT := $(shell echo $(realpath $(GCC_HEADERS)) \
  | cat - $(wildcard $(GCC_HEADERS)/plugin-version.h) | sha1sum | cut -c 1-6)
BUILD := $(CURDIR)/build/$(TARGET)-$(GCC_VERSION)-$(FINGERPRINT)$(if $(CHECKED),-checked)
PLUGIN := $(BUILD)/rangesplit.so

SOURCES := $(patsubst $(srcdir)/%,%,$(wildcard $(addprefix $(srcdir)/, \
  plugin/*.cc plugin/$(ARCH)/*.cc $(if $(CHECKED),plugin/checked/*.cc) \
  gimple-passes/*/*.cc rtl-passes/*.cc)))
PRELUDE := $(if $(CHECKED),plugin/checked/prelude.h,plugin/gcc.h)
OBJECTS := $(SOURCES:%.cc=$(BUILD)/%.o)
PLUGIN_FLAGS = -std=gnu++17 -fPIC -fno-rtti -fvisibility=hidden \
  -fvisibility-inlines-hidden -Wall -Wextra $(WERROR) \
  -I$(srcdir) -isystem $(GCC_HEADERS) $(CPPFLAGS)
PLUGIN_COMPILE = $(CXX) $(PLUGIN_FLAGS) $(CXXFLAGS) -MMD -MP

# Commands are shown in full under V=1.
announce = $(if $(V),,@echo '  $1';)

.PHONY: all print-plugin check check-all check-load lint clean distclean help
all: $(PLUGIN)

$(PLUGIN): $(OBJECTS) $(BUILD)/link-command
	$(call announce,LINK $@) \
	  $(CXX) -shared $(RUNTIME_FLAGS) $(LDFLAGS) $(OBJECTS) -lgmp -ldl -o $@

$(OBJECTS): $(BUILD)/%.o: $(srcdir)/%.cc $(BUILD)/precompiled.h.gch
	@mkdir -p $(@D)
	$(call announce,CXX  $*.cc) \
	  $(PLUGIN_COMPILE) -include $(BUILD)/precompiled.h -c $< -o $@

$(BUILD)/precompiled.h.gch: $(srcdir)/$(PRELUDE) $(BUILD)/compile-command
	@test -f $(GCC_HEADERS)/gcc-plugin.h || { \
	  echo "The plugin headers of $(GCC) are missing." \
	    "\`make setup GCC=$(GCC)\` installs them." >&2; exit 1; }
	@echo '#include "$(PRELUDE)"' > $(BUILD)/precompiled.h
	$(call announce,PCH  $(PRELUDE)) \
	  $(PLUGIN_COMPILE) -x c++-header $(BUILD)/precompiled.h -o $@

# These files change, and so cause a rebuild, when the flags or the list of
# sources do.
record = mkdir -p $(@D); echo '$1' | cmp -s - $@ || echo '$1' > $@
.PHONY: always
$(BUILD)/compile-command: always
	@$(call record,$(CXX) $(filter-out $(WERROR),$(PLUGIN_FLAGS)) $(CXXFLAGS))
$(BUILD)/link-command: always
	@$(call record,$(RUNTIME_FLAGS) $(LDFLAGS) $(SOURCES))

print-plugin:
	@echo $(PLUGIN)

check: all
	@srcdir='$(srcdir)' GCC='$(GCC)' GXX='$(GXX)' TARGET='$(TARGET)' \
	  PLUGIN='$(PLUGIN)' BUILD='$(BUILD)' JOBS='$(JOBS)' TESTS='$(TESTS)' \
	  bash $(srcdir)/testsuite/lib/run-suite.sh $(RUNTESTFLAGS)

check-all:
	@MAKE='$(MAKE)' bash $(srcdir)/.ci/check-all.sh $(COMPILERS)

lint:
	@srcdir='$(srcdir)' BUILD='$(BUILD)' GCC_HEADERS='$(GCC_HEADERS)' \
	  JOBS='$(JOBS)' bash $(srcdir)/.ci/lint.sh $(FILES)

# Compiles one hinted loop: the test for a target whose programs cannot be run.
check-load: $(PLUGIN)
	@$(GCC) -fplugin=$(PLUGIN) -fchecking=2 -O2 -I$(srcdir)/plugin/include \
	  -fopt-info-loop-optimized -S $(srcdir)/testsuite/install/project/kernel.c \
	  -o /dev/null 2>&1 | grep 'optimized: rangesplit: '
	@echo '1 passed, 0 failed'

help:
	@printf '%s\n' 'Add GCC=COMPILER to any of these; the default is gcc.' \
	  '  make                     build the plugin' \
	  '  make setup GOAL...       first install the packages that the goals need' \
	  '  make -s print-plugin     print its path' \
	  '  make demo, bench, fuzz   show it at work, time it, look for faults' \
	  '  make check               run the suite (TESTS=PATTERN selects)' \
	  '  make check CHECKED=1     the same with every access to a tree checked' \
	  '  make check-all           the same for each compiler on PATH, or COMPILERS' \
	  '  make check-forms         run every admitted form of vector loop' \
	  '  make prove               have Z3 check the emitted bounds and guards' \
	  '  make check-sameness      see that code changes only where a remark says so' \
	  '  make check-outside       run GCC and csmith test programs under stress' \
	  '  make bench-programs      compare whole programs with and without it' \
	  '  make lint                check formatting and lint (FILES=... selects)' \
	  '  make install, uninstall  with DESTDIR and prefix' \
	  '  make dist, deb           make a tarball, or Debian packages' \
	  '  make clean, distclean    remove all builds, and what configure wrote'

clean:
	rm -rf build

distclean: clean
	rm -rf config.mk config.log config.status autom4te.cache

-include $(OBJECTS:.o=.d) $(BUILD)/precompiled.h.d
include $(srcdir)/plugin/install/rules.mk
include $(wildcard $(srcdir)/testsuite/*/rules.mk)

endif
