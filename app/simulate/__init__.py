"""The Simulate page's tools: each turns a run's records into figures and numbers."""
