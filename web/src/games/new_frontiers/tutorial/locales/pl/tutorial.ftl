new_frontiers-tutorial = Poznaj New Frontiers, od Rodzimej Kolonii po końcową punktację.

new_frontiers-tutorial-round = Akcje i Technologie
new_frontiers-tutorial-round-home = Z tej *Rodzimej Kolonii* zbudujesz imperium Planet i Technologii. Wygrywa ten, kto ma najwięcej *Punktów Zwycięstwa* (PZ). Naciśnij kafel, by o nim przeczytać.
new_frontiers-tutorial-round-credits = Za Technologie i Planety płacisz *Kredytami*. Na początek masz 3.
new_frontiers-tutorial-round-actions = W swojej turze wybierasz *Akcję*, której nikt jeszcze nie wziął w tej rundzie. Wykonują ją wszyscy, ale ty zaczynasz i tylko ty dostajesz *bonus*.
new_frontiers-tutorial-round-develop = Naciśnij zaznaczoną Akcję, *Rozwój*, i zatwierdź ją na pasku u dołu. Każdy będzie mógł kupić Technologię, a ty zapłacisz o 1 mniej.
new_frontiers-tutorial-round-buy = To rynek. Kafel ma koszt w lewym górnym rogu, a PZ w prawym. Kup kafel *Kosmiczni marines*: z bonusem zapłacisz 1 Kredyt.
new_frontiers-tutorial-round-powers = Kafel w twoim Imperium daje ci swoje *Zdolności* do końca gry. Kosmiczni marines dodają 2 siły militarnej, którą podbija się Planety.
new_frontiers-tutorial-round-track = Rywale wybrali Akcje tylko dla siebie: *Izolację* za 2 Kredyty i *Wysłanie dyplomatów* za 1 PZ i pierwsze miejsce na tym torze, który ustala kolejność gry.

new_frontiers-tutorial-worlds = Odkrywanie i kolonizacja
new_frontiers-tutorial-worlds-explore = Planetę trzeba najpierw odkryć, a potem skolonizować. Wybierz *Odkrywanie*.
new_frontiers-tutorial-worlds-pick = Z woreczka wylosowano siedem Planet i każdy bierze jedną. *Wybierz dowolną.*
new_frontiers-tutorial-worlds-second = Twój bonus to druga Planeta, gdy każdy ma już po jednej. *Wybierz jeszcze jedną.*
new_frontiers-tutorial-worlds-plan = *Odkryta Planeta*, jak ta z poprzedniej rundy, to dopiero plan. Nie daje Zdolności ani PZ, dopóki jej nie skolonizujesz.
new_frontiers-tutorial-worlds-colonists = Rywal wybrał Kolonizację. Każdy albo bierze 2 *Kolonistów*, albo kolonizuje Planetę, wysyłając na nią 1 lub 2. Ty masz jednego.
new_frontiers-tutorial-worlds-settle = Skolonizuj *Świat klejnotów*. Potrzeba na to twojego Kolonisty i 2 Kredytów.
new_frontiers-tutorial-worlds-colony = To już *Kolonia*, ze Zdolnościami i PZ. Masz ją dzięki Akcji rywala, więc warto trzymać Kolonistów i Kredyty na takie okazje.

new_frontiers-tutorial-conquest = Podbój
new_frontiers-tutorial-conquest-red = Czerwony okrąg oznacza *Planetę militarną*. Za taką się nie płaci, tylko się ją podbija, a liczba to jej *obrona*.
new_frontiers-tutorial-conquest-military = Twoja *siła militarna* wynosi 2 i wystarcza na obronę 2 lub mniejszą. Nie zużywa się, a braku nie da się dopłacić Kredytami.
new_frontiers-tutorial-conquest-settle = Do podboju też trzeba Kolonistów, a ty nie masz żadnego. Wybierz *Kolonizację*: w ramach bonusu najpierw dostaniesz jednego.
new_frontiers-tutorial-conquest-conquer = Podbij Planetę *Wspomagana rasa ptaków*.
new_frontiers-tutorial-conquest-windfall = Kolorowa poświata oznacza *Planetę zdobyczną*. Taka zaraz po skolonizowaniu dostaje *dobro*. Do czego służą dobra, pokaże następny rozdział.

