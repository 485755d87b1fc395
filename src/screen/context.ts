import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { PressRequest, ScreenPart } from '../api/public.js';
import { type Translator, t } from '../base/i18n.js';
import type { View } from './address.js';
import type { Opened } from './mazes/open.js';
import type { Notice } from './notices.js';
import type { BoxState } from './state/box.js';

export type DialogName =
  'file' | 'new' | 'open' | 'delete' | 'code' | 'save' | 'print' | 'token' | 'experiment' | 'worksheets';

/** The state and actions that every component of the screen can use. */
export interface Screen {
  box: BoxState;
  /** The system's file dialogs and downloads may be used. */
  mayUseFiles: boolean;
  /** Whether the owner has left this part on the screen. */
  offers(part: ScreenPart | View): boolean;
  /** The section of the owner's page that is open, if one is. */
  section: string | undefined;
  openSection(name: string | undefined): void;
  notice: Notice | null;
  dismiss(): void;
  /** With no view, it leaves the editor. */
  go(view?: View): void;
  /** Shows a maze, or an error if it cannot be opened. */
  open(maze: () => Opened | Promise<Opened>, view?: View): void;
  /** Edits the maze on show, or another. */
  edit(maze?: () => Opened): void;
  /** Takes a change to the maze on show, such as its name. */
  change(opened: Opened): void;
  show(dialog: DialogName | null): void;
  press(request: PressRequest): void;
  /** While it is busy, the kiosk does not go home. */
  setBusy(busy: boolean): void;
  warn(error: unknown): void;
}

export const ScreenContext = createContext<Screen>(undefined as never);

export function useScreen(): Screen {
  return useContext(ScreenContext);
}

/** Returns a function that gives the owner's word for a printed one, or else its translation, so that the screen matches the paper. */
export function useSay(): Translator['t'] {
  const words = useScreen().box.status?.screen.words ?? {};
  return (word, values) => (typeof word === 'string' && Object.hasOwn(words, word) ? words[word] : t(word, values));
}
