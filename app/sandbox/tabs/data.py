"""The Data tab. The page writes its table, since only the rows in sight exist."""

from .tab import Tab

TAB = Tab("Data", purpose="Type or edit the values")
