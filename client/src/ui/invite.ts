import qrcode from "qrcode-generator";
import { t } from "../language/language";
import { inviteUrl } from "../net/api";
import { linkWithPass } from "../net/pass";
import { byId, setShown, setText, svg } from "./dom";
import { openDialog } from "./screens";
import { site } from "./site";

const quietModules = 4;

function qrPicture(text: string): SVGElement {
  const code = qrcode(0, "M");
  code.addData(text);
  code.make();
  const size = code.getModuleCount();
  let outline = "";
  for (let row = 0; row < size; ++row) {
    for (let column = 0; column < size; ++column) {
      if (code.isDark(row, column))
        outline += `M${column + quietModules} ${row + quietModules}h1v1h-1z`;
    }
  }
  const side = size + 2 * quietModules;
  const label = t("QR code of the invite link");
  return svg(
    "svg",
    { viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": label },
    svg("path", { d: outline }),
  );
}

export function openInvite(code: string): void {
  const url = linkWithPass(inviteUrl(code, location.href));
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  byId("invite-qr").replaceChildren(qrPicture(url));
  setText(byId("invite-code"), code);
  byId<HTMLInputElement>("invite-link").value = url;
  const note = local
    ? t("This address works only on this computer.")
    : t("Friends can join at any time.");
  setText(byId("invite-note"), note);
  setShown(byId("share-invite"), "share" in navigator);
  byId("copy-invite").classList.toggle("primary", !("share" in navigator));
  openDialog("invite");
}

export async function shareInvite(): Promise<void> {
  const url = byId<HTMLInputElement>("invite-link").value;
  try {
    await navigator.share({
      title: site().name,
      text: t("Come and play {site} with me.", { site: site().name }),
      url,
    });
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    if (!dismissed)
      setText(byId("invite-note"), t("It could not be shared. Copy the link instead."));
  }
}

export async function copyField(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API, but a selection can still be copied.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

export async function copyInvite(): Promise<void> {
  const copied = await copyField(byId("invite-link"));
  setText(
    byId("invite-note"),
    copied ? t("Copied.") : t("The link is selected: copy it from there."),
  );
}
