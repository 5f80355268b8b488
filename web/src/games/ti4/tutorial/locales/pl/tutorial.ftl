ti4-tutorial = Poznaj Twilight Imperium, od pierwszego lotu po tron.

ti4-tutorial-expansion = Zajmowanie planet
ti4-tutorial-expansion-goal = Prowadzisz Federację Sol. Wygrywa ten, kto pierwszy zdobędzie *10 punktów zwycięstwa*. Punkty dają cele, a do większości celów potrzeba planet.
ti4-tutorial-expansion-home = Każdy heks to *układ*. To twój układ macierzysty: w przestrzeni stoi transportowiec, a na planecie Jord piechota.
ti4-tutorial-expansion-planets = Te dwie planety są niczyje. Planeta ma dwie wartości: za żółte *zasoby* kupujesz jednostki, a niebieskie *wpływy* dają żetony dowodzenia i głosy.
ti4-tutorial-expansion-tactic = Trzy trójkąty to twoje pule *żetonów dowodzenia*: taktyki, floty i strategii. W *akcji taktycznej* kładziesz żeton taktyki na układzie i lecą tam twoje statki.
ti4-tutorial-expansion-move = Naciśnij zaznaczony układ, potem *Wszystkie*, a na końcu *Leć*. Piechota sama nie lata, więc transportowiec zabierze dwie jednostki.
ti4-tutorial-expansion-land = Planetę zajmują tylko wojska naziemne. Każdej przydzielono już jednostkę piechoty, więc naciśnij *Ląduj*.
ti4-tutorial-expansion-locked = Obie planety są twoje, a płacić nimi możesz od następnej rundy. Do tego czasu leży tu twój żeton, a *statki spod twojego żetonu nie odlecą*.

ti4-tutorial-production = Budowa floty
ti4-tutorial-production-dock = Na Jord stoi *stocznia kosmiczna*. Akcja taktyczna w układzie z twoją stocznią kończy się produkcją jednostek.
ti4-tutorial-production-activate = Naciśnij swój *układ macierzysty*, a potem *Aktywuj*. Żaden statek nie musi się ruszać.
ti4-tutorial-production-units = Każda jednostka ma *koszt* i wynik, od którego trafia, więc im niższy, tym lepiej. Transportowce przewożą, krążowniki są szybkie, a myśliwce to tania osłona.
ti4-tutorial-production-build = Dodaj *pancernik*, mocny statek, który wytrzymuje jedno trafienie, i naciśnij *Produkuj*. Zapłacisz 4 zasobami planety Jord.
ti4-tutorial-production-exhausted = Zapłata *wyczerpała* Jord do końca rundy. Planeta daje albo zasoby, albo wpływy, zawsze w całości i bez wydawania reszty.
ti4-tutorial-production-fleet = Żetonów z *puli floty* się nie wydaje. Masz 3, więc w jednym układzie mogą stać 3 twoje statki, nie licząc myśliwców.

ti4-tutorial-strategy = Karty strategii
ti4-tutorial-strategy-round = Runda zaczyna się *fazą strategii*, w której wybiera się karty. Potem jest *faza akcji*, rozgrywana w turach, i *faza statusu*, w której się punktuje.
ti4-tutorial-strategy-pick = *Karta strategii* to mocna akcja do użycia raz na rundę. Najniższy numer gra pierwszy. Wybierz *Przywództwo*, które daje żetony dowodzenia.
ti4-tutorial-strategy-second = Przy trzech lub czterech osobach każdy bierze dwie karty. Wybierz *Technologię*.
ti4-tutorial-strategy-primary = Masz numer 1, więc zaczynasz. Tura to jedna akcja, a zagranie karty strategii to *akcja strategiczna*. Zagraj *Technologię*.
ti4-tutorial-strategy-research = Dostajesz zdolność *podstawową* karty: darmową technologię. Opracuj *Napęd grawitacyjny*. Wymaga jednej niebieskiej technologii, a taką już masz.
ti4-tutorial-strategy-follow = Rywal zagrał Politykę. Pozostali mogą za żeton strategii użyć jej zdolności *drugorzędnej*. Naciśnij *Użyj*, by dobrać 2 karty akcji.
ti4-tutorial-strategy-decline = Teraz rywal zagrał Handel. Został ci jeden żeton strategii, a korzystać nie musisz. Tym razem *zrezygnuj*.
ti4-tutorial-strategy-turns = Tury biegną w kółko, aż wszyscy *spasują*. Nie możesz spasować, dopóki nie zagrasz wszystkich swoich kart strategii.

