import type { Level } from "./level";
import { askForName } from "./widgets";

/** Keeps a frozen scene, or with none the last play. It saves the level too, which the test names. */
export async function keepAsTest(level: Level, offered: string, scene?: object): Promise<boolean> {
  const question = "What does this test show? Keeping it saves the level too.";
  const title = await askForName(question, "Keep it", `${level.draft.name} ${offered}`);
  return title !== null && level.act("keep", { title, scene });
}
