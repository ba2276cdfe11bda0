"""Answers puzzles with OR-Tools CP-SAT on one worker: JSON on stdin, JSON on stdout.

The time is the solver's own, on the processor. Building the model in Python is not counted.
"""

import json
import sys
import threading
import time

from ortools.sat.python import cp_model

OPERATORS = ("add", "multiply", "subtract", "divide")


def exponent(number, prime):
    count = 0
    while number > 0 and number % prime == 0:
        number //= prime
        count += 1
    return count


def primes_of(digits):
    primes = (n for n in range(2, max(digits) + 1) if all(n % factor for factor in range(2, n)))
    return [prime for prime in primes if any(exponent(digit, prime) for digit in digits)]


def is_product_of(primes, number):
    for prime in primes:
        number //= prime ** exponent(number, prime)
    return number == 1


def build(digits, cages):
    model = cp_model.CpModel()
    size, primes = len(digits), primes_of(digits)
    holds = [{digit: model.NewBoolVar("") for digit in digits} for _ in range(size * size)]
    values = [model.NewIntVarFromDomain(cp_model.Domain.FromValues(digits), "") for _ in holds]
    for value, cell in zip(values, holds):
        for digit, is_held in cell.items():
            model.Add(value == digit).OnlyEnforceIf(is_held)
            model.Add(value != digit).OnlyEnforceIf(is_held.Not())
        model.AddExactlyOne(cell.values())

    rows = [range(row * size, (row + 1) * size) for row in range(size)]
    for line in rows + list(zip(*rows)):
        for digit in digits:
            model.AddExactlyOne(holds[cell][digit] for cell in line)
        # Implied, but without it CP-SAT cannot refute a near miss.
        model.Add(sum(values[cell] for cell in line) == sum(digits))

    def power(cells, prime):
        return sum(exponent(digit, prime) * holds[cell][digit] for cell in cells for digit in digits)

    def ways(operator, target, cells):
        """The ways to reach a target by one operator, each as a list of (expression, total)."""
        total = sum(values[cell] for cell in cells)
        zeros = [holds[cell][0] for cell in cells if 0 in digits]
        if operator in ("given", "add"):
            return [[(total, target)]] if target <= len(cells) * digits[-1] else []
        if operator == "subtract":
            lead = model.NewIntVar(digits[0], digits[-1], "")
            model.AddMaxEquality(lead, [values[cell] for cell in cells])
            return [[(2 * lead - total, target)]] if target <= digits[-1] else []
        if target == 0:
            counts = range(1, len(zeros) + 1) if operator == "multiply" else [1]
            return [[(sum(zeros), count)] for count in counts]
        if not is_product_of(primes, target):
            return []
        # A product counts every cell's primes. A quotient takes the others' from the leading cell's.
        splits = [(cells, [])]
        if operator == "divide":
            splits = [([lead], [cell for cell in cells if cell != lead]) for lead in cells]
        return [
            [(sum(zeros), 0)]
            + [(power(over, p) - power(under, p), exponent(target, p)) for p in primes]
            for over, under in splits
        ]

    for cage in cages:
        cells, sign, target = cage["cells"], cage["operator"], int(cage["target"])
        hidden = OPERATORS if len(cells) == 2 else OPERATORS[:2]
        operators = hidden if sign == "hidden" else [sign]
        options = [way for operator in operators for way in ways(operator, target, cells)]
        if len(options) == 1:
            for expression, total in options[0]:
                model.Add(expression == total)
            continue
        choices = [model.NewBoolVar("") for _ in options]
        model.AddExactlyOne(choices)
        for way, chosen in zip(options, choices):
            for expression, total in way:
                model.Add(expression == total).OnlyEnforceIf(chosen)
    return model, values


class FirstTwo(cp_model.CpSolverSolutionCallback):
    def __init__(self, values):
        super().__init__()
        self.values = values
        self.found = set()

    def on_solution_callback(self):
        self.found.add(tuple(self.Value(value) for value in self.values))
        if len(self.found) == 2:
            self.StopSearch()


def stop_at(deadline, collector, finished):
    """CP-SAT's own limit is on the clock, which would give it less time on a busy machine."""
    while not finished.wait(0.05):
        if time.process_time() >= deadline:
            collector.StopSearch()


def answer(puzzle, linearization, seconds):
    model, values = build(puzzle["values"], puzzle["cages"])
    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = 1
    solver.parameters.linearization_level = linearization
    solver.parameters.enumerate_all_solutions = True
    collector = FirstTwo(values)
    finished = threading.Event()
    start = time.process_time()
    threading.Thread(target=stop_at, args=(start + seconds, collector, finished)).start()
    status = solver.Solve(model, collector)
    elapsed = time.process_time() - start
    finished.set()
    count = len(collector.found)
    settled = count == 2 or status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return {
        "solutions": ("none", "unique", "multiple")[count] if settled else "unknown",
        "milliseconds": 1000 * elapsed,
        "nodes": solver.NumBranches(),
    }


request = json.load(sys.stdin)
json.dump(
    [answer(puzzle, request["linearization"], request["seconds"]) for puzzle in request["puzzles"]],
    sys.stdout,
)
