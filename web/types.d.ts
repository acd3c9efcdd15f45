// What the engine sends and takes. The page's modules name these in their comments.

/** A spec's keys and values, at the top or in a section. */
type Entries = Record<string, unknown>;
type Word = string | { word: string; clue: string };
type Entry = Word | { question: string; answer: string };
type PupilEntry = {
  name?: string;
  level?: string;
  group?: string;
  large_print?: boolean | number;
  pages?: number;
  age?: number;
  step?: number | Record<string, number>;
  pupils?: number;
  /** By kind. The page keeps them until next week's sheet is made. */
  marks?: Record<string, string>;
};
type NextWeek = {
  seed: string;
  title: string | null;
  name: string;
  steps: (PupilEntry["step"] | null)[];
  told: string[];
};
type Pupil = string | PupilEntry;
type Section = Entries & {
  type: string;
  level?: string | string[];
  score?: number | string;
  step?: number;
  shuffle?: number[];
  for?: string[];
  pupil_levels?: boolean;
};
type Binding = Entries & { cover?: Entries | false; fold?: boolean };
type Spec = Entries & {
  pupils?: string | number | Pupil[];
  groups?: Record<string, Entries>;
  book?: Binding;
  wording?: Record<string, string>;
  puzzles: Section[];
};
type Face = "sheets" | "key" | "hints";

interface OptionSpec {
  name: string;
  label: string;
  help: string;
  control: "flag" | "number" | "size" | "choice" | "text" | "words" | "questions" | "sums" | "picture" | "icon";
  is_on: boolean;
  bounds: [number, number] | null;
  choices: string[] | null;
}

type Labelled = Pick<OptionSpec, "name" | "label" | "help">;

interface Level {
  name: string;
  promise: string;
  low: number;
  high: number;
}

interface Kind {
  name: string;
  title: string;
  levels: Level[];
  remarks: string;
  is_game: boolean;
  suits_from: number;
  options: OptionSpec[];
  /** The options that it inherits. */
  material: string[];
  sample: Record<string, string>;
}

interface Template {
  name: string;
  purpose: string;
  spec: Spec;
}

interface Icon {
  name: string;
  emoji: string;
}

interface Catalog {
  version: string;
  page: OptionSpec[];
  book: OptionSpec[];
  class: OptionSpec[];
  material: OptionSpec[];
  section: OptionSpec[];
  kinds: Kind[];
  pictures: Icon[];
  skills: { name: string; sample: string }[];
  templates: Template[];
}

type Part = string | { text: string } | { key: string; value?: string | null };
interface Diagnostic {
  message: string;
  hint?: string | null;
  needs_font?: boolean;
  /** Of the cause, and of the advice. */
  parts?: [Part[], Part[]];
  line?: number | null;
  section?: number | null;
  option?: string | null;
  /** Of a list that was refused. */
  reading?: Reading;
}

interface PlacedPuzzle {
  section: number;
  place: number;
  number: number;
  page: number;
  box: [number, number, number, number];
  kind: string;
  level: string;
  score: number;
  minutes: number;
  measured: string;
  shortfall: string | null;
}

interface Resolved {
  example: boolean;
  pupil_levels: boolean;
  own_levels: number;
  own_steps: number;
  options: Entries;
}

/** A section's `step`, and those that Easier and Harder would write. */
type Dial = { step: number; easier: number | null; harder: number | null };

interface Preview {
  pages: string[];
  page_count: number;
  first_page: number;
  easier: number | null;
  harder: number | null;
  sections: Resolved[];
  minutes: number;
  width: number;
  height: number;
  pupil: number;
  pupils: string[];
  puzzles: PlacedPuzzle[];
  notes: Diagnostic[];
}

interface PaperCount {
  sheets: number;
  two_sided: boolean;
  key_sheets: number | null;
  codes: string[];
  notes: Diagnostic[];
}

interface Sample {
  level: string;
  minutes: number;
  svg: string;
  text: string;
  /** The material that its section needs. */
  own: Entries;
}

interface ListColumn {
  letter: string;
  header: string | null;
  roles: string[];
}

interface ListRow {
  line: number;
  cells: string[];
  /** Why, if it is. */
  left_out: string | null;
}

interface Reading {
  summary: string;
  sheets: string[];
  sheet: string | null;
  encoding: string | null;
  columns: ListColumn[];
  rows: ListRow[];
  more_rows: number;
}

/** What is left out is found from the list. */
type ListChoice = { sheet?: string; columns?: string; encoding?: string };