ti4-tutorial-battle = Bitwa
ti4-tutorial-battle-enemy = Xxcha trzymają planetę Saudor: mają tam krążownik i jedną piechotę. Wlot do układu ze statkami rywala zaczyna *bitwę kosmiczną*.
ti4-tutorial-battle-attack = Naciśnij ten układ, a potem *Wszystkie*. Zanim się zdecydujesz, stół pokaże twoje szanse. Naciśnij *Leć*.
ti4-tutorial-battle-dice = Każdy statek rzuca kością dziesięciościenną i *trafia*, gdy wyrzuci co najmniej swoją wartość walki: krążownik 7. Obie strony trafiły po razie.
ti4-tutorial-battle-lose = Każde trafienie niszczy jednostkę, a *wybiera ją właściciel*. Poświęć *myśliwiec*, bo właśnie po to jest.
ti4-tutorial-battle-land = Przestrzeń jest twoja, więc zaczyna się *inwazja*. *Wyląduj* całą trójką piechoty. Z obrońcą walczy ona tak samo, kośćmi.
ti4-tutorial-battle-won = Saudor należy do ciebie. Sama bitwa nie daje punktów, więc walcz o to, czego wymagają cele. Gdy idzie źle, możesz zadeklarować *odwrót* do swojego sąsiedniego układu.

ti4-tutorial-deals = Handel i karty akcji
ti4-tutorial-deals-commodities = Masz 3 *towary*, których nie możesz wydać. U innego gracza stają się one *dobrami*, a każde dobro zastępuje 1 zasób lub 1 punkt wpływów.
ti4-tutorial-deals-accept = Hakanie proponują 3 swoje towary za 3 twoje, na czym zyskają obie strony. *Przyjmij* ofertę.
ti4-tutorial-deals-offers = Tutaj składasz własne oferty. W swojej turze możesz zawrzeć po jednej transakcji z każdym *sąsiadem* i nie zużywa to akcji.
ti4-tutorial-deals-card = *Karty akcji* to jednorazowe sztuczki. Niektóre, tak jak ta, zużywają akcję twojej tury. Zagraj kartę *Inicjatywa górnicza*.
ti4-tutorial-deals-planet = Daje ona tyle dóbr, ile zasobów ma wybrana planeta. Wybierz *Jord*, by dostać 4.
ti4-tutorial-deals-reactions = Tu jest twoja ręka. Większość kart to reakcje, na przykład na bitwę. Nie musisz ich pilnować: *stół zapyta*, gdy tylko którąś da się zagrać.

ti4-tutorial-status = Realizacja celów
ti4-tutorial-status-objectives = Tu znajdziesz *cele*. Każdy publiczny może raz zrealizować każdy gracz, a do tego masz cel tajny. Pod nie planuj każdą rundę.
ti4-tutorial-status-ships = Cel *Zastrasz Radę* wymaga statków w dwóch układach obok Mecatol Rex, czyli środka Galaktyki. Jeden twój krążownik stoi tutaj, a drugi obok.
ti4-tutorial-status-pass = Cele realizuje się w *fazie statusu*, gdy wszyscy spasują. Rywale już to zrobili, więc naciśnij *Pasuj*.
ti4-tutorial-status-score = Co rundę możesz zrealizować jeden cel publiczny i jeden tajny. Naciśnij *Zrealizuj*.
ti4-tutorial-status-tokens = Dostajesz 2 żetony dowodzenia, a jako Sol jeszcze trzeci. Możesz je teraz przełożyć między pulami. Zostaw *co najmniej 3 w puli floty* i kilka na taktykę, po czym zatwierdź.
ti4-tutorial-status-fresh = Pierwszy punkt! Odkryto nowy cel, żetony zeszły z planszy, a planety znów są przygotowane. Zaczyna się następna runda.

