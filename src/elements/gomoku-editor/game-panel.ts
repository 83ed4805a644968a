import { nothing, type TemplateResult } from 'lit';
import { FILE_FORMATS, type FileFormat } from '../../core/gomoku/formats/index.js';
import { sizeNamed } from '../../core/gomoku/formats/header.js';
import { GOMOKU_SETTINGS, type Rules } from '../../core/gomoku/settings.js';
import type { GameTree } from '../../core/gomoku/tree/index.js';
import { range } from '../../core/grid.js';
import { sizeText, square } from '../../core/settings.js';
import { encodingList } from '../gomoku-board/encoding-choice.js';
import { iconButton } from '../templates/buttons.js';
import { html } from '../templates/html.js';
import { CLOSE } from '../templates/icons.js';
import { listField, LONGEST_EDITED, textButton, textField } from './fields.js';
import { isBlank } from './model/checks.js';
import type { EditorActions, EditorState } from './state.js';

const INFO_FIELDS = ['title', 'event', 'black', 'white', 'date', 'result'] as const;
/** A longer list of games moves along with the choice. */
const MOST_LISTED = 1000;

const nameOfGame = ({ info: { title, black, white }, unread }: GameTree): string =>
  unread ? '\u26a0' : (title ?? [black, white].filter(Boolean).join(' \u2013 ')).slice(0, 60);

/** Only a file of several games has a choice to show. */
export function gameChoice({ say, lesson }: EditorState, actions: EditorActions): unknown {
  const { games } = lesson;
  if (games.length < 2) return undefined;
  const current = games.indexOf(lesson.tree);
  const from = Math.max(0, current - MOST_LISTED / 2);
  const options = games.slice(from, from + MOST_LISTED).map((game, index) => ({
    value: `${from + index}`,
    label: `${from + index + 1} / ${games.length} ${nameOfGame(game)}`,
  }));
  const choose = (index: string): void => {
    const game = games[Number(index)];
    actions.run(() => lesson.goTo(game.root, game));
  };
  return html`<div class="games">
    ${listField({ label: say('gameField'), options, value: `${current}`, choose })}
  </div>`;
}

function sizeField({ say, lesson }: EditorState, actions: EditorActions): TemplateResult {
  const { least, most } = GOMOKU_SETTINGS.size;
  const value = sizeText(lesson.tree.size);
  const squares = range(most - least + 1).map((index) => sizeText(square(least + index)));
  return listField({
    label: say('sizeField'),
    options: [...new Set([...squares, value])].map((size) => ({
      value: size,
      label: size.replace('x', ' \u00d7 '),
    })),
    value,
    isDisabled: !isBlank(lesson.tree),
    choose: (size) => actions.run(() => lesson.setSize(sizeNamed(size))),
  });
}

function rulesField({ say, lesson, tools }: EditorState, actions: EditorActions): TemplateResult {
  const { rules, rulesName } = lesson.tree;
  const known = GOMOKU_SETTINGS.rules.words.map((word) => ({
    value: word,
    label: say(`${word}Rules`),
  }));
  const foreign = !rules && rulesName ? [{ value: '', label: rulesName.slice(0, 40) }] : [];
  const choose = (word: string): void =>
    actions.run(() =>
      lesson.setRules(word as Rules, tools.setsAllGames ? lesson.games : undefined),
    );
  return listField({
    label: say('rulesField'),
    options: [...foreign, ...known],
    value: rules ?? (rulesName ? '' : 'freestyle'),
    choose,
  });
}

function allGamesField({ say, lesson, tools }: EditorState): unknown {
  if (lesson.games.length < 2) return nothing;
  const onChange = (event: Event): void => {
    tools.setsAllGames = (event.target as HTMLInputElement).checked;
  };
  return html`<label class="row tick-box">
    <input
      type="checkbox"
      .checked=${tools.setsAllGames}
      @change=${onChange}
    />${say('rulesForAll')}
  </label>`;
}

