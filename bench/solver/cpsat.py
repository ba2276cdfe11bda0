"""Answers puzzles with OR-Tools CP-SAT on one worker: JSON on stdin, JSON on stdout.

The time is the solver's own, on the processor. Building the model in Python is not counted.
"""

import json
import sys
import time

from ortools.sat.python import cp_model

PRIMES = (2, 3, 5, 7)


def exponent(number, prime):
    count = 0
    while number > 0 and number % prime == 0:
        number //= prime
        count += 1
    return count


def is_product_of_digits(number):
    for prime in PRIMES:
        number //= prime ** exponent(number, prime)
    return number == 1


def build(size, cages):
    model = cp_model.CpModel()
    digits = range(1, size + 1)
    holds = [{digit: model.NewBoolVar("") for digit in digits} for _ in range(size * size)]
    values = [model.NewIntVar(1, size, "") for _ in holds]
    for value, cell in zip(values, holds):
        model.AddMapDomain(value, list(cell.values()), 1)
        model.AddExactlyOne(cell.values())

    def power(cell, prime):
        return sum(exponent(digit, prime) * holds[cell][digit] for digit in digits)

    rows = [range(row * size, (row + 1) * size) for row in range(size)]
    for line in rows + list(zip(*rows)):
        for digit in digits:
            model.AddExactlyOne(holds[cell][digit] for cell in line)
        # Implied, but without it CP-SAT cannot refute a near miss.
        model.Add(sum(values[cell] for cell in line) == sum(digits))

    for cage in cages:
        cells, operator, target = cage["cells"], cage["operator"], int(cage["target"])
        if operator in ("multiply", "divide") and not is_product_of_digits(target):
            model.AddBoolOr([])
        elif operator in ("given", "add"):
            model.Add(sum(values[cell] for cell in cells) == target)
        elif operator == "multiply":
            for prime in PRIMES:
                model.Add(sum(power(cell, prime) for cell in cells) == exponent(target, prime))
        elif operator == "subtract":
            lead = model.NewIntVar(1, size, "")
            model.AddMaxEquality(lead, [values[cell] for cell in cells])
            model.Add(2 * lead - sum(values[cell] for cell in cells) == target)
        else:
            leads = [model.NewBoolVar("") for _ in cells]
            model.AddBoolOr(leads)
            for lead, chosen in zip(cells, leads):
                for prime in PRIMES:
                    others = sum(power(cell, prime) for cell in cells if cell != lead)
                    wanted = exponent(target, prime)
                    model.Add(power(lead, prime) - others == wanted).OnlyEnforceIf(chosen)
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


def answer(puzzle, linearization, seconds):
    model, values = build(puzzle["size"], puzzle["cages"])
    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = 1
    solver.parameters.linearization_level = linearization
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.enumerate_all_solutions = True
    collector = FirstTwo(values)
    start = time.process_time()
    status = solver.Solve(model, collector)
    elapsed = time.process_time() - start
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
