// The owner's page: signing in, and the backup's buttons. lists.js has the rest.
import { download, restore } from "./backup.js";
import { byId, say, task } from "./controls.js";
import { EVERYTHING, look, thenLook } from "./lists.js";
import { Trouble, useSecret } from "./service.js";
import { TEXT } from "./text.js";

let resume;

// Runs a download or a restore. If it fails, Continue calls `again`.
async function transfer(work, again) {
  let canResume = false;
  try {
    return await work();
  } catch (error) {
    // A part that the service refused would be refused again.
    if (error.status === 400) return TEXT.refused(error.message);
    canResume = true;
    resume = again;
    return TEXT.stopped(error instanceof Trouble ? error.message : TEXT.unreachable);
  } finally {
    byId("continue").classList.toggle("absent", !canResume);
  }
}

const runDownload = (work) => transfer(work, () => runDownload(work));
const runRestore = (work) => thenLook(transfer(work, () => runRestore(work)), EVERYTHING);

byId("sign-in").onsubmit = task(async () => {
  useSecret(byId("secret").value.trim());
  await look(EVERYTHING);
  byId("sign-in").hidden = true;
  for (const section of document.querySelectorAll("section")) section.hidden = false;
  byId("backup-title").focus();
});
byId("download").onclick = task(() => runDownload(download(say)));
byId("restore").onclick = () => byId("file").click();
byId("file").onchange = task(async () => {
  const [file] = byId("file").files;
  byId("file").value = ""; // Or choosing the same file again would do nothing.
  if (file) return runRestore(await restore(say, file));
});
byId("continue").onclick = task(() => resume());
