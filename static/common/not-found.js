/** The page for a mistyped address. Its links keep the rest of the address, which holds the scene or lesson. */

for (const link of document.querySelectorAll("a")) {
  link.search = location.search;
  link.hash = location.hash;
}
