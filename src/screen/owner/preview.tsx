import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Preview } from '../../api/owner.js';
import type { PressRequest } from '../../api/public.js';
import { decimal, t } from '../../base/i18n.js';
import type { Table } from '../../base/tables.js';
import { NoAnswer } from '../no-answer.js';
import { Button } from '../parts/button.js';
import { ask } from './client.js';

const TYPING_MS = 300;
const RETRY_MS = 1000;

export interface Previewed {
  /** The latest preview that succeeded. */
  preview?: Preview;
  /** Why the newest preview failed. */
  error?: unknown;
  stale: boolean;
  another(): void;
}

/** Asks for one preview at a time, once the typing has paused. `saved` is what the draft lies over. */
export function usePreview(settings: Table, press: PressRequest | undefined, saved: unknown): Previewed {
  const [seed, setSeed] = useState(1);
  const [made, setMade] = useState<{ preview?: Preview; error?: unknown; of?: string }>({});
  const asking = useRef<Promise<unknown>>(Promise.resolve());
  // A batch's form gives its whole plan.
  const route = press?.batch ? 'owner/batch/preview' : 'owner/preview';
  const wanted = press && JSON.stringify(press.batch ?? { settings, press: { seed, ...press } });
  useEffect(() => {
    if (!wanted) return;
    let current = true;
    const make = async (): Promise<void> => {
      if (!current) return;
      const result = await ask<Preview>('POST', route, JSON.parse(wanted)).then(
        (preview) => ({ preview }),
        (error: unknown) => ({ error }),
      );
      if ('error' in result && result.error instanceof NoAnswer) timer = setTimeout(enqueue, RETRY_MS);
      else if (current) setMade(({ preview }) => ({ preview, ...result, of: wanted }));
    };
    const enqueue = (): void => {
      asking.current = asking.current.then(make);
    };
    let timer = setTimeout(enqueue, TYPING_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [wanted, saved]);
  const stale = made.of !== wanted;
  return { preview: made.preview, error: stale ? undefined : made.error, stale, another: () => setSeed(seed + 1) };
}

export function PreviewPane({ preview, error, stale, another, end }: Previewed & { end: 'top' | 'foot' }): JSX.Element {
  const roll = useRef<HTMLDivElement>(null);
  const scroll = (): void => roll.current?.scrollTo(0, end === 'top' ? 0 : roll.current.scrollHeight);
  useEffect(scroll, [end]);
  return (
    <section class="preview" aria-label={t('Preview')} aria-busy={stale}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it. */}
      <div ref={roll} class="roll" tabIndex={0}>
        {preview && (
          <img
            class={stale || error ? 'stale' : ''}
            src={preview.picture}
            onLoad={() => end === 'foot' && scroll()}
            alt={t('The receipt as it would print')}
          />
        )}
      </div>
      <div class="under">
        <small>
          {t('Preview')}
          <br />
          {preview && `${decimal(preview.mm / 10, 0)} cm`}
        </small>
        <Button icon="reset" label={t('Another preview')} bare onClick={another} />
      </div>
    </section>
  );
}
