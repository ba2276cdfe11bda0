import type { JSX } from 'preact';
import type { Diagnostic } from '../../src/core/language/diagnostic';

interface FaultsProps {
  readonly faults: readonly Diagnostic[];
  readonly onJump: (fault: Diagnostic) => void;
}

export function Faults({ faults, onJump }: FaultsProps): JSX.Element {
  return (
    <ul class="faults">
      {faults.map((fault) => (
        <li>
          <button type="button" class="link" onClick={() => onJump(fault)}>
            Line {fault.span.line + 1}
          </button>{' '}
          {fault.message}
        </li>
      ))}
    </ul>
  );
}
