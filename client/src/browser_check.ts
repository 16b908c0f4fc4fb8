// A script of its own, in ES5, because a browser that fails it may not even parse the game. These
// two came last of all that the page needs, so they stand for the versions in build.mjs.
if (!("at" in Array.prototype && "HTMLDialogElement" in window)) {
  document.getElementById("too-old")?.removeAttribute("hidden");
}
