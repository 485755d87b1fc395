import type { JSX } from 'preact';
import type { ModuleListing } from '../../api/public.js';
import { t } from '../../base/i18n.js';
import { useSay, useScreen } from '../context.js';
import { inOrder } from '../modules.js';
import { Button } from '../parts/button.js';
import { Scroller } from '../parts/scroller.js';
import { Dialog } from './dialog.js';

function Presets({ module: { id, title, presets }, titled }: { module: ModuleListing; titled: boolean }): JSX.Element {
  const { press } = useScreen();
  const say = useSay();
  const areLevels = presets.every(({ options }) => 'difficulty' in options);
  return (
    <section class="levels" aria-label={t(title)}>
      {titled && <h3>{t(title)}</h3>}
      {presets.map((preset, i) => (
        <button
          key={preset.title}
          type="button"
          class="level"
          style={{ '--share': areLevels ? (i + 1) / presets.length : 0 }}
          onClick={() => press({ module: id, options: preset.options })}
        >
          {say(preset.title)}
        </button>
      ))}
    </section>
  );
}

/** A button for each module that has one choice or none, and then each other module's presets. */
export function PrintChoice(): JSX.Element {
  const { box, press } = useScreen();
  const say = useSay();
  // A private module has nothing for a passer-by, unless it offers a preset.
  const offered = inOrder(box.modules).filter(
    (module) => !module.stopped && (!module.private || module.presets.length > 0),
  );
  const simple = offered.filter(({ presets }) => presets.length <= 1);
  const others = offered.filter(({ presets }) => presets.length > 1);
  return (
    <Dialog title={t('Print')} wide>
      <Scroller way="down" labels={[null, t('More to print')]}>
        <div class="choices">
          <div class="menu singles">
            <Button icon="print" label={t('Surprise me')} look="hot" onClick={() => press({})} />
            {simple.map(({ id, title, presets: [preset] }) => (
              <Button
                key={id}
                label={preset ? say(preset.title) : t(title)}
                onClick={() => press({ module: id, options: preset?.options })}
              />
            ))}
          </div>
          {others.map((module, i) => (
            <Presets key={module.id} module={module} titled={i > 0} />
          ))}
        </div>
      </Scroller>
    </Dialog>
  );
}
