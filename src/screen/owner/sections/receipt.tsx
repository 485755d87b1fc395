import type { JSX } from 'preact';
import { InputError } from '../../../base/errors.js';
import { t } from '../../../base/i18n.js';
import { phrase } from '../../../base/phrase.js';
import type { Path } from '../../../base/tables.js';
import { inOrder } from '../../modules.js';
import { Button } from '../../parts/button.js';
import { Slider } from '../../parts/fields.js';
import { PickFile } from '../../parts/pick-file.js';
import { TextInput } from '../../parts/text-input.js';
import type { Outcome } from '../../state/actions.js';
import { act } from '../actions.js';
import { ask } from '../client.js';
import { useOwner } from '../context.js';
import { NeedsFiles } from '../controls/files.js';
import { Setting } from '../controls/setting.js';

const MAX_LOGO_MB = 25;

interface TextProps {
  title: string;
  path: Path;
  most: number;
  placeholder?: string;
  help?: string;
}

/** With a placeholder, it is a single line. */
function Text({ title, path, most, placeholder, help }: TextProps): JSX.Element {
  const { get, set } = useOwner();
  return (
    <Setting title={title} path={path} help={help}>
      <TextInput
        label={title}
        long={!placeholder}
        most={most}
        placeholder={placeholder}
        value={String(get(path) ?? '')}
        onChange={(text) => set(path, text.trimStart())}
      />
    </Setting>
  );
}

export function ReceiptForm(): JSX.Element {
  const { get, set, showEnd } = useOwner();
  const logo = ['receipt', 'logo'];
  const width = ['receipt', 'logo_width'];
  const percent = Math.round(100 * Number(get(width)));
  const upload = async (file: File): Promise<Outcome> => {
    if (file.size > MAX_LOGO_MB * 2 ** 20)
      throw new InputError(phrase('That file is too large: the limit is {maxLogoMb} MB.', { maxLogoMb: MAX_LOGO_MB }));
    const stored = await ask<{ logo: string }>('POST', 'owner/logo', file);
    return { text: t('The preview shows the logo. Save to use it.'), afterwards: () => set(logo, stored.logo) };
  };
  return (
    <>
      <Text title={t('Heading')} path={['receipt', 'heading']} most={200} />
      <div onFocusIn={() => showEnd('foot')} onFocusOut={() => showEnd('top')}>
        <Text title={t('Footer')} path={['receipt', 'footer']} most={500} />
      </div>
      <div onFocusIn={() => showEnd('foot')} onFocusOut={() => showEnd('top')}>
        <Text
          title={t('A web site for phones')}
          help={t("If you have put the box's screen on a web site, each maze gets a QR code that opens it there.")}
          path={['receipt', 'site']}
          most={120}
          placeholder="www.example.org"
        />
      </div>
      <Setting
        title={t('Logo')}
        help={t('A picture or a photo of any colours, up to {maxLogoMb} MB.', { maxLogoMb: MAX_LOGO_MB })}
        path={logo}
      >
        <div class="actions">
          <PickFile label={t('Choose a picture')} accept="image/*" onPick={(file) => act('logo', () => upload(file))} />
          {get(logo) !== undefined && <Button label={t('No logo')} onClick={() => set(logo, undefined)} />}
        </div>
        <NeedsFiles />
      </Setting>
      {get(logo) !== undefined && (
        <Setting title={t("The logo's size")} path={width}>
          <Slider
            label={t('Width')}
            says={t('{percent}% of the paper', { percent })}
            min={2}
            max={20}
            value={percent / 5}
            onChange={(notch) => set(width, notch / 20)}
          />
        </Setting>
      )}
    </>
  );
}

export function WordsForm(): JSX.Element {
  const { page, setPreviewRequest } = useOwner();
  // Modules may share a word, and then they share her word for it.
  const words = inOrder(page.modules)
    .flatMap(({ id, words: own, presets }) =>
      own.map((word) => {
        const preset = presets.find(({ title, options }) => title === word || options.difficulty === word);
        return { word, press: { module: id, options: preset?.options } };
      }),
    )
    .filter(({ word }, i, all) => all.findIndex((each) => each.word === word) === i);
  return (
    <>
      <p class="help">{t('Type what should print in place of any of these.')}</p>
      {words.map(({ word, press }) => (
        <div key={word} onFocusIn={() => setPreviewRequest(press)}>
          <Text title={t(word)} path={['receipt', 'words', word]} most={60} placeholder={t(word)} />
        </div>
      ))}
    </>
  );
}