interface Listed<T> {
  reading: Reading;
  entries: T[];
  notes: Diagnostic[];
}

type Verdict = { line: number; sentence: string; grid: string; steps: string[] } | { error: Diagnostic };

/** Where a control keeps its value: `id` is `top`, or a section's index. */
interface Scope {
  id: string;
  entries: Entries;
}

type KeptSheet = { name: string; spec: Spec };
type KeptClass = { name: string; pupils: Pupil[] };

/** All that Undo can take back. The class in use stands in the spec. */
interface Work {
  spec: Spec;
  sheetName: string;
  className: string;
  unaddedNames: string;
  otherSheets: KeptSheet[];
  otherClasses: KeptClass[];
}

/** How the page was left. */
interface PageView {
  openSection: number;
  /** The age, paper and language that the teacher chose, which outlast a template. Null is the default. */
  habits: Entries;
  /** By seed, when its sheets were first downloaded. */
  downloads: Record<string, number>;
}

/** At a place in a text, what stood there before a change and what stands there after it. */
type Step = { at: number; was: string; is: string };
/** The work as JSON. The nearest steps are last. */
type Versions = { text: string; past: Step[]; future: Step[] };

/** What is stored with the work, and Undo does not take back. */
interface Keeping {
  /** The teacher's answer, or `null` before there is one. */
  keepsNames: boolean | null;
  /** When every name was last forgotten, which tells the other tabs to forget theirs. */
  forgottenAt: number;
  /** Of the puzzlesheet that last opened the work. */
  version: string;
  /** Of the sheets that another version kept, until this one prints them. */
  olderSeeds: string[];
}

type Kept = { versions: Versions; keeping: Keeping };

/** Sheets that were downloaded or printed. */
interface Run {
  id: string;
  at: number;
  /** The sheet's. */
  name: string;
  className: string;
  seed: string;
  pupils: number;
  /** The code on each pupil's sheets. */
  codes: string[];
  /** Of its boards. */
  bytes: number;
  /** Those that it may hold. */
  names: string[];
  /** For each section, the teacher's words that went into its boards. */
  typed: string[];
  /** How many went with the names that they were made from. */
  lostPuzzles: number;
}

/** With its `StoredBoards`. */
type WholeRun = { run: Run; json: string };

/** What the page touches of `src/book/stored.rs`. */
type StoredBoards = Entries & {
  look: Entries & { own_words?: Entries; book?: { cover?: Entries | null } | null };
  sections: Entries[];
  sets: {
    owner: { label: string; is_named: boolean; group: string | null } | null;
    code: string;
    puzzles: { section: number }[];
  }[];
};

/** Told how many puzzles are made, and of how many. */
type OnProgress = (done: number, total: number) => void;

interface Reply {
  ok: boolean;
  headers: Headers;
  body: ArrayBuffer;
}

interface Sending {
  body?: ArrayBuffer;
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

/** The way to the engine. It throws a `Refusal` if no reply comes. */
type Door = (path: string, query: string, sending?: Sending) => Promise<Reply>;

/** The fonts that the teacher has added, for letters that the built-in ones lack. */
interface AddedFonts {
  names(): string[];
  /** Throws a `Refusal` if the engine cannot use it. Tells whether the browser will keep it. */
  add(file: File): Promise<boolean>;
  remove(name: string): Promise<void>;
  /** Fires `change`, also for what another tab has done. */
  events: EventTarget;
}

interface FontFile {
  name: string;
  bytes: ArrayBuffer;
}

/** What a worker is sent. */
interface Job {
  module: WebAssembly.Module;
  /** Null for a worker that has them. */
  fonts: FontFile[] | null;
  path: string;
  query: string;
  body: ArrayBuffer;
}

/** What a worker sends back. `memory` is what it now holds, in bytes. */
type WorkerReport =
  | { type: "progress"; done: number; total: number }
  | { type: "reply"; status: number; headers: [string, string][]; body: ArrayBuffer; memory: number }
  | { type: "failure"; isOutOfMemory: boolean; cause: string };

/** The JavaScript side of `src/browser.rs`, which wasm-bindgen writes. */
declare module "engine" {
  export function initSync(source: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
  export interface Answer {
    status: number;
    headers: string;
    body: Uint8Array<ArrayBuffer>;
    free(): void;
  }
  export function answer(path: string, query: string, body: Uint8Array): Answer;
  export function setFonts(names: string[], lengths: Uint32Array, bytes: Uint8Array): Answer;
}
