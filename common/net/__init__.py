"""Two players over UDP, with rollback. No engine, and only `link` touches a socket."""
