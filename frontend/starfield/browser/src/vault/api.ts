// The routes of frontend/starfield/urls.py.

export type Hold = "provisional" | "settled" | "dragged";
export type Place = [id: string, x: number, y: number, hold: Hold];
type Unplaced = [x: null, y: null, hold: null];
type Facts = [
  id: string,
  title: string,
  type: string,
  pinned: boolean,
  project: string | null,
  tags: string[],
  at: number,
];
export type StarRow = [...Facts, ...([x: number, y: number, hold: Hold] | Unplaced), canon: boolean];
export type LineRow = [id: string, source: string, target: string, label: string];

export interface Changes {
  pulse: string;
  embedding: boolean;
  checksums: string;
  stars: { sectors: number[]; rows: StarRow[] };
  lines: { sectors: number[]; rows: LineRow[] };
}

export interface Connection {
  id: string;
  source: string;
  target: string;
  label: string;
  basis: string;
}

export interface Memory {
  id: string;
  title: string;
  /** False where the title is only the content's first line. */
  titled: boolean;
  content: string;
  /** The content, rendered and cleaned by the server. */
  html: string;
  type: string;
  tags: string[];
  pinned: boolean;
  project: string | null;
  revision: number;
  status: string;
  author: { name: string };
  updated_at: string;
  url: string;
  connections: Connection[];
  conflict: boolean;
}

export class Api {
  constructor(
    private base: string,
    private csrf: string,
  ) {}

  pulse = () => this.send<{ pulse: string }>("GET", "pulse/");
  changes = (have: string) => this.send<Changes>("GET", `sky/?have=${have}`);
  search = (query: string) => this.send<{ ids: string[] }>("GET", `search/?${new URLSearchParams({ query })}`);
  kin = (memories: string[]) =>
    this.send<{ nearest: Record<string, string[]>; waiting: string[] }>("POST", "kin/", { memories });
  place = (places: Place[]) => this.send("POST", "positions/", { places });
  release = (memory = "") => this.send("DELETE", `positions/?memory=${memory}`);
  memory = (id: string) => this.send<Memory>("GET", `memories/${id}/`);
  edit = (id: string, revision: number, changes: object) =>
    this.send<Memory>("PATCH", `memories/${id}/`, { revision, changes });
  connect = (source: string, target: string, label: string) =>
    this.send("POST", "connections/", { source, target, label });
  disconnect = (id: string) => this.send("DELETE", `connections/${id}/`);

  private async send<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    const headers = { "Content-Type": "application/json", "X-CSRFToken": this.csrf };
    const response = await fetch(this.base + path, { method, headers, body: JSON.stringify(body) }).catch(() => {
      throw new Error("Starkeep cannot be reached.");
    });
    if (response.ok) return response.json();
    const problem = await response.json().catch(() => ({}));
    throw new Error(problem.detail ?? `The server answered ${response.status}. Reload the page to try again.`);
  }
}
