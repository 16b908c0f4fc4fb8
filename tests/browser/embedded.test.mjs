// A private server's game, in French, in a frame of another site that is allowed no storage.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { until } from "./harness.mjs";
import { button, inPlay, stage, yards } from "./playing.mjs";

const adminToken = "a token for the embedding test";

const school = createServer((_, response) => {
  const link = `${world.server.url}?game=nap#passphrase=loutre%20bleue`;
  response.setHeader("content-type", "text/html");
  response.end(`<body style="margin:0"><iframe src="${link}" width="750" height="342"></iframe>`);
}).listen(0, "127.0.0.1");
await once(school, "listening");
after(() => school.close());
// To a browser this is another site than 127.0.0.1.
const schoolOrigin = `http://localhost:${school.address().port}`;

const world = stage({
  env: { TIPTOE_ADMIN_TOKEN: adminToken },
  config: {
    ...yards,
    "server.json": {
      ...yards["server.json"],
      site: { embed_origins: [schoolOrigin] },
      access: { passphrase: "loutre bleue" },
    },
    "languages/fr.json": { page: { Leave: "Au revoir" }, games: { Nap: "La Sieste" } },
  },
});

function denyStorage() {
  const get = () => {
    throw new DOMException("Access is denied for this document.", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get });
}

async function asAdmin(method, path, body) {
  const headers = { authorization: `Bearer ${adminToken}`, "content-type": "application/json" };
  const url = `${world.server.url}api/admin/${path}`;
  assert.ok((await fetch(url, { method, headers, body: JSON.stringify(body) })).ok);
}

test("a round is played in French inside another origin's page", async (t) => {
  const page = await world.page(t, { locale: "fr-CA", viewport: { width: 760, height: 350 } });
  await page.addInitScript(denyStorage);
  const languages = new Set();
  page.on("request", (request) => {
    const file = /languages\/(.*)/.exec(request.url())?.[1];
    if (file) languages.add(file);
  });
  await page.goto(schoolOrigin);
  const pagesInHistory = await page.evaluate(() => history.length);
  const game = await until(() => page.frames()[1], "the frame");

  await game.getByRole("radio", { name: "La Sieste", checked: true }).waitFor();
  await game.getByRole("radio", { name: "1. La Clairière" }).waitFor();
  assert.equal(await game.locator("html").getAttribute("lang"), "fr");
  await game.getByLabel("Ton nom").first().fill("Ready");
  await button(game, "Jouer").click();
  await inPlay(game);
  await game.getByText("Maintiens E pour dénouer").waitFor();
  await game.getByText("Dénoue les cordes pour libérer ton ami").first().waitFor();
  assert.equal(await game.locator("#roster bdi").textContent(), "Ready");

  // The operator says, word for word, something that the server can say too.
  const room = await game.evaluate(() => window.tiptoe.room().code);
  await asAdmin("POST", "announce", { room, text: "Every seat is taken." });
  await game.getByText("Every seat is taken.").waitFor();

  await page.keyboard.down("KeyE");
  await game.getByRole("heading", { name: "C’est gagné" }).waitFor();
  await page.keyboard.up("KeyE");
  assert.match(await game.locator("#results-time").textContent(), /^0:\d\d,\d\d$/);
  await button(game, "Au revoir").waitFor();
  assert.equal(await page.evaluate(() => history.length), pagesInHistory);

  const replay = await world.page(t, { locale: "fr" });
  await replay.goto(await game.getByRole("link", { name: "Revoir" }).getAttribute("href"));
  await replay.getByRole("heading", { name: "La Sieste" }).waitFor();
  await replay.getByRole("link", { name: "Télécharger" }).waitFor();

  await asAdmin("DELETE", `rooms/${room}`);
  await game.getByText("Un administrateur a fermé le salon.").waitFor();
  await button(game, "Retour à l’accueil").click();
  await game.getByRole("radio", { name: "La Sieste" }).waitFor();
  assert.deepEqual([...languages], ["fr.json"]);
});
