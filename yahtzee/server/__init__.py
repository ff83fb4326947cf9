"""What needs real HTTP, threads or SQL, and so never runs in the browser."""
