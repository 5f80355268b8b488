ti4-order-pass = Pasuj bez pytania
ti4-order-pass-any = Karty i zdolności
ti4-order-pass-help = Spasujesz w każdym oknie, w którym można użyć tylko tych rzeczy. Gdy możesz zdobyć punkt, nadal cię zapytamy.
ti4-order-pass-empty = Wydaj rozkaz
ti4-order-field-ignored = Nie pytaj o
ti4-order-field-until = Jak długo
ti4-order-option-everything = Cokolwiek
ti4-order-option-until-round = W tej rundzie
ti4-order-option-until-cancelled = Do odwołania

ti4-order-secondary = Zdolność drugorzędna
ti4-order-secondary-help = Nie wybieraj niczego, aby zrezygnować. Koszt pokryją planety, z których zmarnuje się najmniej, a resztę dobra.
ti4-order-secondary-empty = Zrezygnuj
ti4-order-field-tokens = Żetony dowodzenia do kupienia, po 3 wpływy
ti4-order-field-planets = Planety do przygotowania, najwyżej dwie
ti4-order-field-structure = Co zbudować i gdzie
ti4-order-field-units = Jednostki do wyprodukowania w układzie macierzystym
ti4-order-field-technologies = Opracuj pierwszą z tych, którą się da
ti4-order-field-following = Gdy karta zostanie zagrana
ti4-order-option-follow = Użyj zdolności drugorzędnej

ti4-order-vote = Głosowanie
ti4-order-vote-any = Każde zagadnienie w tej rundzie
ti4-order-vote-help = { $subject ->
        [none] Wstrzymasz się od głosu w każdym głosowaniu tej rundy.
       *[other] Twój głos zostanie oddany w twojej kolejce, cokolwiek zrobią do tego czasu inni.
    }
ti4-order-vote-empty = Wstrzymaj się
ti4-order-field-outcome = Wynik
ti4-order-field-voters = Planety do wyczerpania (bez wyboru: wszystkie)
ti4-order-option-vote-for = Za
ti4-order-option-vote-against = Przeciw
ti4-order-option-abstain = Wstrzymaj się

ti4-order-score = Punktowanie
ti4-order-score-any = Najbliższa faza statusu
ti4-order-score-help = Zrealizujesz i opłacisz pierwszy cel publiczny i pierwszy tajny, których warunki spełniasz. Jeśli da się zrealizować tylko inny, zapytamy cię.
ti4-order-score-empty = Zapytaj mnie
ti4-order-field-objectives = Cele

ti4-order-trade = Uzgodniona transakcja
ti4-order-trade-help = Oferta na dokładnie tych warunkach zostanie przyjęta. W przeciwnym razie złożysz ją raz, gdy tylko transakcja będzie możliwa i obie strony będą miały czym zapłacić. Wygasa po następnej rundzie.
ti4-order-trade-empty = Bez transakcji
ti4-order-field-give = Dajesz
ti4-order-field-ask = Dostajesz
ti4-order-field-give_note = Weksel do oddania
ti4-order-field-ask_note = Weksel do otrzymania
ti4-order-option-give-trade_good = Dajesz dobro
ti4-order-option-give-commodity = Dajesz towar
ti4-order-option-ask-trade_good = Dostajesz dobro
ti4-order-option-ask-commodity = Dostajesz towar
ti4-order-give-note = Dajesz: { $note } ({ $owner })
ti4-order-ask-note = Dostajesz: { $note } ({ $owner })

ti4-order-battle = Rozkazy na czas bitwy
ti4-order-battle-any = Każda bitwa
ti4-order-battle-help = Obowiązują do odwołania, a o to, czego nie ustalisz, zapytamy jak zwykle. Uszkodzone statki giną przed sprawnymi tego samego typu. Odwrót prowadzi tam, gdzie masz najwięcej jednostek, a wojska zostają na planetach. Myśliwce nie liczą się do statków.
ti4-order-battle-empty = Wydaj rozkaz
ti4-order-field-losses = Kolejność strat
ti4-order-field-sustain = Wytrzymałość
ti4-order-field-retreat = Odwrót
ti4-order-field-cannon = Działa kosmiczne
ti4-order-field-side = Kiedy obowiązują
ti4-order-option-sustain-always = Zawsze używaj Wytrzymałości
ti4-order-option-sustain-never = Nie używaj Wytrzymałości
ti4-order-option-retreat-never = Bez odwrotu
ti4-order-option-retreat-outnumbered = Odwrót, gdy wróg ma więcej statków
ti4-order-option-retreat-1 = Gdy zostanie 1 statek
ti4-order-option-retreat-2 = Gdy zostaną 2 statki
ti4-order-option-retreat-3 = Gdy zostaną 3 statki
ti4-order-option-retreat-always = Odwrót od razu
ti4-order-option-cannon-attacked = Strzelaj tam, gdzie mam jednostki
ti4-order-option-cannon-always = Zawsze strzelaj
ti4-order-option-cannon-never = Nie strzelaj
ti4-order-option-side-defender = W turach innych graczy
ti4-order-option-side-any = Także w moich turach
