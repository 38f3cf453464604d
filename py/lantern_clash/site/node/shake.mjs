// Drops the code in in/glue.js that nothing uses. Names are kept, as Pyodide reads some of them.
import { readFileSync, writeFileSync } from "node:fs";
import { transform } from "esbuild";

const [folder] = process.argv.slice(2);
const options = { format: "esm", treeShaking: true, minifyWhitespace: true };
const { code } = await transform(readFileSync(`${folder}/in/glue.js`), options);
writeFileSync(`${folder}/out/glue.js`, code);
