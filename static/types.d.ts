// The page's own global types. wire.d.ts has those that Python sends.

type Cell = number | string | null;
type Pair = [number, number];
type TransformName = ModelOptions["x_transform"];
type Action = (scene: Scene) => Scene;
type Work = Scene | Lecture;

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
  purge(element: HTMLElement): void;
  Plots: { resize(element: HTMLElement): void };
}

declare const Plotly: PlotlyLibrary;
