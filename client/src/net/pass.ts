// What a private server gives for its passphrase. It is no cookie, which a frame may be denied.
import { preferences } from "../ui/storage";

export function keptPass(): string {
  return preferences.get("pass");
}

export function keepPass(pass: string): void {
  preferences.set("pass", pass);
}

/** For a route, a picture or the socket. */
export function withPass(url: string, pass = keptPass()): string {
  return pass ? `${url}${url.includes("?") ? "&" : "?"}pass=${encodeURIComponent(pass)}` : url;
}

/** For a page. A fragment reaches no server's log. */
export function linkWithPass(url: string): string {
  return keptPass() ? `${url}#pass=${encodeURIComponent(keptPass())}` : url;
}
