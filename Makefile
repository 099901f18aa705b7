# Builds the plugin for the compiler named by GCC.
# SPDX-License-Identifier: GPL-3.0-or-later

GCC = gcc
CXXFLAGS = -O1
TARGET := $(shell $(GCC) -dumpmachine)
BUILD := build/$(TARGET)-$(shell $(GCC) -dumpfullversion)
PLUGIN := $(abspath $(BUILD)/rangesplit.so)
ARCH := $(or $(if $(filter x86_64-% i%86-%,$(TARGET)),x86),$(if $(filter aarch64%,$(TARGET)),aarch64),generic)

SOURCES := $(wildcard plugin/*.cc plugin/$(ARCH)/*.cc gimple-passes/*.cc gimple-passes/*/*.cc rtl-passes/*.cc)
OBJECTS := $(SOURCES:%.cc=$(BUILD)/%.o)
FLAGS := -std=gnu++17 -fPIC -fno-rtti -Wall -Wextra -Werror -I$(BUILD) -I. \
  -isystem $(shell $(GCC) -print-file-name=plugin)/include $(CXXFLAGS)

$(PLUGIN): $(OBJECTS)
	$(CXX) -shared $^ -lgmpxx -lgmp -o $@

$(BUILD)/precompiled.h.gch: plugin/gcc.h
	@mkdir -p $(@D)
	$(CXX) $(FLAGS) -x c++-header $< -o $@

$(BUILD)/%.o: %.cc $(BUILD)/precompiled.h.gch
	@mkdir -p $(@D)
	$(CXX) $(FLAGS) -include precompiled.h -MMD -MP -c $< -o $@

.PHONY: print-plugin
print-plugin:
	@echo $(PLUGIN)

-include $(OBJECTS:.o=.d)
