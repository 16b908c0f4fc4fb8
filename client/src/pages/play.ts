import { App } from "../game/app";

const app = new App();
app.start();

// A view for browser tests and the screenshot script. It is no promised interface.
Object.assign(window, {
  tiptoe: {
    snapshot: () => app.session?.link.mirror.snapshot,
    room: () => app.session?.link.mirror.room,
    game: () => app.session?.link.mirror.game,
    frame: () => app.session?.frame,
    stats: () => app.renderer?.stats(),
    options: () => app.renderer?.options,
  },
});
