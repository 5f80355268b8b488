transgalactica-tutorial = Poznaj grę Transgalactica, od wyboru kart po senat.

transgalactica-tutorial-start = Początek wyprawy
transgalactica-tutorial-start-goal = Przez *pięć rund* dowodzisz statkiem i załogą. Stawiasz placówki, awansujesz na torach i wykonujesz misje. Wygrywa ten, kto ma najwięcej *punktów zwycięstwa* (PZ).
transgalactica-tutorial-start-wealth = Najpierw każdy wybiera parę *kart bogactwa*, które płacą raz, oraz zdolność. Naciśnij zaznaczoną parę, a potem *Weź*.
transgalactica-tutorial-start-ability = *Zdolność* odróżnia cię od rywali. Weź *Kupców*, którzy zaczynają dwa poziomy wyżej na torze handlu.
transgalactica-tutorial-start-hold = Są trzy *zasoby*: surowce na placówki, energia na loty i obcy. *Kredyt* może zastąpić surowiec lub energię.
transgalactica-tutorial-start-income = Każda runda zaczyna się od *dochodów*. Część twoich to 2 dowolne zasoby. Weź proponowane albo wybierz inne.
transgalactica-tutorial-start-panel = Twój *panel sterowania* podlicza dochody na następną rundę. Naciśnij je albo cokolwiek innego na stole, by przeczytać opis.

transgalactica-tutorial-workers = Kapitanowie i załoga
transgalactica-tutorial-workers-crew = Masz trzech *robotników*: dwóch kapitanów i jednego załoganta. Każdy pracuje raz na rundę.
transgalactica-tutorial-workers-spaces = W twojej turze *kapitan* zajmuje jedno z tych ośmiu pól i wykonuje jego *główną akcję*. Pole jest potem zajęte do końca rundy.
transgalactica-tutorial-workers-mining = Postaw kapitana na *Wydobyciu*. Weźmiesz nowy żeton wydobycia, a potem zapłacą żetony z otwartych pól twojego panelu.
transgalactica-tutorial-workers-followed = Po głównej akcji każdy rywal może ją *powtórzyć* robotnikiem i wykonać słabszą *akcję dodatkową*. Jeden właśnie to zrobił.
transgalactica-tutorial-workers-follow = Teraz rywal wybrał Produkcję. Powtórzenie nie zużywa tury i to główne zajęcie załogi. *Powtórz* akcję załogantem, by awansować na tym torze.
transgalactica-tutorial-workers-trade = Postaw drugiego kapitana na *Handlu* i zapłać za awans na torze handlu.
transgalactica-tutorial-workers-track = Każdy poziom *handlu* daje znacznik do technologii albo nowy dochód. Pozwala też budować na lepszych planetach.
transgalactica-tutorial-workers-round = Skończyli ci się robotnicy, a rywale spasowali, więc runda dobiegła końca. *Robotnicy wracają*, a nowa runda zaczyna się od dochodów.

transgalactica-tutorial-map = Planety i placówki
transgalactica-tutorial-map-ship = Twój *statek* startuje z centralnej planety. Leci o jedno pole wzdłuż szlaku i płaci tyle energii, ile na nim podano.
transgalactica-tutorial-map-explore = Naciśnij *Eksplorację*, potem planetę *Verdana* i zatwierdź. Polecisz tam za 1 energii i postawisz *placówkę* za 1 surowiec.
transgalactica-tutorial-map-token = Placówka dała ci nowego załoganta i *żeton premii* z planety. Użycie żetonu to *darmowa akcja*, bez robotnika. Użyj go teraz.
transgalactica-tutorial-map-planet = Verdana to *planeta akcyjna*. Masz tam placówkę, więc możesz w ramach tury wysłać na nią robotnika po 1 kredyt i 1 PZ. Wyślij załoganta.
transgalactica-tutorial-map-production = Placówki dają też zasoby. Postaw kapitana na *Produkcji*: awansujesz na jej torze i zbierzesz zasoby z tylu placówek, ile wynosi twój poziom.
transgalactica-tutorial-map-collect = Zielone planety dają obcych, żółte energię, a fioletowe surowce. Centralna daje dowolny zasób. *Weź* jeden.
transgalactica-tutorial-map-kinds = Są jeszcze dwa typy planet. *Górnicze* płacą przy każdym wydobyciu. *Dzikie*, jak ta, dają dochód, ale na stałe zabierają załoganta.

transgalactica-tutorial-cards = Technologie i misje
transgalactica-tutorial-cards-tracks = Twój *poziom* na torze otwiera leżące przy nim karty. Technologia daje stałe zdolności, a polityka misje.
transgalactica-tutorial-cards-technology = Naciśnij *Technologię* i zamiast dwóch awansów wybierz awans z kartą. Oznacz *Przemysł zwiadowczy*: jego zdolność będzie twoja do końca gry.
transgalactica-tutorial-cards-politics = *Polityka* działa tak samo. Wybierz awans z misją i weź *Misję 4* do dziennika, który mieści dwie.
transgalactica-tutorial-cards-mission = Wymaga poziomu handlu 1, który już masz, i kosztuje 2 surowce. Wykonanie misji to darmowa akcja. *Wykonaj ją*, by dostać 2 PZ i kredyt.
transgalactica-tutorial-cards-slots = Polityka *otwiera też pola* na twoim panelu, na żetony wydobycia i dochodów. Żeton na zamkniętym polu czeka, aż osiągniesz jego poziom.

