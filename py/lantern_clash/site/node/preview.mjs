// Draws in/picture.svg as out/preview.png, in the shape that chat apps show beside a link.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [folder] = process.argv.slice(2);
await initWasm(readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
const picture = readFileSync(`${folder}/in/picture.svg`, "base64");
const cropped = `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="420">
  <image href="data:image/svg+xml;base64,${picture}" width="800" height="420" preserveAspectRatio="xMidYMid slice"/>
</svg>`;
writeFileSync(`${folder}/out/preview.png`, new Resvg(cropped).render().asPng());
