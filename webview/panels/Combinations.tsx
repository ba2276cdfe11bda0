import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { digitsOpenTo } from '../../src/core/game/action';
import { excerpt } from '../../src/core/language/diagnostic';
import { combinationsOf, mayFit } from '../../src/core/puzzle/combinations';
import { only } from '../../src/core/puzzle/digitSet';
import { labelOf, type Cage } from '../../src/core/puzzle/puzzle';
import { board, size } from '../state/snapshot';

const MOST_LISTED = 40;

/** The digit sets that reach the cage's target, less those that the entered digits rule out. */
export function Combinations({ cage }: { cage: Cage }): JSX.Element {
  const { found, complete } = useMemo(() => combinationsOf(cage, size.value, MOST_LISTED), [cage]);
  const allowed = board.value.digits.map((digit, cell) =>
    digit > 0 ? only(digit) : cage.cells.includes(cell) ? digitsOpenTo(board.value, cell) : 0,
  );
  return (
    <section class="combinations" aria-label="Digit sets">
      <h2>{excerpt(labelOf(cage))}</h2>
      {complete ? (
        <ul>
          {found.map((digits) => (
            <li>
              {mayFit(cage, size.value, digits, allowed) ? (
                digits.join(' ')
              ) : (
                <s>
                  {digits.join(' ')}
                  <span class="unseen">, ruled out</span>
                </s>
              )}
            </li>
          ))}
        </ul>
      ) : (
        <p>Too many digit sets to list.</p>
      )}
    </section>
  );
}
