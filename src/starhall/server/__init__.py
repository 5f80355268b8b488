"""HTTP and WebSocket over the tables, and the browser client's files."""
