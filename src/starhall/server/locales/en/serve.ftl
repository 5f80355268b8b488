serve-port-range = The port must be a number from 0 to 65535, not { $port }.
serve-port-in-use = Port { $port } is in use, perhaps by another Starhall. Stop that program, or choose another port with --port.
serve-host-unknown = There is no host { $host }. Use 127.0.0.1 for this computer only, or 0.0.0.0 for its whole network.
serve-host-not-here = { $host } is not an address of this computer. Use 127.0.0.1 for this computer only, or 0.0.0.0 for its whole network.
serve-cannot-listen = Cannot listen on port { $port } of { $host }: { $detail }. Try another port with --port.

serve-database-url = The database URL cannot be read. Give a file's path, or a URL such as sqlite:///games.db or postgresql://user@host/games.
serve-database-kind = Starhall keeps its games in SQLite or PostgreSQL, not in { $kind }. Give a file's path, or a URL such as postgresql://user@host/games.
serve-database-no-file = The database needs a file, such as games.db or sqlite:///games.db.
serve-database-is-folder = { $path } is a folder. Name a file in it for the database.
serve-database-unwritable = Cannot write the database { $path }: { $detail }. Choose another place with --database or STARHALL_DATA.
serve-database-unreadable = { $path } is not an SQLite database, or is damaged: { $detail }.
serve-database-foreign = { $path } is another program's database, and was left as it is. Choose another with --database.
serve-database-newer = The database { $path } comes from a newer Starhall. Update Starhall to open it.
serve-notify-name = Write --notify as NAME=ADDRESS. Each name is short, is used once, and is not “push”.
serve-notify-address = The address of { $name } must be one that Apprise knows, with one { "{}" } for the player's part.
serve-notify-host = The address of { $name } would let players choose the host that the server calls. Name the host, and put { "{}" } after it.
serve-push-origin = { $origin } is not an origin. Write it as https://push.example.org, or write “none”.
serve-public-url = --public-url must be an address with no path, such as https://games.example.org, not { $url }.
serve-passphrase-empty = The passphrase is empty. Give one, or leave --passphrase out.
serve-database-extra = PostgreSQL needs its driver. Install Starhall with the extra postgres, or run: pip install "psycopg[binary]"
serve-database-password = In the database URL, write each @ of the password as %40.
serve-database-postgres = Cannot use the PostgreSQL database { $path }: { $detail }
serve-database-encoding = The database { $path } has the encoding { $encoding }, which cannot hold every name. Create one with UTF8.
serve-one-worker = --workers must be 1 with SQLite. For more, give --database a PostgreSQL URL. Bots think in processes of their own either way.
serve-worker-failed = A server process could not start. Its reason is above.

backup-no-database = There is no Starhall database at { $path }. Name the server's with --database.
backup-exists = { $path } exists, and was left as it is. Name a new file, or a folder.
backup-failed = The backup { $path } was not made: { $detail }.
restore-no-backup = { $path } is missing or empty, so nothing was restored.
restore-occupied = The database { $path } is not empty, and was left as it is. Restore into a new one, with --database.
