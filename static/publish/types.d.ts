/** What app/publish/website.py writes as site.json. Addresses are relative to the site's folder. */
interface Site {
  /** The files that Python needs to start. */
  start: Record<"interpreter" | "glue" | "first", import("./packs.js").Download>;
  /** The packs that are fetched later, by name. */
  later: Record<string, import("./packs.js").Download>;
  /** The file of each page that was written in advance, by the page's path and query on a server. */
  pages: Record<string, string>;
  /** The file of each gallery data set, by its name. It has the fields that a link to the set leaves out. */
  gallery: Record<string, string>;
  /** For loadPyodide. */
  options: object;
  sceneDefaults: Shape[];
}

/** One struct of the scene's format. A column's `tag` is its kind, and `inner` has the fields that hold other structs. */
interface Shape {
  tag: string | null;
  defaults: object;
  inner: Record<string, Shape[]>;
}

interface Call {
  method: string;
  path: string;
  type: string;
  body: ArrayBuffer;
  /** Its reply is the only sign of life that is needed, which spares a slow device a message for each frame. */
  isQuick: boolean;
}

type ToWorker = { kind: "start"; site: Site } | { kind: "call"; call: Call } | { kind: "load"; pack: string };

type Failure = "download" | "gone" | "memory" | "crash" | "fault";

/** In bytes. */
interface Progress {
  loaded: number;
  total: number;
}

type FromWorker =
  | ({ kind: "progress" } & Progress)
  | ({ kind: "pack-progress"; pack: string } & Progress)
  | { kind: "ready" }
  | { kind: "not-started"; failure: Failure }
  | { kind: "began" }
  | { kind: "reply"; status: number; headers: [string, string][]; body: Uint8Array<ArrayBuffer> }
  | { kind: "missing"; pack: string }
  | { kind: "failed"; failure: Failure }
  | { kind: "loaded"; pack: string; failure?: Failure };

/** The little of Pyodide's interface that the worker uses. */
interface Pyodide {
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
  };
  pyimport(name: string): { Bridge(): Bridge };
}

/** The class of this name in app/publish/inside/bridge.py. */
interface Bridge {
  answer(method: string, path: string, type: string, body: ArrayBuffer): FromWorker;
  arrived(pack: string): void;
}

/** SCORM 1.2's interface, which a learning management system puts on a window as `API`. */
interface Lms {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

/** What app/publish/website.py puts before the service worker's code. */
declare const RELEASE: { name: string; pages: string[]; unversioned: string[]; files: string[] };

/** TypeScript cannot load its own types for a service worker beside those for a page. */
interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "install" | "activate" | "fetch",
    listener: (event: {
      request: Request;
      waitUntil(work: Promise<void>): void;
      respondWith(response: Promise<Response>): void;
    }) => void,
  ): void;
}
