## By the `code` of the server's refusal

problem-offline = Brak połączenia z serwerem. Sprawdź, czy działa i czy masz dostęp do sieci.
problem-unknown = Coś poszło nie tak. Spróbuj ponownie.
problem-bad-invite = To zaproszenie nie działa.
problem-bad-request = Serwer tego nie przyjmuje. Sprawdź wpisane dane.
problem-bad-setup = Z tymi ustawieniami nie da się rozpocząć gry.
problem-bad-token = Nie rozpoznajemy twojego miejsca przy tym stole.
problem-cannot-undo = Tego wyboru nie można już cofnąć.
problem-foreign-origin = Serwer bierze tę stronę za obcą witrynę. Trzeba sprawdzić ustawienia serwera pośredniczącego.
problem-illegal-move = Zasady nie pozwalają na ten ruch. Nic się nie zmienia.
problem-no-such-table = Tego stołu nie ma już na serwerze.
problem-rate-limited = Za dużo żądań naraz. Odczekaj chwilę i spróbuj ponownie.
problem-rule-failed = Starhall ma błąd w tej zasadzie, więc ruch nie został wykonany. Spróbuj innego ruchu.
problem-server-error = Na serwerze wystąpił błąd. Spróbuj ponownie.
problem-stale-prompt = Gra jest już dalej, więc ten ruch nie został wykonany.
problem-storage-failed = Serwer nie może tego zapisać. Spróbuj ponownie.
problem-table-full = Wszystkie miejsca przy tym stole są zajęte.
problem-token-needed = Może to zrobić tylko osoba, która ma miejsce przy stole.
