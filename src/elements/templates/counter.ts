import type { TemplateResult } from 'lit';
import { html } from './html.js';

export const COUNTER_NAMES = ['moves', 'time', 'best', 'score'] as const;

export interface Counter {
  name: (typeof COUNTER_NAMES)[number];
  label: string;
  value: unknown;
}

export const counter = ({ label, value }: Counter): TemplateResult =>
  html`<p part="counter">${label} <b>${value}</b></p>`;

export function timeText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}
