// A real Firefox, driven over WebDriver BiDi.
import puppeteer from "puppeteer-core";
import { findProgram, patienceMs } from "./harness.mjs";

/** On top of Puppeteer's own. The tests' server has an address, so no name need be looked up. */
const noBackgroundConnections = {
  "app.normandy.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.remote.enabled": false,
  "browser.topsites.contile.enabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

/** Mesa's software renderer, through EGL, which needs no display. */
const softwareWebGl = {
  MOZ_WEBGL_FORCE_EGL: "1",
  EGL_PLATFORM: "surfaceless",
  LIBGL_ALWAYS_SOFTWARE: "1",
};

export function launchFirefox() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    timeout: 2 * patienceMs,
    defaultViewport: { width: 480, height: 320 },
    // A release of Firefox heeds services.settings.server only with this variable.
    env: { ...process.env, ...softwareWebGl, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    extraPrefsFirefox: { ...noBackgroundConnections, "webgl.force-enabled": true },
  });
}
