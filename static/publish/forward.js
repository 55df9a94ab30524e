/** Goes on from a server's address for a page to the page's file, with the same query and fragment. */

location.replace(document.links[0].href + location.search + location.hash);
