import confetti from 'canvas-confetti';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

export function prefersStillness(): boolean {
  return (
    document.body.classList.contains('vscode-reduce-motion') ||
    matchMedia('(prefers-reduced-motion: reduce)').matches
  );
}

export function Confetti(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return undefined;
    // The content security policy allows no worker.
    const fire = confetti.create(canvas.current, { resize: true, useWorker: false });
    const burst = {
      particleCount: 90,
      spread: 65,
      startVelocity: 30 + innerHeight / 25,
      ticks: 140,
    };
    void fire({ ...burst, angle: 60, origin: { x: 0, y: 0.95 } });
    void fire({ ...burst, angle: 120, origin: { x: 1, y: 0.95 } });
    return fire.reset;
  }, []);
  return <canvas ref={canvas} class="confetti" aria-hidden="true" />;
}
