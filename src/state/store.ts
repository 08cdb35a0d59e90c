import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { ORIGINAL } from '../data/generated/original.ts';
import { keyOf } from '../data/id.ts';
import { type Problem, toProblem } from '../data/problem.ts';
import type { Source } from '../data/source.ts';
import { traitsOf } from '../data/source.ts';
import type { Call } from '../worker/client.ts';
import { END } from '../worker/steps.ts';
import { type Command, type Document, isSame, kOf, losesWork } from './document.ts';
import { createFields, type Fields } from './fields.ts';
import { type Documents, History } from './history.ts';
import { Playback } from './playback.ts';
import { createDisplay, type Display } from './shown.ts';
import { Task } from './task.ts';
import {
  AT_START,
  type Cursor,
  type Language,
  type Look,
  type Panel,
  type Preferences,
  type Snapshot,
  suitsOriginalLook,
  UNFRAMED,
  type View,
} from './view.ts';

/** `after` and `onFrame` return the function that calls them off. */
export interface Clock {
  now(): number;
  after(milliseconds: number, action: () => void): () => void;
  onFrame(action: () => void): () => void;
}

/** Text kept across a reload of this tab. */
export interface TabStorage {
  read(key: string): string | null;
  /** Has `text` asked for, and kept, whenever the tab may be about to go. */
  keep(key: string, text: () => string): void;
}

/** All that the store needs of the world. */
export interface Surroundings {
  readonly call: Call;
  /** Starts a further worker, for work that can use several of the `cores`. */
  readonly spawn: () => Worker;
  readonly cores: number;
  readonly clock: Clock;
  readonly storage: TabStorage;
  /** From 0 up to 1. */
  readonly random: () => number;
  readonly browserLanguage: Language;
  readonly prefersDark: ReadonlySignal<boolean>;
  readonly prefersStillness: ReadonlySignal<boolean>;
}

export type Tool = 'draw' | 'erase' | 'centroid';

/** Short enough to read out in class, and never the seed that is in use. */
export function freshSeed(random: () => number, inUse?: number | null): number {
  const seed = 1 + Math.floor(random() * 99_999);
  return seed === inUse ? seed + 1 : seed;
}

/** The page's state: one document with its history, and what stands beside it. */
export class Store {
  readonly surroundings: Surroundings;
  readonly clock: Clock;
  readonly call: Call;
  readonly history: History;
  readonly document: ReadonlySignal<Document>;
  readonly cursor: Fields<Cursor>;
  readonly view: Fields<View>;
  readonly preferences: Fields<Preferences>;
  readonly display: Display;
  readonly playback: Playback;
  readonly playing = signal(false);
  /** What a press on the stage does, besides dragging a centroid. */
  readonly tool = signal<Tool | null>(null);
  /** What the page's alert shows. */
  readonly problems = signal<readonly Problem[]>([]);
  /** Whether the last change took away hand-made work, so that the page offers it back. */
  readonly replacedWork = signal(false);
  /** Whether the work is too large for the address. */
  readonly unaddressed = signal(false);
  /** The document as it was when the open lesson began. */
  private readonly lessonStart = signal<Document | null>(null);
  private readonly kept = signal<readonly string[]>([]);
  private readonly parts = new Map<unknown, unknown>();

  readonly source = computed(() => this.document.value.source);
  readonly traits = computed(() => traitsOf(this.source.value));
  readonly run = computed(() => this.document.value.runs[0]);
  readonly k = computed(() => kOf(this.run.value));
  readonly language = computed(
    (): Language => this.preferences.lang.value ?? this.surroundings.browserLanguage,
  );

  /** Original for as long as there is nothing that the original could not show, unless the user has chosen. */
  readonly look = computed((): Look => {
    const { look, overlays, select } = this.view;
    const plain = suitsOriginalLook(this.document.value) && overlays.value.length === 0 && !select.value;
    return look.value ?? (plain ? 'original' : 'annotated');
  });

  /** Whether the homework section is hiding an exercise's answers. */
  readonly practising = computed(() => {
    const { source, runs } = this.document.value;
    const asSet = source.kind === 'typed' && runs.length === 1 && runs[0].edits.length === 0;
    return asSet && this.view.practice.value && this.view.panel.value === 'homework';
  });

  /** Whether the open lesson's text is still true. It allows for centroids that were moved at a later step. */
  readonly lessonHolds = computed(() => {
    const setUp = (document: Document | null): unknown =>
      document && { ...document, runs: document.runs.map(({ start, rules }) => [start, rules]) };
    return isSame(setUp(this.document.value), setUp(this.lessonStart.value));
  });

