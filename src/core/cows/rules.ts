// Digits are counted from the right, from 1. These rules use arithmetic alone.

export const SMALLEST = 1000;
export const LARGEST = 9999;

export function numDigits(number: number): number {
  let count = 1;
  for (let rest = Math.abs(number); rest >= 10; rest = Math.floor(rest / 10)) count++;
  return count;
}

/** The digit at a position, or −1 if there is none. */
export function getDigit(number: number, position: number): number {
  if (position < 1 || position > numDigits(number)) return -1;
  let rest = Math.abs(number);
  for (let passed = 1; passed < position; passed++) rest = Math.floor(rest / 10);
  return rest % 10;
}

export function hasDistinctDigits(number: number): boolean {
  for (let position = 2; getDigit(number, position) !== -1; position++) {
    for (let earlier = 1; earlier < position; earlier++) {
      if (getDigit(number, earlier) === getDigit(number, position)) return false;
    }
  }
  return true;
}

/** The digit's position; −2 if the number repeats any digit, −1 if it lacks this one. */
export function indexOf(number: number, digit: number): number {
  if (!hasDistinctDigits(number)) return -2;
  for (let position = 1; position <= numDigits(number); position++) {
    if (getDigit(number, position) === digit) return position;
  }
  return -1;
}

/** How many digits of `guess` stand elsewhere in `secret`. */
export function getCows(secret: number, guess: number): number {
  let cows = 0;
  for (let position = 1; position <= numDigits(guess); position++) {
    const found = indexOf(secret, getDigit(guess, position));
    if (found > 0 && found !== position) cows++;
  }
  return cows;
}

/** How many digits of `guess` stand in the same place in `secret`. */
export function getBulls(secret: number, guess: number): number {
  let bulls = 0;
  for (let position = 1; position <= numDigits(guess); position++) {
    if (indexOf(secret, getDigit(guess, position)) === position) bulls++;
  }
  return bulls;
}

/** Drawing again until the digits are distinct keeps every secret equally likely. */
// eslint-disable-next-line no-restricted-properties -- a secret is the one thing that must not repeat
export function generateSecretNumber(random: () => number = Math.random): number {
  for (;;) {
    const number = SMALLEST + Math.floor(random() * (LARGEST - SMALLEST + 1));
    if (hasDistinctDigits(number)) return number;
  }
}
