## By the `code` of the server's refusal

problem-offline = The server cannot be reached. Check that it is running and that you are online.
problem-unknown = Something went wrong. Please try again.
problem-bad-invite = This invite does not work.
problem-bad-request = The server did not accept that. Check what you entered.
problem-bad-setup = A game cannot start with these settings.
problem-bad-token = Your seat is not recognised at this table.
problem-cannot-undo = That choice can no longer be taken back.
problem-foreign-origin = The server takes this page for another site’s. Its host should check the proxy’s settings.
problem-illegal-move = The rules do not allow that move. Nothing has changed.
problem-no-such-table = This table is no longer on the server.
problem-rate-limited = Too many requests at once. Wait a moment and try again.
problem-rule-failed = Starhall has a fault in this rule, so the move was not made. Try another move.
problem-server-error = The server ran into a fault. Please try again.
problem-stale-prompt = The game has moved on, so that move was not made.
problem-storage-failed = The server could not save this. Please try again.
problem-table-full = Every seat at this table is taken.
problem-token-needed = Only someone with a seat can do that.
