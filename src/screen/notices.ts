import { useEffect, useState } from 'preact/hooks';
import type { Refused, Status } from '../api/public.js';
import { t } from '../base/i18n.js';
import { useLatest } from './hooks.js';

export interface Notice {
  text: string;
  problem?: boolean;
  /** How long it stays, if not for as long as it takes to read slowly. */
  ms?: number;
  /** The notice is dismissed as soon as this returns false. */
  holds?(status: Status): boolean;
}

const CAUSES: Record<Refused['reason'], Pick<Notice, 'ms' | 'holds'>> = {
  busy: { holds: ({ presses }) => presses.waiting > 0 },
  'hourly-limit': {},
  'quiet-hours': { holds: ({ presses }) => presses.quiet },
  'no-maze-yet': { holds: ({ presses }) => presses.printing === 0 },
  'too-soon': { ms: 2500 },
};

export function refusal({ reason, phrase: cause }: Refused, { presses }: Pick<Status, 'presses'>): Notice {
  const noMoreLeft = (now: Status): boolean => now.presses.left !== null && now.presses.left <= (presses.left ?? 0);
  return {
    text: t(cause),
    problem: true,
    holds: reason === 'hourly-limit' ? noMoreLeft : undefined,
    ...CAUSES[reason],
  };
}

/** The one notice on show. It goes by itself. */
export function useNotice(status: Status | undefined): [Notice | null, (notice: Notice | null) => void] {
  const [notice, setNotice] = useState<Notice | null>(null);
  const latest = useLatest(notice);
  useEffect(() => {
    if (!notice) return;
    const timer = setTimeout(
      () => setNotice(null),
      notice.ms ?? 2500 + notice.text.length * (notice.problem ? 150 : 40),
    );
    return () => clearTimeout(timer);
  }, [notice]);
  useEffect(() => {
    if (status && latest.current?.holds?.(status) === false) setNotice(null);
  }, [status, latest]);
  return [notice, setNotice];
}
