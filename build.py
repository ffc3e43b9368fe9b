"""Set up, build, serve, test or benchmark Two Stars."""
