// The shapes that Python sends. app/scene/schema.py and app/sandbox/frame.py define them.

type Cell = number | string | null;
type Pair = [number, number];
type Gappy = (number | null)[];
type TransformName = "none" | "log" | "log10" | "sqrt" | "reciprocal";

interface Column {
  kind: "number" | "date" | "text";
  name: string;
  unit: string;
  values: Cell[];
  baseline?: string | null;
  own?: boolean;
  noise?: boolean;
}

interface ModelOptions {
  degree: number;
  through_origin: boolean;
  level: number;
  x_transform: TransformName;
  y_transform: TransformName;
}

interface Former {
  row: number;
  was: Cell[];
}

interface Scene {
  version: number;
  title: string;
  note: string;
  source: string;
  measured: boolean;
  columns: Column[];
  x: number[];
  y: number;
  colour: number | null;
  excluded: number[];
  selected: number[];
  changes: { edited: Former[]; added: number[]; deleted: Former[] };
  model: ModelOptions;
  view: { x: Pair | null; y: Pair | null; axes: "original" | "transformed"; term: number };
  layers: string[];
  options: { snap: boolean; map: string; size: string; time_order: boolean };
  query: { at: Cell[]; reading: number | null };
  ghost: { x: number[]; model: ModelOptions } | null;
  guess: { handles: [Pair, Pair]; revealed: boolean } | null;
  tab: string | null;
}

type Action = (scene: Scene) => Scene;

interface Mark {
  shape: "line" | "path" | "area" | "dots";
  role: string;
  x: Gappy;
  y: Gappy;
  label?: string;
}

interface Frame {
  titles: [string, string];
  readouts: Record<string, string>;
  sentence: string;
  equation?: string;
  notes?: string[];
  curve?: Mark;
  solid?: Pair;
  marks?: Mark[];
  residuals?: Gappy;
  points?: [Gappy, Gappy];
  terms?: string[];
  flags?: { role: string; rows: number[]; label: string }[];
  sizes?: Gappy;
  size_label?: string;
  groups?: { codes: number[]; names: string[] };
  probe?: number;
  guessing?: boolean;
  asides?: Record<string, string>;
}

/** A frame, with the scene that it answers. */
interface Answer {
  frame: Frame;
  scene: Scene;
}

interface Figure {
  data: Record<string, unknown>[];
  layout: Record<string, unknown>;
}

interface PlotlyElement extends HTMLElement {
  data: Record<string, unknown>[];
  on(
    event: string,
    listener: (event: { points: { customdata?: unknown }[]; event?: MouseEvent }) => void,
  ): void;
}

interface PlotlyLibrary {
  react(element: HTMLElement, figure: object): Promise<PlotlyElement>;
  restyle(element: HTMLElement, update: object, traces?: number[]): Promise<unknown>;
  relayout(element: HTMLElement, update: object): Promise<unknown>;
  purge(element: HTMLElement): void;
  toImage(figure: object, options: object): Promise<string>;
  Plots: { resize(element: HTMLElement): void };
}

declare const Plotly: PlotlyLibrary;
