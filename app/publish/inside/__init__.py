"""The code that runs inside Pyodide. The rest of this package runs on the computer that publishes."""
