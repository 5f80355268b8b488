help-public-url = The address in invites and notices, such as https://games.example.org.
help-passphrase = Making a table needs these words. Also read from STARHALL_PASSPHRASE.
help-max-tables = The most unfinished tables. The default is 10,000.
help-notify = Offer notices through an Apprise address, with { "{}" } for the player's part. Repeat the flag for more.
help-push-origin = A web push service to allow in place of the browsers' own, or none. Repeat the flag for more.

serve-public = Invites and notices link to { $url }
serve-network = On phones and other devices in this network, open { $url }
serve-other-networks = If that does not open, allow Starhall through the firewall, or try { $urls }
serve-no-network = This computer is in no network, so other devices cannot join. Connect it, and start Starhall again.

help-backup = Copy the database to a file, even while the server runs.
help-backup-file = A new file, or a folder for one named by the time. By default, this folder.
help-restore = Fill an empty database from a backup.
help-restore-file = A file that `starhall backup` made, or an SQLite database.
backup-no-folder = There is no folder for { $path }. Create it first.
backup-done = Backed up { $tables ->
        [one] 1 table
       *[other] { $tables } tables
    } to { $path }
restore-done = Restored { $tables ->
        [one] 1 table
       *[other] { $tables } tables
    }.
