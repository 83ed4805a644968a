import { css } from 'lit';
import { lightDark } from '../templates/scheme.js';

const layout = css`
  [part='frame'] {
    /* Its width in a parent that is only as wide as its content. */
    contain-intrinsic-width: 280px;
    font-size: 14px;
    --_edge: color-mix(in srgb, currentColor 28%, transparent);
    --_right: ${lightDark('#1b7340', '#6fd596')};
    --_wrong: ${lightDark('#b3261e', '#ff9d90')};
    --_black: var(--parlor-black, #1c1d21);
    --_white: var(--parlor-white, #f6f3ec);
    /* The width at which the whole board fits the window's height. */
    --_fitting: calc((100svh - 16px) * (var(--_columns) + 1) / (var(--_rows) + 1));
  }
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px 20px;
    align-items: start;
  }
  .board-side {
    width: min(100%, var(--_fitting));
    margin-inline: auto;
  }
  @container (min-width: 640px) {
    .layout {
      grid-template-columns: minmax(0, min(var(--_fitting), 680px)) minmax(340px, 1fr);
    }
    .layout [part='tree'] {
      height: clamp(104px, 100svh - 500px, 230px);
    }
    .board-side {
      position: sticky;
      top: 8px;
    }
  }
  [part='panel'],
  .section > :not(summary) {
    margin-bottom: 8px;
  }
  [part='panel'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .row {
    display: flex;
    align-items: center;
  }
  .navigation {
    justify-content: space-between;
  }
  .navigation [part='button'] {
    width: min(37px, 11cqw);
  }
  .commands,
  form.row {
    gap: 6px;
  }
  .commands {
    flex-wrap: wrap;
  }
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    align-items: end;
  }
  .fields select {
    min-width: max-content;
  }
  .section {
    margin-bottom: -8px;
    border-top: 1px solid var(--_edge);
  }
  .section summary {
    padding: 13px 4px;
    font-weight: 600;
  }
`;

const controls = css`
  .text-button,
  textarea,
  select,
  input {
    min-height: 40px;
    padding: 0 10px;
    border: 1px solid var(--_edge);
    border-radius: var(--_radius);
    color: inherit;
    background-color: transparent;
    font: inherit;
  }
  /* Under 16px, iOS zooms in on a field that takes the focus. */
  textarea,
  select,
  input {
    width: 100%;
    font-size: 16px;
  }
  option {
    color: CanvasText;
    background: Canvas;
  }
  textarea {
    padding: 8px 10px;
    line-height: 1.35;
    resize: vertical;
  }
  [part='comment-field'] {
    height: 104px;
  }
  .text-button {
    flex: none;
  }
  .commands .text-button {
    padding: 0 8px;
  }
  .destroys {
    margin-inline-start: auto;
    border-color: transparent;
    color: var(--_wrong);
  }
  .right {
    --_verdict: var(--_right);
  }
  .wrong {
    --_verdict: var(--_wrong);
  }
  .text-button[aria-pressed='true'] {
    border-color: var(--_verdict);
    color: ${lightDark('#fff', '#111')};
    background-color: var(--_verdict);
  }
  .field {
    display: grid;
    gap: 3px;
    font-size: 12px;
  }
  .games .field {
    align-items: center;
    display: flex;
    gap: 10px;
    font-size: inherit;
    white-space: nowrap;
  }
  .standing {
    display: flex;
    flex: 0 1 auto;
    align-items: center;
    gap: 6px;
    padding: 0 6px;
    font-size: 13px;
  }
  .advice {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 40px;
    font-size: 13px;
  }
  .advice p {
    flex: 1;
  }
  .label-text {
    width: 72px;
    text-align: center;
  }
  .alert {
    padding: 4px 10px;
    border-inline-start: 3px solid var(--_accent);
    background: var(--_tint);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .file-notice {
    position: sticky;
    bottom: 8px;
    justify-content: space-between;
    margin-top: 8px;
    color: CanvasText;
    background: ${lightDark('#fff', '#25272b')};
    box-shadow: 0 2px 10px #0003;
  }
`;

