/** Files that are dropped or chosen, and their bytes. */

import { byId } from "../dom.js";

/** @typedef {{name: string, file: File}} Named */

const MOST_FILES = 5000;
const MOST_BYTES = 8_000_000;

/**
 * The request that has Python turn a file into text, as it does for the command.
 * @param {File} file
 * @returns {Promise<{bytes: string}>}
 */
export function decodeRequest(file) {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_BYTES)
      throw new Error("The file is over 8 MB, far larger than any input.");
    const reader = new FileReader();
    reader.onload = () => resolve({ bytes: `${reader.result}`.split("base64,")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/**
 * @param {FileSystemEntry} entry
 * @param {Named[]} found
 */
async function collect(entry, found) {
  if (entry.name.startsWith(".") || found.length > MOST_FILES) return;
  if (entry.isFile) {
    const source = /** @type {FileSystemFileEntry} */ (entry);
    const file = await new Promise((resolve, reject) => source.file(resolve, reject));
    found.push({ name: entry.fullPath.slice(1), file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return;
    for (const inner of some) await collect(inner, found);
  }
}

/**
 * @param {(files: Named[]) => void} onFiles
 * @param {(why: string) => void} onRefused
 */
export function watchForFiles(onFiles, onRefused) {
  const deliver = (/** @type {Named[]} */ files) => {
    if (files.length > MOST_FILES) onRefused(`That is more than ${MOST_FILES} files.`);
    else if (!files.length) onRefused("That folder holds no files.");
    else onFiles(files.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })));
  };
  for (const id of ["files", "folder"]) {
    const picker = byId(id, HTMLInputElement);
    byId(`choose-${id}`).onclick = () => picker.click();
    picker.onchange = () => {
      const files = [...(picker.files ?? [])].filter((f) => !f.webkitRelativePath.includes("/."));
      deliver(files.map((file) => ({ name: file.webkitRelativePath || file.name, file })));
      picker.value = "";
    };
  }
  const dragging = (/** @type {boolean} */ on) => document.body.classList.toggle("dragging", on);
  window.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    dragging(!event.defaultPrevented);
    event.preventDefault();
  });
  window.addEventListener("dragleave", () => dragging(false));
  window.addEventListener("drop", async (event) => {
    dragging(false);
    // A view that takes files itself has prevented the default by now.
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const items = [...event.dataTransfer.items].map((item) => ({
      entry: item.webkitGetAsEntry(),
      file: item.getAsFile(),
    }));
    /** @type {Named[]} */
    const found = [];
    try {
      for (const { entry, file } of items) {
        if (entry?.isDirectory) await collect(entry, found);
        else if (file) found.push({ name: file.name, file });
      }
    } catch {
      return onRefused("The browser could not read that folder. Try “Choose a folder”.");
    }
    deliver(found);
  });
}
