import { recall, remember } from './storage.js';

const VIEWS = ['home', 'play', 'solvers', 'mice', 'owner'] as const;
export type View = (typeof VIEWS)[number];

export function showsMaze(view: View): view is Exclude<View, 'home' | 'owner'> {
  return view !== 'home' && view !== 'owner';
}

/** `link` says which maze: a code, or `built-in:`, `owner:`, `receipt:`, `kept:` or `run:` and a name. */
export interface Address {
  view: View;
  link?: string;
  editing?: boolean;
  /** The section of the owner's page. */
  section?: string;
}

const query = new URLSearchParams(location.search);
export const IS_KIOSK: boolean = query.has('kiosk');

const given = query.get('token');
if (given) {
  remember('mazebox.token', given);
  query.delete('token');
  history.replaceState(null, '', `${location.pathname}${query.size > 0 ? `?${query}` : ''}${location.hash}`);
}
let token = given ?? recall('mazebox.token');

export function currentToken(): string | null {
  return token;
}

export function setToken(text: string): void {
  token = text;
  remember('mazebox.token', text);
}

/** `#CODE` plays a maze, and `#solvers/CODE` or `#mice/CODE` opens it there. Receipts carry the first form. */
export function readAddress(): Address {
  let hash = location.hash.replace(/^#\/?/, '');
  try {
    hash = decodeURIComponent(hash);
  } catch {
    // It is then taken as it stands, and refused as a code.
  }
  const [first, ...rest] = hash.split('/');
  const view = VIEWS.find((each) => each === first);
  if (view === 'owner') return { view, section: rest[0] };
  const link = (view ? rest.join('/') : hash) || query.get('code') || undefined;
  return { view: view ?? (link ? 'play' : 'home'), link, editing: history.state?.editing };
}

export function writeAddress({ view, section, link = section, editing }: Address, how: 'push' | 'replace'): void {
  const parts =
    view === 'home'
      ? []
      : [...(view === 'play' && link ? [] : [view]), ...(link ? [encodeURIComponent(link).replace('%3A', ':')] : [])];
  const hash = parts.length > 0 ? `#${parts.join('/')}` : '';
  query.delete('code');
  // A kiosk has no back button, and runs for months.
  const isStep = how === 'push' && !IS_KIOSK && (hash !== location.hash || editing);
  history[isStep ? 'pushState' : 'replaceState'](
    { editing },
    '',
    `${location.pathname}${query.size > 0 ? `?${query}` : ''}${hash}`,
  );
}
