import qrcode from "qrcode-generator";
import { t } from "../language/language";
import { svg } from "./dom";

const quietModules = 4;

export function qrPicture(text: string): SVGElement {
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
