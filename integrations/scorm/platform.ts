// A learning platform, as SCORM 1.2 shows it to a lesson.

/** Every value is a text, and so are `"true"` and `"false"`. */
export interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSFinish(empty: ''): string;
  LMSCommit(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
}

export interface Result {
  /** From 0 to 100. A diagram has none. */
  score?: number;
  isComplete: boolean;
}

/** The platform keeps its API in a frame round the lesson, or round the window that opened it. */
export function findApi(view: Window | null): ScormApi | undefined {
  if (!view) return undefined;
  return apiOf(view) ?? findApi(view.parent === view ? view.opener : view.parent);
}

function apiOf(view: Window): ScormApi | undefined {
  try {
    const { API } = view as { API?: ScormApi };
    return API?.LMSInitialize ? API : undefined;
  } catch {
    // The frame is of another site.
    return undefined;
  }
}

/** As `0001:05:09.25`. */
export function timespan(milliseconds: number): string {
  const hours = `${Math.floor(milliseconds / 3_600_000)}`.padStart(4, '0');
  return hours + new Date(milliseconds).toISOString().slice(13, 22);
}

/** One learner's visit. What the platform has on record only ever improves. */
export class Visit {
  readonly #api: ScormApi;
  readonly #start = performance.now();
  /** A review of a finished attempt, or a look at the lesson, leaves the record alone. */
  readonly #isRecorded: boolean;
  #isOver = false;

  private constructor(api: ScormApi) {
    this.#api = api;
    this.#isRecorded = !['review', 'browse'].includes(this.#get('core.lesson_mode'));
    if (['', 'not attempted'].includes(this.#get('core.lesson_status'))) {
      this.#set('core.lesson_status', 'incomplete');
    }
    // Without this, a platform begins a new attempt at the next visit.
    this.#set('core.exit', 'suspend');
  }

  /** Nothing if the platform refuses. */
  static begin(api: ScormApi): Visit | undefined {
    return `${api.LMSInitialize('')}` === 'true' ? new Visit(api) : undefined;
  }

  get suspendData(): string {
    return this.#get('suspend_data');
  }

  /** Returns whether the platform took it. */
  suspend(data: string): boolean {
    return this.#set('suspend_data', data);
  }

  report({ score, isComplete }: Result): void {
    if (score !== undefined && score > Number(this.#get('core.score.raw') || -1)) {
      this.#set('core.score.min', '0');
      this.#set('core.score.max', '100');
      this.#set('core.score.raw', `${score}`);
    }
    if (isComplete && this.#get('core.lesson_status') !== 'passed') {
      this.#set('core.lesson_status', 'completed');
    }
  }

  commit(): void {
    if (this.#isOver) return;
    this.#set('core.session_time', timespan(performance.now() - this.#start));
    this.#api.LMSCommit('');
  }

  finish(): void {
    if (this.#isOver) return;
    this.commit();
    this.#isOver = true;
    this.#api.LMSFinish('');
  }

  #get(name: string): string {
    return this.#isOver ? '' : `${this.#api.LMSGetValue(`cmi.${name}`) ?? ''}`;
  }

  #set(name: string, value: string): boolean {
    if (!this.#isRecorded || this.#isOver) return true;
    return `${this.#api.LMSSetValue(`cmi.${name}`, value)}` === 'true';
  }
}
