import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../base/i18n.js';
import { useScreen } from '../context.js';
import { Button } from '../parts/button.js';

interface Props {
  title: string;
  /** Controls beside the title. */
  tools?: ComponentChildren;
  /** It shows in place of the title, as a notice does, so that no control moves. */
  problem?: string;
  wide?: boolean;
  /** It holds work, so a click outside does not close it. */
  sticky?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, tools, problem, wide, sticky, children }: Props): JSX.Element {
  const { show, notice } = useScreen();
  const message = problem || (notice?.problem && notice.text);
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    const before = document.activeElement as HTMLElement | null;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('.content :is(button, input:not(.seed *), select)')?.focus();
    return () => {
      dialog.close();
      before?.focus();
    };
  }, []);
  // The browser's own light dismiss would bypass the tap guard in taps.ts.
  const closeIfOutside = ({ target, currentTarget, clientX, clientY }: MouseEvent): void => {
    const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
    if (target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom))
      show(null);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too.
    <dialog
      onClick={sticky ? undefined : closeIfOutside}
      ref={element}
      class={wide ? 'wide' : undefined}
      aria-label={title}
      onClose={(event) => event.currentTarget.isConnected && show(null)}
    >
      <header>
        <div class="title">
          <h2>{title}</h2>
          {message && (
            <p class="ask" role="alert">
              {message}
            </p>
          )}
        </div>
        {tools}
        <Button icon="close" label={t('Close')} bare onClick={() => show(null)} />
      </header>
      <div class="content">{children}</div>
    </dialog>
  );
}
