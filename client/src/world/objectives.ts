// Where each objective stands, whether they come one after another or in any order.
import { flatDistance, type Vec3 } from "./geometry";
import type { Objective } from "./stage";

/** One that is `waiting` has its turn to come, and one that is `closed` is not in play. */
export interface Standing {
  state: "closed" | "waiting" | "open" | "done";
  /** From 0 to 1. */
  progress: number;
}

/** A snapshot or a frame. */
export interface ObjectiveNews {
  objectivesDone: number;
  objectiveProgress: number;
  /** Empty where they come in order. */
  objectives: readonly Standing[];
}

export type Task = Objective & Standing;

export function tasksOf(objectives: readonly Objective[], news: ObjectiveNews): Task[] {
  const inOrder = (index: number): Standing => {
    if (index === news.objectivesDone) return { state: "open", progress: news.objectiveProgress };
    return { state: index < news.objectivesDone ? "done" : "waiting", progress: 0 };
  };
  return objectives.map((one, index) => ({
    ...one,
    ...(news.objectives[index] ?? inOrder(index)),
  }));
}

/** The first open one, if there is nowhere to measure from. */
export function nearestOpen(tasks: readonly Task[], from: Vec3 | undefined): Task | undefined {
  const gap = ({ position }: Task) => (from ? flatDistance(from, position) : 0);
  return tasks.filter(({ state }) => state === "open").sort((a, b) => gap(a) - gap(b))[0];
}
