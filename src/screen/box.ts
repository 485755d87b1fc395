import { useEffect, useState } from 'preact/hooks';
import type { Events, ModuleListing, PressRequest, ReceiptRecord, Status } from '../server/api.js';
import { currentToken } from './address.js';

export interface BoxState {
  /** `none` is a static site, with no daemon behind it. */
  link: 'looking' | 'none' | 'up' | 'down';
  status?: Status;
  modules: ModuleListing[];
  receipts: ReceiptRecord[];
}

const RECENT = 8;
const RETRY_MS = 1000;
/** The daemon says something every 15 seconds. */
const SILENCE_MS = 40_000;

/** The daemon's state, kept fresh. It reconnects by itself. */
export function useBox(onPress: (press: Events['press']) => void): BoxState {
  const [box, setBox] = useState<BoxState>({ link: 'looking', modules: [], receipts: [] });
  useEffect(() => {
    let stream: EventSource | undefined;
    let timer: number | undefined;
    let seen = false;
    const retry = (): void => {
      stream?.close();
      clearTimeout(timer);
      setBox((old) => ({ ...old, link: seen ? 'down' : 'none' }));
      timer = window.setTimeout(connect, seen ? RETRY_MS : SILENCE_MS);
    };
    const on = <Name extends keyof Events>(name: Name, handle: (data: Events[Name]) => void): void =>
      stream?.addEventListener(name, (event) => {
        clearTimeout(timer);
        timer = window.setTimeout(retry, SILENCE_MS);
        handle(JSON.parse(event.data));
      });
    const merge = (older: ReceiptRecord[], newer: ReceiptRecord[]): ReceiptRecord[] =>
      [
        ...newer.filter(({ id }) => !older.some((each) => each.id === id)),
        ...older.map((each) => newer.find(({ id }) => id === each.id) ?? each),
      ].slice(0, RECENT);

    async function connect(): Promise<void> {
      const response = await fetch('api/status').catch(() => null);
      if (!response?.ok || !response.headers.get('Content-Type')?.includes('json')) {
        if (response && !seen) setBox((old) => ({ ...old, link: 'none' }));
        else retry();
        return;
      }
      seen = true;
      let since: ReceiptRecord[] = [];
      stream = new EventSource('api/events');
      stream.onerror = retry;
      stream.onopen = (): void =>
        void fetch(`api/receipts?limit=${RECENT}`)
          .then((answer) => answer.json())
          .then((list) => setBox((old) => ({ ...old, receipts: merge(list, since) })), retry);
      let revision: number | undefined;
      on('status', (status) => {
        setBox((old) => ({ ...old, link: 'up', status }));
        if (status.revision === revision) return;
        revision = status.revision;
        fetch('api/modules')
          .then((answer) => answer.json())
          .then((modules) => setBox((old) => ({ ...old, modules })), retry);
      });
      on('press', onPress);
      on('receipt', (receipt) => {
        since = merge(since, [receipt]);
        setBox((old) => ({ ...old, receipts: merge(old.receipts, [receipt]) }));
      });
    }
    void connect();
    return () => {
      stream?.close();
      clearTimeout(timer);
    };
  }, [onPress]);
  return box;
}

/** False if the box wants its token. A refusal reaches every screen as an event, so it is no error here. */
export async function sendPress(request: PressRequest): Promise<boolean> {
  const token = currentToken();
  const headers = { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch('api/press', { method: 'POST', headers, body: JSON.stringify(request) }).catch(() => {
    throw new Error('The box is not answering. Try again in a moment.');
  });
  if (!response.ok && response.status !== 429 && response.status !== 401)
    throw new Error((await response.json()).message);
  return response.status !== 401;
}
