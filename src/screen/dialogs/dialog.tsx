import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useScreen } from '../context.js';
import { Button } from '../parts/button.js';

interface Props {
  title: string;
  /** Controls beside the title. */
  tools?: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, tools, wide, children }: Props): JSX.Element {
  const { show } = useScreen();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    const before = document.activeElement as HTMLElement | null;
    dialog.setAttribute('closedby', 'any');
    dialog.showModal();
    dialog.querySelector<HTMLElement>('.content :is(button, input, select)')?.focus();
    return () => {
      dialog.close();
      before?.focus();
    };
  }, []);
  return (
    <dialog
      ref={element}
      class={wide ? 'wide' : undefined}
      aria-label={title}
      onClose={(event) => event.currentTarget.isConnected && show(null)}
    >
      <header>
        <h2>{title}</h2>
        {tools}
        <Button icon="close" label="Close" bare onClick={() => show(null)} />
      </header>
      <div class="content">{children}</div>
    </dialog>
  );
}
