# A program that gets the plugin from pkg-config.
# SPDX-License-Identifier: GPL-3.0-or-later

project('example', 'c', 'cpp')
executable('main', 'main.cc', 'kernel.c',
  dependencies: dependency('rangesplit'),
  c_args: '-fplugin-arg-rangesplit-unused-hint=error')
