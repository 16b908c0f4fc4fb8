import { App } from "../game/app";
import { byId } from "../ui/dom";
import { startPage } from "../ui/page";

let app: App | undefined;
void startPage().then(() => {
  if (byId("too-old").hidden) (app = new App()).start();
});

// A view for browser tests and the screenshot script. It is no promised interface.
Object.assign(window, {
  tiptoe: {
    snapshot: () => app?.session?.link.mirror.snapshot,
    room: () => app?.session?.link.mirror.room,
    game: () => app?.session?.link.mirror.game,
    world: () => app?.session?.link.mirror.world,
    frame: () => app?.session?.frame,
    shot: () => app?.renderer?.shot,
    stats: () => app?.renderer?.stats(),
    options: () => app?.renderer?.options,
  },
});
