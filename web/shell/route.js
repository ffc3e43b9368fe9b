/** The page's address: #/2020/23, #/2020/23/watch?part=2, and ?share=… for a shared link. */

/** @typedef {{id: string | null, view: string | null, part: import("../types").Part, share?: string | null}} Route */

/**
 * @param {string} hash
 * @returns {Route}
 */
export function parseRoute(hash) {
  const [path, query] = hash.replace(/^#\/?/, "").split("?");
  const [year, day, view] = path.split("/");
  const options = new URLSearchParams(query);
  return {
    id: year ? `${year}/${(day ?? "").replace(/^0/, "")}` : null,
    view: view || null,
    part: options.get("part") === "2" ? 2 : 1,
    share: options.get("share"),
  };
}

/** @param {Route} route */
export function formatRoute({ id, view, part, share }) {
  const options = [view && part === 2 && "part=2", share && `share=${share}`].filter(Boolean);
  const path = id ? [id, view].filter(Boolean).join("/") : "";
  return `#/${path}${id && options.length ? `?${options.join("&")}` : ""}`;
}
