// The rules written a second time, plainly and sharing nothing with src, to check it against.

/** `values` are the numbers that the player writes. */
export function cageHolds({ operator, target }, values) {
  if (operator === 'hidden') {
    const operators = ['add', 'multiply', ...(values.length === 2 ? ['subtract', 'divide'] : [])];
    return operators.some((each) => cageHolds({ operator: each, target }, values));
  }
  const big = values.map(BigInt);
  const sum = (terms) => terms.reduce((a, b) => a + b, 0n);
  const product = (terms) => terms.reduce((a, b) => a * b, 1n);
  const others = (index) => big.filter((_, other) => other !== index);
  if (operator === 'multiply') return product(big) === target;
  if (operator === 'subtract') return big.some((lead, at) => lead - sum(others(at)) === target);
  if (operator === 'divide')
    return big.some(
      (lead, at) => product(others(at)) !== 0n && lead === target * product(others(at)),
    );
  return sum(big) === target;
}

/** Whether a full grid keeps every rule. */
export function keepsRules({ size, values, cages }, digits) {
  const lines = Array.from({ length: size }, (_, line) => [
    digits.filter((_, cell) => Math.floor(cell / size) === line),
    digits.filter((_, cell) => cell % size === line),
  ]).flat();
  return (
    digits.every((digit) => digit >= 1 && digit <= size) &&
    lines.every((line) => new Set(line).size === size) &&
    cages.every((cage) =>
      cageHolds(
        cage,
        cage.cells.map((cell) => values[digits[cell] - 1]),
      ),
    )
  );
}

/** Every solution, by trying each digit in each cell. For grids up to 5×5. */
export function allSolutions({ size, values, cages }, limit = Infinity) {
  const solutions = [];
  const digits = [];
  const clashes = (cell, digit) =>
    digits.some(
      (other, at) =>
        other === digit &&
        (at % size === cell % size || Math.floor(at / size) === Math.floor(cell / size)),
    );
  function fill(cell) {
    if (cell === size * size) return void solutions.push([...digits]);
    const closing = cages.find((cage) => Math.max(...cage.cells) === cell);
    for (let digit = 1; digit <= size && solutions.length < limit; digit++) {
      if (clashes(cell, digit)) continue;
      digits.push(digit);
      if (
        !closing ||
        cageHolds(
          closing,
          closing.cells.map((at) => values[digits[at] - 1]),
        )
      )
        fill(cell + 1);
      digits.pop();
    }
  }
  fill(0);
  return solutions;
}
