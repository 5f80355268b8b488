transgalactica-order-secondary = Powtórzenie akcji
transgalactica-order-secondary-help = Obowiązuje do końca tej rundy, ktokolwiek wykona tę akcję. O wybory w jej trakcie nadal cię zapytamy.
transgalactica-order-secondary-empty = Wydaj rozkaz
transgalactica-order-field-answer = Gdy wykona ją rywal
transgalactica-order-option-pass = Nie powtarzaj
transgalactica-order-option-follow-crew = Powtórz załogantem
transgalactica-order-option-follow-lieutenant = Powtórz porucznikiem
