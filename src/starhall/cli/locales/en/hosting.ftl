help-public-url = The address in invites and notices, such as https://games.example.org.
help-passphrase = Making a table needs these words. Also read from STARHALL_PASSPHRASE.
help-max-tables = The most unfinished tables. The default is 10,000.
help-notify = Offer notices through an Apprise address, with { "{}" } for the player's part. Repeat the flag for more.
help-push-origin = A web push service to allow in place of the browsers' own, or none. Repeat the flag for more.

serve-public = Invites and notices link to { $url }
serve-network = On phones and other devices in this network, open { $url }
serve-other-networks = If that does not open, allow Starhall through the firewall, or try { $urls }
serve-no-network = This computer is in no network, so other devices cannot join. Connect it, and start Starhall again.
