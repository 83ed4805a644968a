import type { ReactiveControllerHost } from 'lit';
import type { Game } from '../../core/game.js';
import type { Session } from '../../core/session/session.js';
import { keyword } from '../../core/settings.js';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import { track, type Trackers } from '../browser/analytics.js';
import { type Sound, SOUNDS } from '../browser/sounds.js';
import { AccentController } from '../controllers/accent-controller.js';
import { CopyController } from '../controllers/copy-controller.js';
import { FeedbackController } from '../controllers/feedback-controller.js';
import { FitController } from '../controllers/fit-controller.js';
import { FullscreenController } from '../controllers/fullscreen-controller.js';
import { LateTapController } from '../controllers/late-tap-controller.js';
import { SoundController } from '../controllers/sound-controller.js';
import type { Control } from '../templates/control.js';
import { SHRINK } from '../templates/icons.js';
import { SKIN_NAMES } from '../templates/skins.js';
import type { AttributeReader } from './attribute-reader.js';
import type { ControlName } from './controls.js';
import type { FrameLook, GameView } from './game-view.js';
import { counterList, cssColor } from './parsers.js';
import type { PickSetting } from './view-parts.js';

const fitName = keyword('screen', 'width');
const skinName = keyword(...SKIN_NAMES);

export interface PresentationOptions<G extends Game> {
  session: Session<G>;
  given: AttributeReader;
  /** The player's pick of a switch, or else the author's. */
  isOn(name: string): boolean;
  pick: PickSetting;
  soundOfMove(game: G): Sound | undefined;
  mayMove(): boolean;
  findPart(name: string): HTMLElement | null;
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
  #isMenuOpen = false;
  #wasPlayed = false;

  constructor(host: ReactiveControllerHost & HTMLElement, options: PresentationOptions<G>) {
    this.#host = host;
    this.#options = options;
    const { session, given, soundOfMove, mayMove, findPart } = options;
    const frame = (): HTMLElement | null => findPart('frame');

    this.#fullscreen = new FullscreenController(host, {
      shell: () => frame()!.parentElement!,
      isPageDark: () => frame()!.dataset.scheme === 'dark',
    });
    this.#fit = new FitController(host, {
      isWanted: () => given.parsed('fit', fitName) !== 'width',
      isFull: () => this.#fullscreen.isOn,
      frame,
      stage: () => findPart('stage'),
    });
    this.#sound = new SoundController(host, {
      session,
      soundOfMove,
      isOn: () => options.isOn('sound'),
    });
    this.#copier = new CopyController(host, () => findPart('code'));
    new AccentController(host, { color: () => this.#accent, frame });
    new LateTapController(host, () => session.status === 'over');
    const fitsScreen = (): boolean => this.#fit.limit !== 'unlimited';
    new FeedbackController(host, { session, mayMove, fitsScreen, findPart });

    session.subscribe(({ type }) => {
      this.#wasPlayed ||= type === 'start' || type === 'move';
    });
    session.listen((event) => {
      if (event.type === 'gamemove' || event.type === 'problemend') return;
      if (given.switch('track')) track(event, window as Trackers);
    });
  }

  /** Whether the bars stand beside the board. */
  get isBeside(): boolean {
    return this.#fit.isBeside;
  }

  withChosenCounters(view: GameView): GameView {
    const chosen = this.#options.given.parsed('counters', counterList);
    if (!chosen) return view;
    return { ...view, counters: view.counters.filter(({ name }) => chosen.includes(name)) };
  }

  look(say: Say<CommonKey>): FrameLook {
    const { given, session } = this.#options;
    // It is read before it is needed, so that a bad value is reported at once.
    given.switch('track');
    return {
      classes: [
        `skin-${given.parsed('skin', skinName) ?? 'classic'}`,
        this.#fit.limit,
        this.isBeside ? 'beside' : '',
      ],
      isFull: this.#fullscreen.isOn,
      isUntouched: !this.#wasPlayed && !this.#fullscreen.isOn,
      isWon: session.result === 'win',
      offer: { heading: given.text('heading'), intro: given.text('intro') },
      menu: { isOpen: this.#isMenuOpen, setOpen: this.#setMenuOpen },
      copier: this.#copier,
      controls: [this.#soundControl(say), this.#fullscreenControl(say)],
    };
  }

  get #accent(): string | undefined {
    const { given } = this.#options;
    return given.parsed('accent', cssColor(given.text('accent')));
  }

  readonly #setMenuOpen = (isOpen: boolean): void => {
    this.#isMenuOpen = isOpen;
    this.#host.requestUpdate();
    if (isOpen) this.#options.onMenuOpen();
  };

  #soundControl(say: Say<CommonKey>): Control<ControlName> {
    const isOn = this.#options.isOn('sound');
    const run = (): void => {
      this.#options.pick('sound', !isOn);
      this.#sound.play(SOUNDS.wood);
    };
    const isHidden = this.#options.session.isReadOnly;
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
