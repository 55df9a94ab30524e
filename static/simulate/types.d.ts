// app/simulate/run.py and app/web/simulate.py define these.

interface Run {
  [field: string]: string | number | null;
  tool: string;
  seed: number;
  count: number;
  shown: number | null;
  start: string;
  flaw: string;
  step: string;
  data: string;
  pick: number | null;
}

interface RunView {
  html: string;
  drawn: number;
  most: number;
  part: string | null;
}
