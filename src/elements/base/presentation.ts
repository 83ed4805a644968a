import type { ReactiveControllerHost } from 'lit';
import type { Game } from '../../core/game.js';
import type { Session } from '../../core/session/session.js';
import { keyword } from '../../core/settings.js';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import { track, TRACKED_EVENTS, type Trackers } from '../browser/analytics.js';
import { findPart } from '../browser/parts.js';
import { SOUNDS } from '../browser/sounds.js';
import { type AuthorsColors, ColorController } from '../controllers/color-controller.js';
import { CopyController } from '../controllers/copy-controller.js';
import { FeedbackController } from '../controllers/feedback-controller.js';
import { FitController } from '../controllers/fit-controller.js';
import { FullscreenController } from '../controllers/fullscreen-controller.js';
import { HostStyleController } from '../controllers/host-style-controller.js';
import { LateTapController } from '../controllers/late-tap-controller.js';
import { SoundController } from '../controllers/sound-controller.js';
import type { Control, SubmenuName } from '../templates/control.js';
import { SHRINK } from '../templates/icons.js';
import type { MenuState } from '../templates/menu.js';
import { SKIN_NAMES } from '../templates/skins.js';
import type { AttributeReader } from './attribute-reader.js';
import type { Choices } from './choices.js';
import type { GameDefinition } from './definition.js';
import { type BoardShape, hostStyleOf } from './host-style.js';
import type { ControlName } from './controls.js';
import type { FrameLook, GameView } from './game-view.js';
import { colorList, counterList, cssColor } from './parsers.js';

const fitName = keyword('screen', 'width');
const skinName = keyword(...SKIN_NAMES);

export interface PresentationOptions<G extends Game> {
  session: Session<G>;
  definition: GameDefinition<G, never>;
  attributeReader: AttributeReader;
  choices: Choices;
  shape(): BoardShape;
  hasStrays(): boolean;
  mayAnimate(): boolean;
  isNewBest(): boolean;
  onMenuOpen(): void;
}

/** How a game looks, sounds and fits its screen: the controllers that never change its position. */
export class Presentation<G extends Game> {
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #options: PresentationOptions<G>;
  readonly #fullscreen: FullscreenController;
  readonly #fit: FitController;
  readonly #sound: SoundController<G>;
  readonly #copier: CopyController;
  #menu: Omit<MenuState, 'setOpen'> = { isOpen: false };
  #wasPlayed = false;

  constructor(host: ReactiveControllerHost & HTMLElement, options: PresentationOptions<G>) {
    this.#host = host;
    this.#options = options;
    const { session, attributeReader, choices, mayAnimate } = options;
    const frame = (): HTMLElement | null => findPart(host, 'frame');

    this.#fullscreen = new FullscreenController(host, {
      shell: () => frame()!.parentElement!,
      isPageDark: () => frame()!.dataset.scheme === 'dark',
    });
    this.#fit = new FitController(host, {
      isWanted: () => attributeReader.parsed('fit', fitName) !== 'width',
      isFull: () => this.#fullscreen.isOn,
      frame,
      stage: () => findPart(host, 'stage'),
    });
    this.#sound = new SoundController(host, {
      session,
      soundOfMove: options.definition.soundOfMove,
      soundOfLoss: options.definition.soundOfLoss,
      isNewBest: options.isNewBest,
      isOn: () => choices.isOn('sound'),
    });
    this.#copier = new CopyController(host, () => findPart(host, 'code'));
    new ColorController(host, { colors: () => this.#colors, frame });
    new LateTapController(host, { status: () => session.status, frame });
    const fitsScreen = (): boolean => this.#fit.limit !== 'unlimited';
    new FeedbackController(host, { session, mayAnimate, fitsScreen });
    new HostStyleController(host, () =>
      hostStyleOf(attributeReader, {
        ...options.shape(),
        defaultWidth: options.definition.defaultWidth,
        hasStrays: options.hasStrays(),
        isBeside: this.#fit.isBeside,
      }),
    );

    session.subscribe(({ type }) => {
      this.#wasPlayed ||= type === 'start' || type === 'move';
    });
    session.listen((event) => {
      if (!TRACKED_EVENTS.includes(event.type) || !attributeReader.switch('track')) return;
      track(event, window as Trackers, host.id || attributeReader.text('heading'));
    });
  }

  withChosenCounters(view: GameView): GameView {
    const chosen = this.#options.attributeReader.parsed('counters', counterList);
    if (!chosen) return view;
    return { ...view, counters: view.counters.filter(({ name }) => chosen.includes(name)) };
  }

  look(say: Say<CommonKey>): FrameLook {
    const { attributeReader, session } = this.#options;
    // It is read before it is needed, so that a bad value is reported at once.
    attributeReader.switch('track');
    return {
      classes: [
        `skin-${attributeReader.parsed('skin', skinName) ?? 'classic'}`,
        this.#fit.limit,
        this.#fit.isBeside ? 'beside' : '',
      ],
      isFull: this.#fullscreen.isOn,
      isUntouched: !this.#wasPlayed && !this.#fullscreen.isOn,
      isWon: session.result === 'win',
      offer: { heading: attributeReader.text('heading'), intro: attributeReader.text('intro') },
      menu: { ...this.#menu, setOpen: this.#setMenuOpen },
      copier: this.#copier,
      controls: [this.#soundControl(say), this.#fullscreenControl(say)],
    };
  }

  get #colors(): AuthorsColors {
    const { attributeReader: reader, definition } = this.#options;
    const names = [...definition.colorNames, 'accent', 'on-accent'];
    return {
      accent: reader.parsed('accent', cssColor(reader.text('accent'))),
      named: reader.parsed('colors', colorList(names, reader.text('colors'))),
    };
  }

  readonly #setMenuOpen = (isOpen: boolean, submenu?: SubmenuName): void => {
    this.#menu = { isOpen, submenu };
    this.#host.requestUpdate();
    if (isOpen) this.#options.onMenuOpen();
  };

  #soundControl(say: Say<CommonKey>): Control<ControlName> {
    const isOn = this.#options.choices.isOn('sound');
    const run = (): void => {
      this.#options.choices.pick('sound', !isOn);
      this.#sound.play(SOUNDS.wood);
    };
    const isHidden = !this.#options.session.allowsMoves;
    return { kind: 'switch', name: 'sound', label: say('sound'), isOn, isHidden, run };
  }

  /** The way out is never hidden in the menu, as a phone has no Escape key. */
  #fullscreenControl(say: Say<CommonKey>): Control<ControlName> {
    const fullscreen = this.#fullscreen;
    const name = 'fullscreen';
    return fullscreen.isOn
      ? {
          kind: 'button',
          name,
          label: say('leaveFullscreen'),
          icon: SHRINK,
          run: () => fullscreen.leave(),
        }
      : { kind: 'item', name, label: say('fullscreen'), run: () => fullscreen.enter() };
  }
}