ti4-tutorial-throne = Rada i tron
ti4-tutorial-throne-rex = Jest 6. runda i masz 8 punktów. Dawnej stolicy, *Mecatol Rex*, strzegą *namiestnicy*. Kto ich usunie, zdobywa punkt.
ti4-tutorial-throne-move = Poleć tam: naciśnij *Mecatol Rex*, potem *Wszystkie* i *Leć*.
ti4-tutorial-throne-custodians = Namiestnicy odejdą za *6 wpływów*. Twoje trzy planety mają dokładnie tyle. *Zapłać.*
ti4-tutorial-throne-land = *Wyląduj* obiema jednostkami piechoty, by zająć planetę.
ti4-tutorial-throne-pass = Masz 9 punktów. Odkąd nie ma namiestników, każdą rundę kończy *faza polityki*. *Spasuj*, by do niej przejść.
ti4-tutorial-throne-tokens = Najpierw jest faza statusu, która przygotowuje twoje planety. Zostaw co najmniej 3 żetony w puli floty i *zatwierdź*.
ti4-tutorial-throne-council = Rada głosuje nad dwoma *zagadnieniami*, które mogą zmienić zasady. Jeśli to przejdzie, każdy głosujący za dostanie punkt.
ti4-tutorial-throne-vote = Głosujesz wpływami swoich planet: masz 12 głosów, a rywal oddał 3. Zagłosuj *za*, wszystkimi planetami.
ti4-tutorial-throne-crowned = *Dziesięć punktów* i tron od razu jest twój. Prawdziwa partia trwa kilka godzin, ale zapisuje się po każdym ruchu.

ti4-first-game-setup = Ustaw początkowe jednostki na planetach macierzystych. *Proponowane* ustawienie jest dobre.
ti4-first-game-round = *Faza strategii:* wybierasz po kolei dwie karty. Najniższy numer gra pierwszy. Na początek dobre są Technologia, Handel i Przywództwo.
ti4-first-game-action-phase = *Faza akcji:* jedna akcja na turę. Wyślij transportowce z piechotą na pobliskie planety, zagraj karty strategii, na końcu produkuj w domu i spasuj.
ti4-first-game-strategy-cards = Rywal zagrał kartę strategii. Możesz użyć jej zdolności *drugorzędnej*, zwykle za żeton z puli strategii.
ti4-first-game-command-tokens = Żetony *taktyki* aktywują układy, żetony *floty* to limit statków w układzie, a żetonami *strategii* płacisz za cudze karty. Taktyka kończy się najszybciej.
ti4-first-game-technology = *Technologia* zostaje z tobą do końca gry. Każdy kolorowy symbol na niej wymaga posiadania technologii w tym kolorze.
ti4-first-game-invasion = *Inwazja:* planety zajmujesz wojskami naziemnymi. Na pustą wystarczy jedna piechota, a o bronioną walczy się kośćmi.
ti4-first-game-production = *Produkcja:* dodaj jednostki i zapłać zasobami. Na początku najwięcej planet zdobędą transportowce i piechota.
ti4-first-game-space-cannon = Twój PSD ma *działo kosmiczne*, które może strzelić do statków w aktywnym układzie. Nic to nie kosztuje, choć rywal może się obrazić.
ti4-first-game-space-combat = W *bitwie* każda jednostka rzuca kością i trafia, gdy wyrzuci co najmniej swoją wartość walki. Rundy trwają, aż jedna strona zginie lub się wycofa.
ti4-first-game-retreat = *Odwrót* deklaruje się przed rzutami. Tę rundę jeszcze walczysz, a potem ocalałe statki odlatują.
ti4-first-game-losses = Własne *straty* wybierasz samodzielnie. Najpierw użyj Wytrzymałości pancernika, a potem oddawaj najtańsze jednostki.
ti4-first-game-abilities = Masz kartę lub zdolność, której można użyć *właśnie teraz*. Przeczytaj ją i użyj albo zachowaj na lepszą chwilę.
ti4-first-game-transactions = Sąsiedzi mogą zawierać *transakcje*. Wymiana towarów jeden za jeden daje dobra obu stronom.
ti4-first-game-status-phase = *Faza statusu:* gracze realizują cele, odkrywa się nowy, żetony schodzą z planszy, a planety się przygotowuje. Przeczytaj teraz nowy cel.
ti4-first-game-objectives = Możesz *zrealizować cel*. W każdej fazie statusu realizuje się tylko jeden publiczny, więc staraj się żadnej nie opuścić.
ti4-first-game-agenda-phase = *Faza polityki:* głosujesz wpływami planet nad dwoma zagadnieniami. Planeta użyta przy pierwszym nie głosuje przy drugim. Potem wszystkie się przygotowuje.
