"""What each tab shows, worded and formatted. templates/panels lays it out, for the page and the report."""
