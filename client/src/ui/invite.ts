import { t } from "../language/language";
import { inviteUrl } from "../net/api";
import { linkWithPass } from "../net/pass";
import { byId, setShown, setText } from "./dom";
import { openDialog } from "./screens";
import { site } from "./site";

export function openInvite(code: string): void {
  const url = linkWithPass(inviteUrl(code, location.href));
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  // A first round does without the encoder, and an invite without its picture if that never comes.
  byId("invite-qr").replaceChildren();
  import("./qr_picture").then(
    ({ qrPicture }) => byId("invite-qr").replaceChildren(qrPicture(url)),
    console.warn,
  );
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
