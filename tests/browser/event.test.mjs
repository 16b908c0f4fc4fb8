import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, inPlay, stage, untie, yards } from "./playing.mjs";

const token = "a-token-for-the-tests";
const world = stage({
  config: yards,
  env: { TIPTOE_ADMIN_TOKEN: token, TIPTOE_ACCESS_PASSPHRASE: "purple otter" },
});

test("an operator runs a private server's event, from its link to the projector and the CSV", async (t) => {
  const admin = await world.page(t, { viewport: { width: 900, height: 700 } });
  await admin.goto(`${world.server.url}admin#events`);
  await admin.getByLabel("Admin token").fill(token);
  await button(admin, "Sign in").click();
  await admin.getByLabel("Title").fill("<b>Friday</b>");
  await admin.getByLabel("Game").selectOption("nap");
  await button(admin, "Open").click();

  const projector = await world.page(t, { viewport: { width: 1280, height: 720 } });
  await projector.goto(await admin.getByRole("link", { name: /projector/ }).getAttribute("href"));
  await projector.getByRole("heading", { name: "<b>Friday</b>" }).waitFor();
  await projector.getByRole("img", { name: /QR code/ }).waitFor();

  const player = await world.page(t);
  await player.goto(await admin.getByLabel("The link to hand out").inputValue());
  await player.getByLabel("Your name").fill("=<i>Zoë");
  await button(player, "Join").click();
  await player.getByText("The round begins when the event does.").waitFor();
  await projector.getByText("=<i>Zoë").waitFor();

  await button(admin, "Start").click();
  await inPlay(player);
  await untie(player);
  await projector.locator('[data-rank="1"]', { hasText: /=<i>Zoë.*0:\d\d\.\d\d/ }).waitFor();

  await button(admin, "End the event").click();
  await button(admin.getByRole("dialog"), "End").click();
  await player.getByRole("heading", { name: "That event is over" }).waitFor();
  await projector.getByText("Final standings").waitFor();
  const download = admin.waitForEvent("download");
  await button(admin, "Download CSV").click();
  assert.match(readFileSync(await (await download).path(), "utf8"), /\r\n1,1,"'=<i>Zoë",yes,/);
});
