import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useLatest } from '../hooks.js';
import { Button } from './button.js';
import { Icon } from './icon.js';

export interface Notice {
  text: string;
  problem?: boolean;
}

export function Toast({ notice, dismiss }: { notice: Notice | null; dismiss(): void }): JSX.Element | null {
  const latest = useLatest(dismiss);
  useEffect(() => {
    // Long enough to read it slowly.
    const timer = notice
      ? setTimeout(() => latest.current(), 2500 + notice.text.length * (notice.problem ? 150 : 20))
      : undefined;
    return () => clearTimeout(timer);
  }, [notice, latest]);
  return (
    notice && (
      <div class={`toast ${notice.problem ? 'problem' : ''}`} role={notice.problem ? 'alert' : 'status'}>
        <Icon name={notice.problem ? 'alert' : 'print'} />
        <p>{notice.text}</p>
        <Button icon="close" label="Dismiss" bare onClick={dismiss} />
      </div>
    )
  );
}