/** Takes the place of the tools for a game that could not be read, whose text can be mended here. */
export function unreadPanel(
  { say, explain, lesson }: EditorState,
  actions: EditorActions,
): unknown {
  const { text, error } = lesson.tree.unread!;
  const mend = (event: SubmitEvent): void => {
    event.preventDefault();
    actions.mendGame((event.target as Element).querySelector('textarea')!.value);
  };
  const undo = textButton({
    label: say('undo'),
    isDisabled: !lesson.canUndo,
    run: () => actions.run(() => lesson.undo()),
  });
  const remove = textButton({
    label: say('deleteGame'),
    look: 'destroys',
    run: () => actions.run(() => lesson.deleteGame()),
  });
  const isTooLong = text.length > LONGEST_EDITED;
  return html`<p class="alert">${say('gameIsUnread')} ${explain(error)}</p>
    <form @submit=${mend}>
      <textarea
        rows="8"
        dir="ltr"
        spellcheck="false"
        aria-label=${say('gameField')}
        ?disabled=${isTooLong}
        .value=${text.slice(0, LONGEST_EDITED)}
      ></textarea>
      <button class="text-button" ?disabled=${isTooLong}>${say('openPasted')}</button>
    </form>
    <div class="row commands">${undo}${remove}</div>`;
}

export function gamePanel(state: EditorState, actions: EditorActions): TemplateResult {
  const { say, lesson } = state;
  const infoField = (key: (typeof INFO_FIELDS)[number]): TemplateResult =>
    textField(say(`${key}Field`), lesson.tree.info[key] ?? '', (text) =>
      actions.run(() => lesson.setInfo(key, text)),
    );
  const deleteGame = textButton({
    label: say('deleteGame'),
    look: 'destroys',
    isDisabled: lesson.games.length < 2,
    run: () => actions.run(() => lesson.deleteGame()),
  });
  return html`<details class="section">
    <summary>${say('gameDetails')}</summary>
    <div class="fields">
      ${rulesField(state, actions)}${sizeField(state, actions)}${allGamesField(state)}${INFO_FIELDS.map(infoField)}
    </div>
    <div class="row commands">
      ${textButton({ label: say('addGame'), run: () => actions.run(() => lesson.addGame()) })}
      ${deleteGame}
    </div>
  </details>`;
}

export function filePanel(
  { say, notice, encodingChoice }: EditorState,
  actions: EditorActions,
): TemplateResult {
  function openTyped(event: SubmitEvent): void {
    event.preventDefault();
    actions.openText((event.target as Element).querySelector('textarea')!.value);
  }
  const fileNotice = html`<div class="row file-notice alert">
    <p>${notice?.text}</p>
    ${iconButton({ label: say('close'), icon: CLOSE, run: actions.dismissNotice })}
  </div>`;
  const saveButton = (format: FileFormat): TemplateResult =>
    textButton({ label: say('save', { format: `.${format}` }), run: () => actions.save(format) });
  // SGF comes first, since only it holds everything.
  const formats = ['sgf' as const, ...FILE_FORMATS.filter((format) => format !== 'sgf')];
  return html`<details class="section">
      <summary>${say('fileDetails')}</summary>
      <div class="row commands">
        ${textButton({ label: say('open'), run: actions.chooseFile })}
        ${textButton({ label: say('startAfresh'), look: 'destroys', run: actions.startAfresh })}
      </div>
      <form class="row" @submit=${openTyped}>
        <textarea
          rows="2"
          aria-label=${say('pasteField')}
          placeholder=${say('pasteField')}
          spellcheck="false"
        ></textarea>
        <button class="text-button">${say('openPasted')}</button>
      </form>
      <div class="fields">${formats.map(saveButton)}</div>
    </details>
    ${encodingChoice && encodingList(say, encodingChoice)} ${notice?.isAboutFile ? fileNotice : ''}`;
}