const tools = css`
  [part='tools'] {
    display: grid;
    grid-template-columns: repeat(6, minmax(44px, auto));
    gap: 2px;
    padding: 3px;
    border-radius: calc(var(--_radius) + 3px);
    background: var(--_tint);
  }
  .tool {
    position: relative;
  }
  .tool input {
    position: absolute;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
    touch-action: manipulation;
  }
  .face {
    display: grid;
    flex: 1;
    grid-template-rows: 22px auto;
    gap: 2px;
    place-items: center;
    padding: 5px 0;
    overflow: hidden;
    border-radius: var(--_radius);
    font-size: 11px;
    white-space: nowrap;
  }
  @media (hover) {
    .tool:not(.picked):hover .face {
      background: var(--_tint);
    }
  }
  .picked .face {
    color: var(--_on-accent);
    background: var(--_accent);
    outline: 2px solid transparent;
  }
  :focus-visible + .face {
    outline: 2px solid var(--_accent);
    outline-offset: 1px;
  }
  .stones {
    display: flex;
  }
  .pebble {
    flex: none;
    width: 17px;
    height: 17px;
    border: 1px solid #888;
    border-radius: 50%;
    background: radial-gradient(at 35% 30%, #fff7, #fff0 70%) var(--_color);
    forced-color-adjust: none;
  }
  .pebble + .pebble {
    margin-inline-start: -6px;
  }
`;

const tree = css`
  [part='tree'] {
    height: 152px;
    padding: 3px;
    overflow: auto;
    border-radius: var(--_radius);
    background: var(--_tint);
    -webkit-user-select: none;
    user-select: none;
  }
  [part='tree'] svg {
    display: block;
    width: revert-layer;
    stroke: none;
  }
  .connector {
    stroke: var(--_edge);
  }
  .on-line {
    stroke: var(--_accent);
    stroke-width: 2.5;
  }
  .step {
    cursor: pointer;
    touch-action: manipulation;
    text-anchor: middle;
  }
  .box {
    fill: transparent;
  }
  [aria-selected='true'] .box {
    fill: color-mix(in srgb, var(--_accent) 18%, transparent);
    stroke: var(--_accent);
  }
  .disc {
    fill: var(--_accent);
    stroke: #888;
    stroke-width: 1;
  }
  .black-step .disc,
  .white-step .number {
    fill: var(--_black);
  }
  .white-step .disc,
  .black-step .number {
    fill: var(--_white);
  }
  .number {
    font-size: 11px;
    font-weight: 600;
  }
  .caption {
    fill: currentColor;
    font-size: 10px;
  }
  .flag {
    fill: var(--_accent-text);
    stroke: var(--_accent-text);
    stroke-width: 1.5;
  }
  .commented {
    fill: #e39b17;
  }
  g:is(.right, .wrong) circle {
    fill: var(--_verdict);
  }
  g:is(.right, .wrong) path {
    stroke: ${lightDark('#fff', '#111')};
  }
`;

const check = css`
  .outcome:empty {
    display: none;
  }
  [part='check'] ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  [part='check'] li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
    margin-block: 4px;
    border-inline-start: 3px solid var(--_verdict);
    background: var(--_tint);
  }
  [part='check'] li .text-button {
    margin: 4px;
    margin-inline-start: auto;
  }
  [part='check'] > p,
  .outcome {
    margin-block: 6px;
    padding-inline: 4px;
    font-size: 13px;
  }
  .warning {
    --_verdict: #e39b17;
  }
  .finding {
    flex: 1 1 200px;
    min-height: 40px;
    padding: 6px 10px;
    text-align: start;
  }
  .right .finding::before {
    content: '\\2713  ';
    color: var(--_right);
    font-weight: 600;
  }
  .tick-box {
    grid-column: 1 / -1;
    gap: 8px;
  }
  .tick-box input {
    width: 20px;
    accent-color: var(--_accent);
  }
`;

/** Lengths inside the overlay are in cells. */
const overlay = css`
  .overlay {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    stroke-width: 0.08;
    pointer-events: none;
  }
  .anchor {
    fill: #1459b8;
    stroke: #fff;
  }
  .unshown {
    fill: #2a1a0644;
    fill-rule: evenodd;
    stroke: none;
  }
  .shown {
    stroke: #fff;
    stroke-width: 0.06;
    stroke-dasharray: 0.2;
  }
`;

export const editorStyles = [layout, controls, tools, tree, check, overlay];
