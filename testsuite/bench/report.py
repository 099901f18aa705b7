"""Print result files: every kernel's ratios, then each group's by its target.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import argparse
from pathlib import Path
from statistics import geometric_mean

from goals import ALL, Goal, goals_for
from results import Results, Row, read
from table import print_table


def size_ratio(rows: list[Row], build: str, baseline: str) -> float:
    """The ratio of total code size, with each function counted once."""
    sizes = {row.symbol: row.size for row in rows}.values()
    return (sum(size[build] for size in sizes)
            / sum(size[baseline] for size in sizes))


def ratio_cells(rows: list[Row], builds: list[str]) -> list[str]:
    """The cells that follow the time, for one row or for the mean of some."""
    pairs = [(build, "stock") for build in builds if build != "stock"]
    if "hand" in builds:
        pairs.append(("plugin", "hand"))
    ratios = [geometric_mean(row.speedup(*pair) for row in rows)
              for pair in pairs]
    ratios.append(size_ratio(rows, "plugin", "stock"))
    return [f"{ratio:.2f}" for ratio in ratios]


def print_kernels(results: Results) -> None:
    builds = results.builds
    titles = ["stock ns", *builds[1:],
              *(["plugin/hand"] if "hand" in builds else []), "size"]
    for workload in dict.fromkeys(row.workload for row in results.select()):
        rows = results.select(workload=workload)
        print_table([
            [f"{results.suite}, {workload}", *titles],
            *([row.kernel, f"{row.time['stock']:.1f}",
               *ratio_cells([row], builds)] for row in rows),
            ["mean", "", *ratio_cells(rows, builds)]])


def goal_cells(goal: Goal, rows: list[Row]) -> list[str]:
    def speedup(row: Row) -> float:
        return row.speedup(goal.build, goal.baseline)

    slowest = min(rows, key=speedup)
    if goal.measure == "size":
        value = size_ratio(rows, goal.build, goal.baseline)
    elif goal.measure == "least":
        value = speedup(slowest)
    else:
        value = geometric_mean(map(speedup, rows))

    target = verdict = ""
    if goal.target is not None:
        shown = round(value, 2)
        if goal.measure == "size":
            target, met = f"<= {goal.target:.2f}", shown <= goal.target
        else:
            target, met = f">= {goal.target:.2f}", shown >= goal.target
        verdict = "met" if met else "MISSED"

    ratio = [f"{goal.build}/{goal.baseline}", f"{value:.2f}", target, verdict]
    if goal.measure == "size":
        return [goal.title, "code size", *ratio, ""]
    return [goal.title, "any" if goal.workload == ALL else goal.workload,
            *ratio, f"{slowest.kernel} {speedup(slowest):.2f}"]


def print_goals(results: Results) -> None:
    lines = [[f"{results.suite}, {results.compiler} -{results.level}",
              "workload", "ratio", "value", "target", "", "slowest kernel"]]
    for goal in goals_for(results):
        if rows := results.select(goal.kernels, goal.workload):
            lines.append(goal_cells(goal, rows))
    print_table(lines, left=(0, 1, 2, 5, 6))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    files = parser.parse_args().files
    suites = [results for results in map(read, files) if results]
    if not suites:
        raise SystemExit("no kernel matches KERNELS")

    print("\nSpeed-ups over stock GCC, and the plugin's code size over "
          "stock's.  Means are geometric.\n")
    for results in suites:
        print_kernels(results)
    if files[0].stem.endswith("-selection"):
        print("These groups hold the selected kernels only.\n")
    for results in suites:
        print_goals(results)
    print(f"The results are in {files[0].parent}.")


if __name__ == "__main__":
    main()
