"""Most of a short test would go on starting Python, so new profiles are lent one snapshot."""

import json
from contextlib import closing

from e2e.table import until

KEPT = "caches.match('https://snapshot.invalid/')"
HAS_SNAPSHOT = f"async () => Boolean(await {KEPT})"
DOWNLOAD = f"""async () => {{
  const kept = await {KEPT}, href = URL.createObjectURL(await kept.blob());
  Object.assign(document.createElement("a"), {{ href, download: "snapshot" }}).click();
  return [...kept.headers];
}}"""
# It is put in the cache only when the table looks there, so a guest still fetches nothing.
LEND = """if (self.caches && location.href.startsWith(%(site)s)) {
  const match = caches.match.bind(caches);
  caches.match = async (key, options) => {
    if (options?.cacheName === "pinochle-table-snapshot" && !(await match(key, options))) {
      const lent = new Response(await (await fetch("/snapshot")).blob(), { headers: %(headers)s });
      await (await caches.open(options.cacheName)).put(key, lent);
    }
    return match(key, options);
  };
}"""


def lending_script(browser, site, web_root):
    """Makes a snapshot as a first visit does, and gives the script that lends it to a page."""
    with closing(browser.new_page(service_workers="block")) as page:
        page.goto(site)
        until(lambda: page.evaluate(HAS_SNAPSHOT))
        with page.expect_download() as download:
            headers = page.evaluate(DOWNLOAD)
        download.value.save_as(web_root / "snapshot")
    return LEND % {"site": json.dumps(site), "headers": json.dumps(headers)}