  /** Whether leaving the page would lose work that no address, saved file or export holds. */
  readonly atRisk = computed(() => {
    const { confidential, ownWork } = this.traits.value;
    return (
      (confidential || this.unaddressed.value) &&
      ownWork &&
      !this.kept.value.includes(keyOf(this.document.value))
    );
  });

  constructor(surroundings: Surroundings, first: Snapshot, documents: Documents) {
    this.surroundings = surroundings;
    this.clock = surroundings.clock;
    this.call = surroundings.call;
    this.history = new History(documents);
    this.document = this.history.present;
    this.cursor = createFields(first.cursor);
    this.view = createFields(first.view);
    this.preferences = createFields(first.preferences);
    this.lessonStart.value = this.document.value;
    this.display = createDisplay(this);
    this.playback = new Playback(this);
  }

  /** The state of one feature, made on first use. */
  part<Part>(create: (store: Store) => Part): Part {
    if (!this.parts.has(create)) this.parts.set(create, create(this));
    return this.parts.get(create) as Part;
  }

  task(): Task {
    return new Task(this.report);
  }

  /** Shows what went wrong. A cancellation is no problem. */
  readonly report = (error: unknown): void => {
    if (Object(error).name !== 'AbortError') this.problems.value = [toProblem(error)];
  };

  readonly clearProblems = (): void => {
    if (this.problems.peek().length > 0) this.problems.value = [];
  };

  freshSeed(inUse?: number | null): number {
    return freshSeed(this.surroundings.random, inUse);
  }

  /** Changes the document, as a step that Undo takes back. */
  apply(command: Command): void {
    const before = this.document.value;
    const after = command(before);
    batch(() => {
      this.changeHistory(() => this.history.push(after));
      this.replacedWork.value = losesWork(before, after);
      // The original has only four colours.
      const more = kOf(after.runs[0]) > Math.max(ORIGINAL.k, kOf(before.runs[0]));
      if (more && this.view.look.value === 'original') this.view.set({ look: null });
    });
  }

  /** Applies a command that makes a new run, and goes to its start. Whoever watched the last sees this one go. */
  restart(command: Command, play = this.playback.finished.value): void {
    batch(() => {
      this.apply(command);
      this.cursor.set(AT_START);
      if (play && !this.surroundings.prefersStillness.value) this.playing.value = true;
    });
  }

  /** Applies a command whose result is what the user is after: it is played, or under reduced motion shown. */
  solve(command: Command): void {
    batch(() => {
      this.restart(command, true);
      if (this.surroundings.prefersStillness.value) this.playback.seek(END);
    });
  }

  /** Opens a link, a lesson or a saved file, paused. */
  open({ document, cursor, view, preferences }: Snapshot): void {
    batch(() => {
      this.apply(() => document);
      this.playback.seek(cursor.step, cursor.pick);
      this.view.set(view);
      this.preferences.set(preferences);
      this.tool.value = null;
      this.lessonStart.value = document;
    });
  }

  readonly undo = (): void => this.travel(-1);
  readonly redo = (): void => this.travel(1);

  private travel(by: -1 | 1): void {
    batch(() => {
      // At the end of one run, the cursor stays at the end of the other.
      this.playback.seek(this.playback.lastingStep.value, this.cursor.pick.value);
      this.changeHistory(() => this.history.move(by));
      this.replacedWork.value = false;
    });
  }

  private changeHistory(change: () => void): void {
    const { subject } = this.traits.value;
    const points = this.source.value;
    this.clearProblems();
    change();
    if (this.traits.value.subject === subject) return;
    this.view.set(UNFRAMED);
    this.tool.value = null;
    // A lesson may ask for its columns to be standardised, but it says nothing true of other points.
    const unscaled = (source: Source): unknown => ({ ...source, standardise: null });
    if (!isSame(unscaled(points), unscaled(this.source.value))) this.view.set({ lesson: null });
  }

  takeTool(tool: Tool | null): void {
    this.tool.value = tool;
  }

  readonly putToolDown = (): void => this.takeTool(null);

  /** A tool belongs to the section that offers it. */
  openPanel(panel: Panel | null): void {
    batch(() => {
      if (panel !== null && panel !== this.view.panel.value) this.tool.value = null;
      this.view.set({ panel });
    });
  }

  /** Notes that a file now holds this document, or its result. */
  markKept(document: Document): void {
    this.kept.value = [...this.kept.value, keyOf(document)];
  }

  snapshot(): Snapshot {
    return {
      document: this.document.value,
      // A link to an exercise that is set must not open on one of its answers.
      cursor: this.practising.value
        ? AT_START
        : { step: this.playback.lastingStep.value, pick: this.cursor.pick.value },
      view: {
        ...this.view.all(),
        ...(this.practising.value && { overlays: [] }),
        lesson: this.lessonHolds.value ? this.view.lesson.value : null,
      },
      preferences: this.preferences.all(),
    };
  }
}