new_frontiers-tutorial-goods = Dobra
new_frontiers-tutorial-goods-worlds = Okrąg wypełniony kolorem oznacza *Kolonię produkcyjną*. Jeśli jest pusta, dostaje dobro w każdej Produkcji.
new_frontiers-tutorial-goods-produce = Wybierz *Produkcję*. W ramach bonusu zapełnisz też Kolonię zdobyczną i zabierzesz Kredyty, które zebrały się na kaflu, gdy nikt go nie wybierał.
new_frontiers-tutorial-goods-sell = Rywal wybrał Sprzedaż / Konsumpcję, więc możesz sprzedać jedno dobro: niebieskie za 1 Kredyt, brązowe za 2, zielone za 3, żółte za 4. Sprzedaj *zielone*.
new_frontiers-tutorial-goods-consume = Potem musisz użyć swoich *Zdolności konsumpcyjnych*. Twoja Rodzima Kolonia zamienia jedno dobro na 1 PZ. Wybierz dowolne.
new_frontiers-tutorial-goods-chips = Masz *żeton PZ*. Sprzedaż opłaca rozwój na początku gry, a konsumpcja daje punkty później.

new_frontiers-tutorial-ending = Koniec gry
new_frontiers-tutorial-ending-meters = Jest już 12. runda. Te wskaźniki to *cztery zakończenia*: 8. Kolonia, 11. pole Technologii, mniej niż 5 Kolonistów w puli albo pusta pula PZ.
new_frontiers-tutorial-ending-large = *Duża Technologia* kosztuje 9 i ma „?” zamiast PZ, bo punktuje za resztę Imperium. Ta nagradza Kolonie z Genami i militarne.
new_frontiers-tutorial-ending-settle = Prowadzisz i masz siedem Kolonii, więc czas zakończyć grę. Wybierz *Kolonizację*.
new_frontiers-tutorial-ending-eighth = Skolonizuj *Pas asteroid*, swoją ósmą Kolonię. Rundę dogrywa się jeszcze do końca.
new_frontiers-tutorial-ending-score = Wygrywasz! Wynik to suma PZ z *Kolonii*, *Technologii*, *żetonów* i *kafli „?”*. Naciśnij go w dowolnej chwili, by zobaczyć składniki.

new_frontiers-first-game-round = Wybierz *Akcję*. Wykonają ją wszyscy, a ty dostaniesz bonus. Na początek dobre są Odkrywanie i Rozwój Technologii.
new_frontiers-first-game-explore = *Odkrywanie:* każdy bierze jedną z siedmiu Planet. Wybierz taką, którą wkrótce opłacisz albo podbijesz.
new_frontiers-first-game-develop = *Rozwój Technologii:* każdy może kupić jedną Technologię. Możesz też spasować i zachować Kredyty na Planetę.
new_frontiers-first-game-settle = *Kolonizacja:* weź 2 Kolonistów albo skolonizuj Odkrytą Planetę. Potrzeba do tego Kolonistów oraz Kredytów lub siły militarnej.
new_frontiers-first-game-produce = *Produkcja:* każda pusta Kolonia produkcyjna dostaje dobro. Wybierający zapełnia też Kolonię zdobyczną i zabiera Kredyty z kafla.
new_frontiers-first-game-trade = *Sprzedaż:* każdy może sprzedać jedno dobro. Niebieskie daje 1 Kredyt, brązowe 2, zielone 3, a żółte 4. Potem następuje Konsumpcja.
new_frontiers-first-game-consume = *Konsumpcja:* musisz użyć swoich Zdolności konsumpcyjnych, każdej raz, w dowolnej kolejności. Zamieniają dobra na PZ i Kredyty.
new_frontiers-first-game-envoys = Dwie Akcje służą tylko wybierającemu. *Izolacja* daje 2 Kredyty, a *Wysłanie dyplomatów* 1 PZ i pierwsze miejsce w kolejności.
new_frontiers-first-game-end = To *ostatnia runda*. Kredyty rozstrzygną już tylko remis, więc zamień, co się da, na PZ.
