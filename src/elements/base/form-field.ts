import { findPart } from '../browser/parts.js';
import { SharedAttributes } from './shared-attributes.js';

export interface FieldState {
  /** Empty where the form is to be sent nothing. */
  name: string;
  /** Empty until there is a win. */
  record: string;
  /** Set while the form must wait for a win. */
  complaint?: string;
}

/** What a form, and a script that checks one, expect of a field. A reset leaves the value as it is. */
export abstract class FormField extends SharedAttributes {
  /** @internal */
  static formAssociated = true;

  protected readonly internals = this.attachInternals();

  /** As a form field: the record of the last win that would earn a prize, or an empty text. */
  get value(): string {
    return this.readField().record;
  }

  /** The form that the game is a field of. */
  get form(): HTMLFormElement | null {
    return this.internals.form;
  }

  /** As in any form field. `valueMissing` while a `required` game is still to win. */
  get validity(): ValidityState {
    return this.#current.validity;
  }

  /** As in any form field. */
  get validationMessage(): string {
    return this.#current.validationMessage;
  }

  /** As in any form field. */
  get willValidate(): boolean {
    return this.internals.willValidate;
  }

  /** As in any form field. */
  checkValidity(): boolean {
    return this.#current.checkValidity();
  }

  /** As in any form field. */
  reportValidity(): boolean {
    return this.#current.reportValidity();
  }

  protected abstract readField(): FieldState;

  protected updateForm({ name, record, complaint }: FieldState): void {
    // An entry with its own name, as a framework may set the property and no attribute.
    const entry = new FormData();
    if (name && record) entry.append(name, record);
    this.internals.setFormValue(entry);
    const board = findPart(this, 'board') ?? undefined;
    this.internals.setValidity({ valueMissing: complaint !== undefined }, complaint, board);
  }

  get #current(): ElementInternals {
    this.updateForm(this.readField());
    return this.internals;
  }
}
