// A gamepad stands in for the keyboard: it steers on a board, and moves among the controls elsewhere.

const BUTTONS: Record<number, string> = {
  0: 'Enter',
  1: 'Escape',
  2: 'h',
  3: 'Backspace',
  4: 'previous',
  5: 'next',
  9: 'Enter',
  12: 'ArrowUp',
  13: 'ArrowDown',
  14: 'ArrowLeft',
  15: 'ArrowRight',
};
const FIRST_REPEAT_MS = 320;
const REPEAT_MS = 120;
const DEAD_ZONE = 0.55;

function moveFocus(step: number): void {
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const controls = [
    ...scope.querySelectorAll<HTMLElement>('button, select, input, textarea, summary, [tabindex="0"]'),
  ].filter((each) => each.offsetParent && !each.matches(':disabled'));
  const at = controls.indexOf(document.activeElement as HTMLElement);
  controls.at(at < 0 ? 0 : (at + step) % controls.length)?.focus();
}

/** False for a control that has no value to change. */
function adjust(control: Element, step: number): boolean {
  if (control instanceof HTMLSelectElement)
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  else if (control instanceof HTMLInputElement && /range|number/.test(control.type))
    control[step > 0 ? 'stepUp' : 'stepDown']();
  else return false;
  for (const name of ['input', 'change']) control.dispatchEvent(new Event(name, { bubbles: true }));
  return true;
}

function act(key: string): void {
  const focused = document.activeElement instanceof HTMLElement ? document.activeElement : document.body;
  const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
  const step = ['ArrowRight', 'ArrowDown', 'next'].includes(key) ? 1 : -1;
  const steering = focused.matches('[data-steers]');
  document.body.classList.add('gamepad');
  dispatchEvent(new Event('input'));
  if (key === 'Escape' && dialog) dialog.close();
  else if (key === 'Enter' && !steering) focused.matches('body') ? moveFocus(1) : focused.click();
  else if (key === 'next' || key === 'previous') moveFocus(step);
  else if (steering || !key.startsWith('Arrow'))
    focused.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
  else if (!(/Left|Right/.test(key) && adjust(focused, step))) moveFocus(step);
}

function keysHeld(pad: Gamepad): string[] {
  const [x = 0, y = 0] = pad.axes;
  const stick = Math.abs(x) > Math.abs(y) ? (x < 0 ? 'ArrowLeft' : 'ArrowRight') : y < 0 ? 'ArrowUp' : 'ArrowDown';
  return [
    ...pad.buttons.flatMap(({ pressed }, i) => (pressed && BUTTONS[i]) || []),
    ...(Math.hypot(x, y) > DEAD_ZONE ? [stick] : []),
  ];
}

export function watchGamepads(): void {
  const nextAt = new Map<string, number>();
  let polling = false;
  const poll = (now: number): void => {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const held = new Set(pads.flatMap(keysHeld));
    for (const key of nextAt.keys()) if (!held.has(key)) nextAt.delete(key);
    for (const key of held) {
      const due = nextAt.get(key);
      if (due !== undefined && (now < due || !key.startsWith('Arrow'))) continue;
      nextAt.set(key, now + (due === undefined ? FIRST_REPEAT_MS : REPEAT_MS));
      act(key);
    }
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', () => polling || poll(performance.now()));
  requestAnimationFrame(poll);
}
