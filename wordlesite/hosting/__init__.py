"""Running the site on a host: the server, start-up, housekeeping, limits and backups."""
