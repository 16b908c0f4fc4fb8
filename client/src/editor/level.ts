// The open level. The server holds it and its history; this asks for changes, one at a time.
import type { Schema } from "../admin/replies";
import type { Game } from "../protocol/mirror";
import type { VoxelWorld } from "../world/voxel_world";
import { ask, isRefusal, post } from "./api";
import type { Fill } from "./cells";
import { sendFile } from "./parts";
import type { Draft } from "./replies";
import { readPicture } from "./steady_world";
import { complain, messageOf, say } from "./toast";

export type Path = (string | number)[];

/** To the map's file, unless it says otherwise. */
export type Change = { file?: "game"; path: Path } & (
  { set: unknown } | { add: unknown } | { remove: true }
);

export interface Edit {
  changes?: Change[];
  fills?: Fill[];
}

async function fetchPicture(level: string, last?: VoxelWorld) {
  const reply = await post("picture", { level });
  return readPicture(new Uint8Array(await reply.arrayBuffer()), last);
}

export class Level {
  private readonly listeners: (() => void)[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  private constructor(
    public draft: Draft,
    /** Of its game's settings. */
    public schema: Schema,
    public game: Game,
    public world: VoxelWorld,
  ) {}

  static async open(name: string): Promise<Level> {
    const draft = await ask<Draft>("open", { level: name });
    const { game, world } = await fetchPicture(name);
    return new Level(draft, await ask<Schema>("schema", { level: name }), game, world);
  }

  /** Whether the server has yet to answer a change. */
  get isBusy(): boolean {
    return this.waiting > 0;
  }

  /** Calls `listener` now, and whenever the server has said something new. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  /** The same, but only when a file's text has changed. */
  watchContent(listener: () => void): void {
    let seen = -1;
    this.watch(() => {
      if (seen === this.draft.revision) return;
      seen = this.draft.revision;
      listener();
    });
  }

  /** A question that changes nothing. */
  ask<Value>(action: string, body?: object): Promise<Value> {
    return ask<Value>(action, { level: this.draft.name }, body);
  }

  /** `label` finishes "Undo …". It gives whether the change was made, and has said why not. */
  edit(label: string, edit: Edit): Promise<boolean> {
    if (!edit.changes?.length && !edit.fills?.length) return Promise.resolve(false);
    return this.act("change", { label, ...edit });
  }

  /** Anything that the server answers with the level as it then is. */
  act(action: string, body: object = {}): Promise<boolean> {
    ++this.waiting;
    const done = this.queue.then(() => this.send(action, body)).finally(() => --this.waiting);
    this.queue = done;
    return done;
  }

  /** Once every change so far has been answered. */
  async settled(): Promise<void> {
    await this.queue;
  }

  /** Looks for what another tab or program has changed. */
  async refresh(): Promise<void> {
    if (this.isBusy) return;
    const { revision, clash, unsaved } = await this.ask<Draft>("open").catch(() => this.draft);
    const { draft } = this;
    if (revision > draft.revision || clash !== draft.clash || unsaved !== draft.unsaved)
      await this.act("open");
  }

  private async send(action: string, body: object): Promise<boolean> {
    const { name: level, revision } = this.draft;
    try {
      const draft = await (body instanceof File
        ? sendFile(action, body, level)
        : ask<Draft>(action, { level }, { revision, ...body }));
      if (draft) await this.take(draft);
      return draft !== null;
    } catch (error) {
      // The lines of a change that was refused are in no file.
      if (action === "change") say(messageOf(error).replace(/^.*?:\d+:\d+: /gm, ""), true);
      else complain(error);
      if (action !== "open" && !isRefusal(error, "gone")) await this.send("open", {});
      return false;
    }
  }

  private async take(draft: Draft): Promise<void> {
    if (draft.revision !== this.draft.revision)
      Object.assign(this, await fetchPicture(draft.name, this.world));
    if (draft.type !== this.draft.type) this.schema = await this.ask<Schema>("schema");
    this.draft = draft;
    if (draft.notes.length > 0) say(draft.notes.join("\n"));
    for (const listener of this.listeners) listener();
  }
}