transgalactica-tutorial-pirates = Piraci
transgalactica-tutorial-pirates-pirates = Planetę Żużel, obok twojego statku, zajęli *piraci* o sile 1. Nikt nie postawi tam placówki, dopóki nie zostaną pokonani.
transgalactica-tutorial-pirates-military = Nie ma tu kości: twój poziom wojskowości musi być co najmniej równy ich sile. Postaw kapitana na *Wojskowości* i zapłać za awans.
transgalactica-tutorial-pirates-fight = Z piratami walczy się podczas eksploracji. Naciśnij *Eksplorację*, potem *Żużel* i zatwierdź: za jednym razem dolecisz, wygrasz i postawisz placówkę.
transgalactica-tutorial-pirates-lead = Piraci dali ci 1 PZ. A po każdej rundzie najwyższa *wojskowość* zyskuje 1 PZ za każde pole przewagi, a najniższa traci 1 za każde pole straty.
transgalactica-tutorial-pirates-omni = Została jeszcze jedna akcja. Za kredyt albo obcego *Wszechakcja* kopiuje dowolną inną, nawet z zajętego pola.

transgalactica-tutorial-ending = Senat i koniec gry
transgalactica-tutorial-ending-goals = To ostatnia runda. Od początku gry masz dwa tajne *cele*, a na koniec punktuje lepszy z nich. Warto pod nie grać od pierwszej tury.
transgalactica-tutorial-ending-decree = Gdy spełniasz *dekret*, wolny załogant może na stałe zasiąść w senacie. Ten wymaga 3 placówek na planetach akcyjnych i tyle właśnie masz.
transgalactica-tutorial-ending-senate = Kto pierwszy spełni dekret, wybiera nagrodę. Naciśnij *Dekret osadniczy*, potem *Biuro prestiżu* za 9 PZ i zatwierdź. To darmowa akcja.
transgalactica-tutorial-ending-pass = Runda kończy się, gdy wszyscy kolejno spasują. W prawdziwej grze warto najpierw użyć kapitanów, ale do wygranej masz już dość. *Spasuj.*
transgalactica-tutorial-ending-score = Wygrywasz! W punktacji końcowej doszedł lepszy *cel*, 1 PZ za każdy *kredyt* i 1 PZ za każde 3 *zasoby*.

transgalactica-first-game-setup = *Wybór:* bierzesz parę kart bogactwa i jedną zdolność, w dowolnej kolejności. Twoje dwa tajne cele podpowiadają, co da punkty na koniec.
transgalactica-first-game-resources = Wybierz *zasoby*. Surowce idą na placówki, energia na loty i wojskowość, a obcy na handel, tunele i Wszechakcję.
transgalactica-first-game-income = Każdą rundę otwierają *dochody*. Dają je tory, dzikie planety, żetony i puste pola na twoim panelu.
transgalactica-first-game-turn = *Twoja tura:* postaw kapitana na wolnej akcji, wyślij robotnika na swoją planetę akcyjną albo spasuj. Dobrze zacząć od Eksploracji, bo placówki dają załogę.
transgalactica-first-game-following = Możesz *powtórzyć* tę akcję w słabszej wersji. Używaj do tego załogi, a kapitanów zachowaj na główne akcje.
transgalactica-first-game-free-actions = Przed końcem tury możesz wykonać *darmowe akcje*: użyć żetonu, wykonać misję albo zasiąść w senacie. Żetony nie przepadają, więc nie ma pośpiechu.
transgalactica-first-game-exploration = *Eksploracja:* naciśnij podświetloną planetę. Stół znajdzie trasę i zaproponuje walkę oraz postawienie placówki.
transgalactica-first-game-omni = Teraz *skopiuj akcję*. Możesz wybrać także taką z zajętego pola. Jej własny koszt też płacisz.
transgalactica-first-game-clean-up = Rundę zakończyło *porządkowanie*: najwyższa wojskowość zyskuje PZ, najniższa je traci, a robotnicy wracają. Kto ma mniej placówek, gra teraz wcześniej.
transgalactica-first-game-senate = Zajrzyj do *senatu*. Dekrety dużo dają, każdy ma tylko dwa fotele, a fotel zajmuje załogant, który nie pracował w tej rundzie.
transgalactica-first-game-scoring = To *ostatnia runda* i nie będzie po niej dochodów. Zapunktuje lepszy cel, a do tego 1 PZ za każdy kredyt i za każde 3 zasoby.
