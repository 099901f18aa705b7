#!/bin/sh
# Prints the version that plugin/version.h defines.
# SPDX-License-Identifier: GPL-3.0-or-later

sed -n 's/^#define RANGESPLIT_VERSION "\(.*\)"$/\1/p' "$(dirname "$0")/../version.h"
