// Written by `python -m scripts.wire_types`, from the Python structs. Do not edit it.
interface Replies {
  "api/import": ImportTable;
  "ui/computed": ComputedColumn[];
  "ui/export/row-results": Column[];
  "ui/formula": ReadFormula;
  "ui/frame": Frame;
  "ui/glossary": string;
  "ui/homework/preview": string;
  "ui/homework/scene": SceneOffer;
  "ui/learn/answer": MarkedAnswer;
  "ui/learn/check": CheckedAttempt;
  "ui/learn/solution": Scene;
  "ui/lecture": Lecture;
  "ui/lecture/outliers": Lecture;
  "ui/made-up": Scene;
  "ui/map": InfluenceMap;
  "ui/matrix": string;
  "ui/preview": PreviewTable | null;
  "ui/printed-output": string;
  "ui/qr": QrCode;
  "ui/room-panel": string;
  "ui/scene": Scene;
  "ui/short-scene": ShortScene;
  "ui/simulate/part": RunPart;
  "ui/simulate/run": Run;
  "ui/simulate/sample": Scene;
  "ui/simulate/view": RunView;
  "ui/sse-contours": SseContours | null;
  [path: `ui/library/${string}`]: Scene;
  [path: `ui/panel/${string}`]: string;
  [path: `ui/scene-outline/${string}`]: Scene;
}
interface Bar {
  count: number;
  share: number;
  label: string;
}
interface Changes {
  edited: Former[];
  added: number[];
  deleted: Former[];
}
interface CheckedAttempt {
  goals: string;
  objection: string;
  explanation: string | null;
}
interface Column {
  kind: "number" | "date" | "text";
  name: string;
  unit: string;
  own: boolean;
  values: (number | null | string | null)[];
  noise?: boolean;
  formula?: (number | string)[];
  baseline?: string | null;
}
interface ComputedColumn {
  index: number;
  text: string;
  values: (number | null)[];
  gaps: Record<string, number[]>;
}
interface Exercise {
  question: string;
  hidden: ("line" | "numbers" | "sentence" | "residuals" | "tabs")[];
  id: string;
}
interface Flagged {
  role: string;
  rows: number[];
  label: string;
  callout: string;
}
interface Former {
  row: number;
  was: (number | string | null)[];
}
interface FormulaMistake {
  message: string;
  before: string;
  at_fault: string;
  after: string;
}
interface Frame {
  titles: [string, string];
  readouts: Record<string, string>;
  sentence: string;
  equation?: string;
  notes?: string[];
  curve?: Mark;
  curves?: Mark[];
  solid?: [number, number];
  marks?: Mark[];
  residuals?: (number | null)[];
  points?: [(number | null)[], (number | null)[]];
  terms?: string[];
  flags?: Flagged[];
  sizes?: (number | null)[];
  size_label?: string;
  groups?: Groups;
  probe?: number;
  guessing?: boolean;
  point?: PointSummary;
  asides?: Record<string, string>;
}
interface Groups {
  codes: number[];
  names: string[];
}
interface Guess {
  handles: [[number, number], [number, number]];
  revealed: boolean;
}
interface Hypothesis {
  term: number | null;
  null: number;
  alternative: "two_sided" | "less" | "greater";
}
interface ImportColumn {
  name: string;
  kind: "number" | "date" | "text";
  values: (number | null | string | null)[];
  unit: string;
  short_name: string;
}
interface ImportColumnSettings {
  kind: "number" | "date" | "time" | "text";
  format: string | null;
  missing: number | null;
}
interface ImportOption {
  key: string;
  label: string;
}
interface ImportPreview {
  rows: ImportPreviewRow[];
  columns: ImportPreviewColumn[];
  needs_review: boolean;
  problem: string | null;
  separators: ImportOption[];
  encodings: ImportOption[];
  formats: Record<string, ImportOption[]>;
}
interface ImportPreviewColumn {
  place: number;
  column: number | null;
}
interface ImportPreviewRow {
  line: number;
  role: "header" | "data" | "skipped";
  reason: string;
  cells: string[];
  unread: number[];
  hidden_before: number;
}
interface ImportQuestion {
  column: number;
  message: string;
  options: ImportOption[];
  chosen: string;
  settings: Record<string, ImportSettings>;
}
interface ImportSettings {
  sheet: string | null;
  encoding: string | null;
  separator: string | null;
  transposed: boolean | null;
  header_rows: number[] | null;
  data_rows: ([number, number])[] | null;
  rows: Record<string, "data" | "skipped">;
  columns: Record<string, ImportColumnSettings>;
}
interface ImportTable {
  columns: ImportColumn[];
  x: number;
  y: number;
  error_bars: number | null;
  notes: string[];
  questions: ImportQuestion[];
  sheets: string[];
  sheet: string | null;
  settings: ImportSettings;
  lines: number[];
  source: string;
  preview: ImportPreview | null;
}
interface InfluenceMap {
  title: string;
  marks: Mark[];
  shades: string[];
  steps: string[];
}
interface KeptModel {
  x: number[];
  model: ModelOptions;
  interactions: ([number, number])[];
}
interface Lecture {
  version: 1;
  title: string;
  steps: Step[];
}
interface Mark {
  shape: "line" | "path" | "area" | "dots";
  role: string;
  x: (number | null)[] | number[];
  y: (number | null)[] | number[];
  label?: string;
}
interface MarkedAnswer {
  right: boolean;
  right_choice: number | null;
  feedback: string;
}
interface ModelOptions {
  degree: number;
  through_origin: boolean;
  level: number;
  x_transform: "none" | "log" | "log10" | "sqrt" | "reciprocal";
  y_transform: "none" | "log" | "log10" | "sqrt" | "reciprocal";
}
interface NewQuestion {
  id: number;
}
interface NewRoom {
  code: string;
  host_key: string;
}
interface Options {
  snap: boolean;
  map: "slope" | "r" | "cooks_distance";
  size: "same" | "leverage" | "cooks_distance";
  time_order: boolean;
  rules: boolean;
}
interface PhoneAxis {
  title: string;
  range: [number, number];
  dates: boolean;
}
interface PhonePlot {
  x: PhoneAxis;
  y: PhoneAxis;
  points: ([number, number])[];
  excluded: ([number, number])[];
  before: [[number, number], [number, number]] | null;
}
interface PhoneQuestion {
  id: number;
  kind: "choice" | "line" | "point";
  prompt: string;
  choices: string[];
  plot: PhonePlot | null;
  again: number | null;
}
interface PhoneView {
  question: PhoneQuestion | null;
  closed: PhoneQuestion | null;
  solution: Solution | null;
}
interface PointSummary {
  meaning: string;
  slope_with: string;
  slope_without: string;
  residual: string;
  has_rules: boolean;
}
interface PreviewTable {
  positions: number[];
  knots: (number | null)[];
  curve: (number | null)[];
  level: (number | null)[];
  pull: ((number | null)[])[];
}
interface QrCode {
  image: string;
  caution: string;
}
interface Query {
  at: (number | string | null)[];
  reading: number | null;
  replicates: number;
}
interface Question {
  kind: "choice" | "line" | "point";
  choices: string[];
  right: number | null;
}
interface ReadFormula {
  formula: (number | string)[];
  name: string;
  mistake: FormulaMistake | null;
}
interface Receipt {
  slope: string;
}
interface RoomResults {
  answers: unknown[];
  numbers: number[];
  tally: Tally;
  question: number | null;
  joined: number;
  earlier: Round | null;
}
interface Round {
  answers: unknown[];
  numbers: number[];
  tally: Tally;
}
interface Run {
  tool: "line" | "intervals" | "assumptions" | "lurking" | "shuffle" | "bootstrap" | "lineup";
  seed: number;
  count: number;
  shown: number | null;
  level: number;
  start: string;
  intercept: number;
  slope: number;
  sigma: number;
  n: number;
  spread: number;
  at: number;
  flaw: "none" | "curve" | "fan" | "skewed" | "heavy" | "correlated" | "far" | "all";
  strength: number;
  step: "observe" | "reveal" | "adjust" | "randomise";
  effect: number;
  link: number;
  pull: number;
  farms: number;
  data: string;
  pick: number | null;
}
interface RunPart {
  part: string;
  drawn: number;
}
interface RunView {
  html: string;
  drawn: number;
  most: number;
  part: string | null;
}
interface Scene {
  version: 1;
  title: string;
  note: string;
  source: string;
  measured: boolean;
  made_from: SummaryNumbers | null;
  columns: Column[];
  x: number[];
  y: number;
  interactions: ([number, number])[];
  colour: number | null;
  weighting: WeightColumn | null;
  excluded: number[];
  selected: number[];
  changes: Changes;
  model: ModelOptions;
  view: View;
  layers: string[];
  options: Options;
  query: Query;
  test: Hypothesis;
  ghost: KeptModel | null;
  guess: Guess | null;
  tab: string | null;
  exercise: Exercise | null;
}
interface SceneOffer {
  description: string;
  usable: boolean;
  refused: string[];
  reason: string;
}
interface ShortScene {
  stored: Figure;
}
interface Solution {
  right?: number;
  line?: [[number, number], [number, number]];
  slope?: string;
}
interface SseContours {
  figure: Figure;
  pivot: number;
  height_label: string;
}
interface Step {
  caption: string;
  frozen: boolean;
  question: Question | null;
  scene: Scene;
}
interface SummaryNumbers {
  n: number;
  x_mean: number;
  x_sd: number;
  y_mean: number;
  y_sd: number;
  r: number;
}
interface Tally {
  bars?: Bar[];
  median?: [[number, number], [number, number]];
  median_slope?: string;
  verdict?: string;
}
interface View {
  x: [number, number] | null;
  y: [number, number] | null;
  axes: "original" | "transformed";
  term: number;
  added_variable: boolean | null;
}
interface WeightColumn {
  column: number;
  kind: "sigma" | "relative_sigma" | "weights";
  new: number | null;
}
