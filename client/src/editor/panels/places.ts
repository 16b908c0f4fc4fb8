// Adds places, and shows the one that is selected.
import { byId, el } from "../../ui/dom";
import type { Vec3 } from "../../world/geometry";
import type { Bench, Tool } from "../bench";
import { tripleOf } from "../cells";
import type { Path } from "../level";
import type { PlaceLayer } from "../place_layer";
import { keyOf, listsByKind, newEntry, type Place } from "../places";
import { say } from "../toast";
import { DoorTool, FloorPicker } from "../tools/placers";
import { askForName, button, freeName, quiet, refill, row } from "../widgets";
import { fieldsOf } from "./inspector";

const titles = {
  spawn: "Spawn",
  objective: "Objective",
  guard: "Guard",
  door: "Door",
  lever: "Lever",
  plate: "Plate",
  key: "Key",
  light: "Light",
  checkpoint: "Checkpoint",
  marker: "Marker",
} as const;

export class PlacesPanel {
  constructor(
    private readonly bench: Bench,
    private readonly layer: PlaceLayer,
  ) {
    const buttons = Object.entries(titles).map(([kind, title]) => {
      const element = button(title, () => this.startAdding(kind as keyof typeof titles));
      element.prepend(el("i", { class: `pin ${kind}` }));
      element.ariaLabel = kind === "spawn" ? "Set the spawn" : `Add ${kind}`;
      return element;
    });
    byId("place-kinds").append(...buttons);
    layer.watch(() => this.show());
  }

  startAdding(kind: keyof typeof titles): void {
    const { bench } = this;
    if (kind === "door") return this.lend(new DoorTool(bench));
    this.lend(
      new FloorPicker(bench, `Click where the ${kind} goes.`, (at) => {
        bench.useLastTool();
        void this.add(kind, at);
      }),
    );
  }

  /** For one job, after which the builder has their own tool back. */
  private lend(tool: Tool): void {
    const { bench } = this;
    if (bench.tool instanceof FloorPicker || bench.tool instanceof DoorTool) bench.useLastTool();
    bench.use(tool);
  }

  private async add(kind: Exclude<keyof typeof titles, "door">, at: Vec3): Promise<void> {
    const { level } = this.bench;
    await level.settled();
    const { map } = level.draft;
    const entry = newEntry(map, kind, at);
    if (!entry) return say(`A ${kind} needs something to work: add a door first.`, true);
    if (kind === "spawn") return this.set(["spawn"], entry);
    if (kind === "marker") {
      const taken = Object.keys(map.markers ?? {});
      const question = "Name the marker. The cat's game reads acorn…, lantern… and cage.";
      const name = await askForName(question, "Add it", freeName("acorn", taken));
      return name === null ? undefined : this.set(["markers", freeName(name, taken)], entry);
    }
    const list = listsByKind[kind];
    if (await level.edit(`adding the ${kind}`, { changes: [{ path: [list], add: entry }] }))
      this.layer.select(keyOf([list, map[list]?.length ?? 0]));
  }

  private async set(path: Path, value: unknown): Promise<void> {
    const changes = [{ path, set: value }];
    if (await this.bench.level.edit(`setting ${keyOf(path)}`, { changes }))
      this.layer.select(keyOf(path));
  }

  private extendPatrol({ path }: Place): void {
    const { bench } = this;
    const patrol = [...path.slice(0, 2), "patrol"];
    this.lend(
      new FloorPicker(bench, "Click each point of his patrol, in order. Esc ends it.", (at) => {
        void bench.level.edit("adding a patrol point", {
          changes: [{ path: patrol, add: tripleOf(at) }],
        });
      }),
    );
  }

  private show(): void {
    const { selected } = this.layer;
    const inspector = byId("inspector");
    if (!selected)
      return refill(
        inspector,
        quiet("Drag a pin in the picture to move it, or click it for its keys."),
      );
    const { kind, title } = selected;
    const patrols = kind === "guard" || kind === "patrol";
    refill(
      inspector,
      el("h3", {}, title),
      ...fieldsOf(this.bench.level, selected),
      row(
        patrols && button("Add patrol points", () => this.extendPatrol(selected)),
        kind !== "spawn" && button("Remove", () => this.layer.removeSelected(), "Delete"),
      ),
    );
  }
}
