// The way into a private server: by a link, or by typing its passphrase.
import { serverText, t } from "../language/language";
import { enterPassphrase, fetchSite } from "../net/api";
import { keepPass, keptPass } from "../net/pass";
import { ownAddress } from "./address";
import { el, setText } from "./dom";
import { closeDialogs } from "./screens";
import { site } from "./site";

let asking: Promise<void> | null = null;

/** Empty if it was right. */
async function faultOf(passphrase: string): Promise<string> {
  const { value, refusal } = await enterPassphrase(passphrase);
  if (refusal) return serverText(refusal.message);
  keepPass(value.pass);
  return "";
}

function promptScreen(firstFault: string, onEntered: () => void): HTMLElement {
  const { name, logo } = site();
  const field = el("input", {
    type: "password",
    autocomplete: "current-password",
    "aria-label": t("Passphrase"),
    "aria-describedby": "passphrase-fault",
    required: true,
  });
  const fault = el(
    "p",
    { id: "passphrase-fault", class: "fault centred", role: "alert" },
    firstFault,
  );
  const enter = el("button", { class: "primary" }, t("Enter"));
  const form = el(
    "form",
    { class: "card panel" },
    el("img", { src: logo ?? "icon.svg", alt: "", width: 64, height: 64 }),
    el("h1", {}, name),
    el("p", { class: "centred" }, t("This server is private. Enter its passphrase.")),
    el("div", { class: "row" }, field, enter),
    fault,
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    enter.disabled = true;
    setText(fault, await faultOf(field.value));
    enter.disabled = false;
    if (fault.textContent === "") onEntered();
    else field.select();
  });
  return el("main", { id: "passphrase", class: "interlude" }, form);
}

/** Leaves no passphrase in the address bar, nor a pass that the browser will remember. */
function tidyAddress(): void {
  history.replaceState(null, "", ownAddress(location.pathname + location.search));
}

/** Takes the page's place until the passphrase is entered. */
export function askPassphrase(fault = ""): Promise<void> {
  return (asking ??= new Promise((done) => {
    const screen = promptScreen(fault, () => {
      screen.remove();
      asking = null;
      tidyAddress();
      done();
    });
    closeDialogs();
    document.body.prepend(screen);
    screen.querySelector("input")?.focus();
  }));
}

/** Gets a pass from the link or else from the player, unless the one that is kept has `admitted` them. */
export async function getPass(admitted: boolean): Promise<void> {
  // A plus in a passphrase is no space.
  const link = new URLSearchParams(location.hash.slice(1).replace(/\+/g, "%2B"));
  const [pass, passphrase] = [link.get("pass"), link.get("passphrase")];
  let fault = "";
  if (!admitted) {
    keepPass(pass && (await fetchSite(pass)).value?.admitted ? pass : "");
    if (passphrase) fault = await faultOf(passphrase);
  }
  if (pass || passphrase) tidyAddress();
  if (keptPass() === "") await askPassphrase(fault);
}
