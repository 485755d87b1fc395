import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { PressRequest } from '../server/api.js';
import type { View } from './address.js';
import type { BoxState } from './box.js';
import type { Opened } from './mazes/open.js';

export type DialogName = 'file' | 'new' | 'open' | 'code' | 'save' | 'print' | 'token' | 'experiment';

/** What every part of the screen can know and do. */
export interface Screen {
  box: BoxState;
  /** The system's file dialogs and downloads may be used. */
  mayUseFiles: boolean;
  /** With no view, the one that is open starts afresh. */
  go(view?: View): void;
  /** Puts a maze on show, or says why it cannot be opened. */
  open(maze: () => Opened | Promise<Opened>, view?: View): void;
  edit(): void;
  show(dialog: DialogName | null): void;
  press(request: PressRequest): void;
  warn(error: unknown): void;
}

export const ScreenContext = createContext<Screen>(undefined as never);

export function useScreen(): Screen {
  return useContext(ScreenContext);
}
