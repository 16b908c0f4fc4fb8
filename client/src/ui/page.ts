import { useLanguage } from "../language/language";
import { translateMarkup } from "../language/markup";
import { chooseLanguage } from "../language/translations";
import { fetchLanguage, fetchSite, whenPassIsRefused, type Site } from "../net/api";
import { keepPass, keptPass } from "../net/pass";
import { askedLanguage } from "./address";
import { askPassphrase, getPass } from "./passphrase";
import { site, useSite } from "./site";

/** The page stays in English if the file does not come. */
async function loadLanguage({ languages }: Site): Promise<void> {
  const wanted = [askedLanguage() ?? [], navigator.languages].flat();
  const code = chooseLanguage(wanted, languages);
  if (!languages.includes(code)) return;
  const { value } = await fetchLanguage(code);
  if (!value) return;
  useLanguage(code, value);
  document.documentElement.lang = code;
  translateMarkup(document.body);
}

/** What every page does first: it takes on the server's look and the player's language, and gets in. */
export async function startPage(): Promise<Site> {
  const { value } = await fetchSite();
  await loadLanguage(value ?? site());
  if (value) useSite(value);
  if (value?.private) await getPass(value.admitted);
  else if (value && keptPass()) keepPass("");
  whenPassIsRefused(() => void askPassphrase().then(() => location.reload()));
  return site();
}
