import { t } from "../language/language";
import { ReplayProblem } from "../replay/parts";
import { readRecording } from "../replay/recording";
import { downloadUrl, fetchRecording, readChosenFile } from "../replay/source";
import { Viewer } from "../replay/viewer";
import { byId, setShown, setText } from "../ui/dom";
import { startPage } from "../ui/page";

const screens = ["waiting", "notice", "replay"] as const;
const chooser = byId<HTMLInputElement>("file");
let viewer: Viewer | null = null;
let latestRequest = 0;

function showOnly(screen: (typeof screens)[number]): void {
  for (const id of screens) setShown(byId(id), id === screen);
}

function showNotice(title: string, message: string, worthRetrying = false): void {
  setText(byId("notice-title"), title);
  setText(byId("notice-message"), message);
  setShown(byId("retry"), worthRetrying);
  showOnly("notice");
}

function startViewer(): Viewer {
  try {
    return new Viewer();
  } catch {
    throw new ReplayProblem(t("This browser cannot draw the game"), t("It needs WebGL 2."));
  }
}

/** `id` is null for a file from this device. */
async function watch(bytes: Promise<Uint8Array<ArrayBuffer>>, id: string | null): Promise<void> {
  const request = ++latestRequest;
  viewer?.stop();
  showOnly("waiting");
  try {
    const recording = await readRecording(await bytes);
    if (request !== latestRequest) return;
    setShown(byId("download"), id !== null);
    if (id !== null) byId<HTMLAnchorElement>("download").href = downloadUrl(id);
    showOnly("replay");
    (viewer ??= startViewer()).play(recording);
  } catch (error) {
    if (request !== latestRequest) return;
    const problem =
      error instanceof ReplayProblem
        ? error
        : new ReplayProblem(t("This replay cannot be shown"), String(error));
    showNotice(problem.title, problem.message, problem.worthRetrying);
  }
}

function watchFile(file: File | undefined): void {
  if (!file) return;
  // The address would otherwise still name another replay.
  history.replaceState(null, "", location.pathname);
  void watch(readChosenFile(file), null);
}

for (const button of document.querySelectorAll(".open-file")) {
  button.addEventListener("click", () => chooser.click());
}
chooser.addEventListener("change", () => {
  watchFile(chooser.files?.[0]);
  chooser.value = "";
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  watchFile(event.dataTransfer?.files[0]);
});
byId("retry").addEventListener("click", () => location.reload());

void startPage().then(({ name }) => {
  document.title = t("{site} replay", { site: name });
  const id = new URLSearchParams(location.search).get("id")?.trim();
  if (id) void watch(fetchRecording(id), id);
  else
    showNotice(
      t("Watch a replay"),
      t("Open a replay that you downloaded, or drop it on this page."),
    );
});
