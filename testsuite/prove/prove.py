"""Have Z3 check the bounds, guards and overlap tests that the plugin emits.

SPDX-License-Identifier: GPL-3.0-or-later
"""

import argparse
import os
import shutil
import sys
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import corpus
from corpus import Record
from mutants import mutants_of
from obligations import Obligation, obligations_of
from solver import Method
from terms import TRUE
from verdicts import PROVED, Verdict, decide, decide_all, mentions, text_of

OVERLAP_TESTS = ["known distance", "safe distance", "step bound", "apart or trailing",
                 "same element or separate columns", "ranges apart", "whole nest", "last vector"]
# Each kind must be proved somewhere, except that a stream is mostly true as it
# stands.  Each formula must be caught when it is wrong.
BOUNDED = ["modular distance", "cursor", "remainder", "mask", "cell", "window", "lane mask"]
KINDS = ["fact", *BOUNDED, "counter", "count", "way back", "search limit", "stream",
         *OVERLAP_TESTS]
FORMULAS = ["start", "end", "end by distance", "guard", "counter", "way back", "search limit",
            "start: window", *(f"end: {kind}" for kind in BOUNDED), *OVERLAP_TESTS]
# A model that has gone blind must not pass.
LEAST, LEAST_QUICK = 1000, 40


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--gcc", required=True)
    parser.add_argument("--recorder", type=Path, required=True,
                        help="the build of the plugin that writes records")
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--quick", action="store_true", help="only kinds.c")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--loops", type=int, default=200, help="how many to generate")
    parser.add_argument("--records", type=Path, nargs="+",
                        help="files of records to check, in place of compiling")
    parser.add_argument("--bits-first", action="store_true",
                        help="try bit-vectors of full width before integers")
    parser.add_argument("--mutants", type=int, default=3,
                        help="how many of each formula to catch")
    return parser.parse_args()


def gather(options: argparse.Namespace, pool: ThreadPoolExecutor) -> list[Record]:
    options.output.mkdir(parents=True, exist_ok=True)
    files = options.records
    if not files:
        sources = corpus.own_sources()
        if not options.quick:
            sources += corpus.suite_sources()
            sources += corpus.fuzz_sources(options.output, options.seed, options.loops)
        files = pool.map(partial(corpus.record, options.gcc, options.recorder.resolve(),
                                 options.output), sources)
    return [each for path in files for each in corpus.read_records(path)]


def kind_of(obligation: Obligation) -> str:
    moves = obligation.kind == "fact" and mentions(obligation, "cursor")
    return "cursor" if moves else obligation.kind


class Run:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.verdicts: dict[str, Verdict] = {}
        self.table: dict[str, Counter[Verdict]] = defaultdict(Counter)
        self.planted: Counter[str] = Counter()
        self.caught: Counter[str] = Counter()
        self.failures: list[str] = []
        # Records, with the subjects in them that are proved.
        self.sound: list[tuple[Record, dict[tuple[str, str], str]]] = []

    def prove(self, records: list[Record], pool: ThreadPoolExecutor) -> None:
        """Decide each obligation once, unless it is true as it stands."""
        stated = [(record, [(text_of(each) if each.claim is not TRUE else "", each)
                            for each in obligations_of(record)]) for record in records]
        seen = {""}
        tasks: list[tuple[Record, dict[str, Obligation]]] = []
        for record, own in stated:
            tasks.append((record, {text: each for text, each in own if text not in seen}))
            seen.update(tasks[-1][1])
        methods = [Method.INTEGERS, Method.BITS, Method.NARROW]
        if self.options.bits_first:
            methods = [Method.BITS, Method.INTEGERS, Method.NARROW]
        answers = pool.map(lambda task: decide_all(task[0], task[1].values(), methods), tasks)
        with (self.options.output / "verdicts.txt").open("w", encoding="utf-8", buffering=1) as log:
            for (record, new), verdicts in zip(tasks, answers):
                for (text, each), verdict in zip(new.items(), verdicts):
                    self.verdicts[text] = verdict
                    self.table[kind_of(each)][verdict] += 1
                    line = f"{verdict.value}: {record['place']}: {each.kind}, {each.subject}"
                    print(line, file=log)
                    if verdict is Verdict.REFUTED:
                        self.failures.append(line)
        self.sound = [(record, {(each.kind, each.subject): kind_of(each) for text, each in own
                                if not text or self.verdicts[text] in PROVED})
                      for record, own in stated]

    def _plant(self, name: str, mutant: Record, subjects: set[tuple[str, str]]) -> None:
        """A mutant is caught if one of SUBJECTS, which were proved, is now refuted."""
        wanted = self.options.mutants
        if not subjects or self.caught[name] >= wanted or self.planted[name] >= 4 + 2 * wanted:
            return
        self.planted[name] += 1
        self.caught[name] += any(
            (each.kind, each.subject) in subjects and each.claim is not TRUE
            and text_of(each) not in self.verdicts
            and decide(mutant, each, [Method.INTEGERS, Method.NARROW]) is Verdict.REFUTED
            for each in obligations_of(mutant))

    def plant(self) -> None:
        for record, proved in self.sound:
            for formula, mutant in mutants_of(record):
                self._plant(formula, mutant, {*proved})
                for kind in dict.fromkeys(proved.values()):
                    name = f"{formula.removesuffix(' by distance')}: {kind}"
                    if name in FORMULAS:
                        self._plant(name, mutant, {key for key in proved if proved[key] == kind})

    def report(self) -> int:
        """Print the tables, and return the number of failures."""
        total = sum(self.table.values(), Counter[Verdict]())
        print(f"{'obligations':34}" + "".join(f"{each.value:>12}" for each in Verdict))
        for kind, row in [*((kind, self.table[kind]) for kind in KINDS), ("all", total)]:
            print(f"{kind:34}" + "".join(f"{row[each]:12}" for each in Verdict))
            if kind != "stream" and not any(row[each] for each in PROVED):
                self.failures.append(f"nothing is proved of the kind '{kind}'")
        print(f"\n{'off-by-one in':34}{'planted':>12}{'caught':>12}")
        for name in FORMULAS:
            print(f"{name:34}{self.planted[name]:12}{self.caught[name]:12}")
            if not self.caught[name]:
                self.failures.append(f"no mutant of '{name}' is caught")
        passed = sum(total[each] for each in PROVED)
        if passed < (least := LEAST_QUICK if self.options.quick else LEAST):
            self.failures.append(f"fewer than {least} obligations are proved")
        print(f"\n{len(self.sound)} records, {sum(os.times()[:4]):.0f} CPU-seconds")
        for failure in self.failures:
            print(f"FAIL: {failure}")
        print(f"{passed} passed, {len(self.failures)} failed")
        return len(self.failures)


def main() -> None:
    options = parse_arguments()
    if not shutil.which("z3"):
        sys.exit("prove: z3 is missing; `make setup prove` installs it")
    sys.setrecursionlimit(10_000)
    run = Run(options)
    with ThreadPoolExecutor(options.jobs) as pool:
        run.prove(gather(options, pool), pool)
    run.plant()
    sys.exit(1 if run.report() else 0)


if __name__ == "__main__":
    main()
