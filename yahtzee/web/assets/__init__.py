"""The files that a browser loads and keeps."""
