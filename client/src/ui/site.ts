// The server's own name and look.
import type { Site } from "../net/api";
import { byId, setShown, setText } from "./dom";

const usual: Site = {
  name: "Tiptoe",
  message: "",
  color: "",
  logo: null,
  private: false,
  admitted: true,
  made_up_names_only: false,
  languages: [],
};

let present = usual;

export function site(): Site {
  return present;
}

/** Black or white, whichever stands out more from "#rrggbb". */
export function inkOn(color: string): string {
  const linear = (at: number) => (parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2;
  const luminance = 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5);
  return luminance > 0.18 ? "#000" : "#fff";
}

/** For every page. */
export function useSite(told: Site): void {
  present = told;
  const { color, logo } = told;
  if (color) {
    document.documentElement.style.setProperty("--brand", color);
    document.documentElement.style.setProperty("--on-brand", inkOn(color));
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", color);
  }
  if (!logo) return;
  const icon = document.querySelector("link[rel=icon]");
  icon?.removeAttribute("type");
  icon?.setAttribute("href", logo);
  for (const image of document.querySelectorAll<HTMLImageElement>(".panel > img")) image.src = logo;
}

/** For the front page. */
export function showSite(): void {
  const { name, message, logo } = present;
  document.title = name;
  const heading = byId("site-name");
  setText(heading, name);
  // A long name gets smaller type.
  heading.style.setProperty(
    "--shrink",
    String(Math.min(1, Math.sqrt(usual.name.length / name.length))),
  );
  setText(byId("site-message"), message);
  setShown(byId("site-message"), message !== "");
  setShown(byId("site-logo"), logo !== null);
  if (logo) byId<HTMLImageElement>("site-logo").src = logo;
}
