// Puppeteer's `keyboard` and `mouse`, as far as sendKeys and sendMouse use them, over WebDriver.

const namedKeys = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  Space: ' ',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  Meta: '\uE03D',
};
const buttonNumbers = { left: 0, middle: 1, right: 2 };

function keyValue(key) {
  const value = [...key].length === 1 ? key : namedKeys[key];
  if (!value) throw new Error(`The WebKit launcher knows no key "${key}".`);
  return value;
}

const keyDown = (key) => ({ type: 'keyDown', value: keyValue(key) });
const keyUp = (key) => ({ type: 'keyUp', value: keyValue(key) });
const keyPress = (key) => [keyDown(key), keyUp(key)];

const moveTo = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });

export function createInput(send) {
  const perform = (source) => send('POST', '/actions', { actions: [source] });
  const keys = (...actions) => perform({ type: 'key', id: 'keyboard', actions });
  const pointer = (...actions) =>
    perform({ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions });

  const heldButtons = new Set();
  const buttonDown = ({ button = 'left' } = {}) => {
    heldButtons.add(button);
    return { type: 'pointerDown', button: buttonNumbers[button] };
  };
  const buttonUp = ({ button = 'left' } = {}) => {
    heldButtons.delete(button);
    return { type: 'pointerUp', button: buttonNumbers[button] };
  };

  return {
    keyboard: {
      down: (key) => keys(keyDown(key)),
      up: (key) => keys(keyUp(key)),
      press: (key) => keys(...keyPress(key)),
      type: (text) => keys(...[...text].flatMap(keyPress)),
    },
    mouse: {
      move: (x, y) => pointer(moveTo(x, y)),
      down: (options) => pointer(buttonDown(options)),
      up: (options) => pointer(buttonUp(options)),
      click: (x, y, options) => pointer(moveTo(x, y), buttonDown(options), buttonUp(options)),
      // WebKit's own "release actions" command leaves a held button down.
      reset: () => pointer(...[...heldButtons].map((button) => buttonUp({ button })), moveTo(0, 0)),
    },
  };
}
