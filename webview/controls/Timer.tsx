import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { formatTime } from '../../src/core/game/time';
import type { GameSnapshot } from '../../src/core/game/view';
import { run } from '../host';
import { Button } from './Button';

const TICK_MS = 250;

/** The host keeps the time; this counts on from its last word. */
export function Timer({ game: { clock, elapsedMs } }: { game: GameSnapshot }): JSX.Element {
  const heardAt = useMemo(() => performance.now(), [clock, elapsedMs]);
  const [now, setNow] = useState(0);
  useEffect(() => {
    const ticker =
      clock === 'running'
        ? window.setInterval(() => setNow(performance.now()), TICK_MS)
        : undefined;
    return () => window.clearInterval(ticker);
  }, [clock]);
  const time = formatTime(elapsedMs + Math.max(0, now - heardAt));
  if (clock === 'stopped')
    return (
      <span class="timer" role="timer">
        {time}
      </span>
    );
  const verb = clock === 'paused' ? 'Resume' : 'Pause';
  return (
    <Button
      class="quiet timer"
      icon={clock === 'paused' ? 'play' : 'debug-pause'}
      tip={`${verb} (P)`}
      onPress={() => run('pause')}
    >
      <span class="unseen">{verb} at </span>
      {time}
    </Button>
  );
}
