### The action cards in Polish, in the rulebook's terms.

## Played as an action

ti4-name-cripple_defenses = Paraliż obrony
ti4-timing-cripple_defenses = Jako akcja
ti4-help-cripple_defenses = Wskaż planetę innego gracza. Wszystkie PSD na niej zostają zniszczone.

ti4-name-economic_initiative = Inicjatywa gospodarcza
ti4-timing-economic_initiative = Jako akcja
ti4-help-economic_initiative = Wszystkie twoje planety kulturowe znów są przygotowane.

ti4-name-focused_research = Ukierunkowane badania
ti4-timing-focused_research = Jako akcja
ti4-help-focused_research = Zapłać 4 dobra i opracuj technologię. Nadal musisz spełniać jej wymagania.

ti4-name-frontline_deployment = Przerzut na front
ti4-timing-frontline_deployment = Jako akcja
ti4-help-frontline_deployment = Dostaw 3 darmowe jednostki piechoty na jedną ze swoich planet.

ti4-name-ghost_ship = Statek widmo
ti4-timing-ghost_ship = Jako akcja
ti4-help-ghost_ship = Dostaw darmowy niszczyciel do układu z tunelem czasoprzestrzennym. Nie może to być układ macierzysty ani układ ze statkami innego gracza.

ti4-name-industrial_initiative = Inicjatywa przemysłowa
ti4-timing-industrial_initiative = Jako akcja
ti4-help-industrial_initiative = Każda twoja planeta przemysłowa przynosi ci 1 dobro.

ti4-name-insubordination = Niesubordynacja
ti4-timing-insubordination = Jako akcja
ti4-help-insubordination = Wybrany przez ciebie inny gracz traci 1 żeton z puli taktyki.

ti4-name-lucky_shot = Szczęśliwy strzał
ti4-timing-lucky_shot = Jako akcja
ti4-help-lucky_shot = Wskaż niszczyciel, krążownik lub pancernik innego gracza w układzie, w którym masz planetę. Ten statek zostaje zniszczony, a Wytrzymałość go nie ratuje.

ti4-name-mining_initiative = Inicjatywa górnicza
ti4-timing-mining_initiative = Jako akcja
ti4-help-mining_initiative = Wskaż swoją planetę, choćby wyczerpaną, i weź tyle dóbr, ile ma ona zasobów. Nie wyczerpuje to planety.

ti4-name-plague = Zaraza
ti4-timing-plague = Jako akcja
ti4-help-plague = Wskaż planetę innego gracza i rzuć kością za każdą jednostkę piechoty na niej. Każdy wynik 6 lub wyższy niszczy jedną z nich.

ti4-name-reactor_meltdown = Stopienie reaktora
ti4-timing-reactor_meltdown = Jako akcja
ti4-help-reactor_meltdown = Wskaż stocznię kosmiczną innego gracza poza układami macierzystymi. Zostaje ona zniszczona.

ti4-name-repeal_law = Uchylenie prawa
ti4-timing-repeal_law = Jako akcja
ti4-help-repeal_law = Wskaż jedno z obowiązujących praw. Zostaje ono odrzucone.

ti4-name-rise_of_a_messiah = Nadejście mesjasza
ti4-timing-rise_of_a_messiah = Jako akcja
ti4-help-rise_of_a_messiah = Na każdej twojej planecie pojawia się 1 darmowa jednostka piechoty.

ti4-name-signal_jamming = Zagłuszanie sygnału
ti4-timing-signal_jamming = Jako akcja
ti4-help-signal_jamming = Wskaż innego gracza oraz układ, w którym lub obok którego masz statek; nie może to być układ macierzysty. Trafia tam żeton dowodzenia z puli posiłków tego gracza.

ti4-name-spy = Szpieg
ti4-timing-spy = Jako akcja
ti4-help-spy = Wykradnij wybranemu graczowi losową kartę akcji.

ti4-name-tactical_bombardment = Bombardowanie taktyczne
ti4-timing-tactical_bombardment = Jako akcja
ti4-help-tactical_bombardment = Wskaż układ, w którym masz jednostkę z Bombardowaniem. Wszystkie tamtejsze planety innych graczy zostają wyczerpane.

ti4-name-unexpected_action = Niespodziewany manewr
ti4-timing-unexpected_action = Jako akcja
ti4-help-unexpected_action = Odeślij jeden swój żeton dowodzenia z planszy do puli posiłków. Możesz odtąd znów aktywować ten układ lub wyprowadzić z niego statki.

ti4-name-unstable_planet = Niestabilna planeta
ti4-timing-unstable_planet = Jako akcja
ti4-help-unstable_planet = Wskazana przez ciebie planeta niegościnna zostaje wyczerpana i giną na niej najwyżej 3 jednostki piechoty.
ti4-help-unstable_planet-printed = Wskaż planetę niegościnną z co najmniej 3 jednostkami piechoty. Planeta zostaje wyczerpana, a 3 z nich giną.

ti4-name-uprising = Powstanie
ti4-timing-uprising = Jako akcja
ti4-help-uprising = Wskaż przygotowaną planetę innego gracza poza układami macierzystymi. Zostaje ona wyczerpana, a ty dostajesz tyle dóbr, ile ma zasobów.

ti4-name-war_effort = Wysiłek wojenny
ti4-timing-war_effort = Jako akcja
ti4-help-war_effort = Dostaw darmowy krążownik do układu, w którym masz statek.

## Played against another card

ti4-name-sabotage = Sabotaż
ti4-timing-sabotage = Gdy inny gracz zagrywa kartę akcji
ti4-help-sabotage = Jego karta zostaje odrzucona bez efektu. Nie zatrzymasz w ten sposób innego „Sabotażu”.

## The strategy and status phases

ti4-name-summit = Spotkanie na szczycie
ti4-timing-summit = Na początku fazy strategii
ti4-help-summit = Dostajesz 2 żetony dowodzenia do wybranych pul.

ti4-name-public_disgrace = Publiczna kompromitacja
ti4-timing-public_disgrace = Gdy inny gracz wybiera kartę strategii
ti4-help-public_disgrace = Ten gracz musi ją odłożyć i wybrać inną, o ile jakaś została.

ti4-name-political_stability = Stabilność polityczna
ti4-timing-political_stability = Przy zwracaniu kart strategii w fazie statusu
ti4-help-political_stability = Zatrzymujesz swoje karty strategii na następną rundę i nie wybierasz w niej nowych.

## Activation and movement

ti4-name-flank_speed = Cała naprzód
ti4-timing-flank_speed = Po aktywowaniu przez ciebie układu
ti4-help-flank_speed = W tej akcji taktycznej wszystkie twoje statki mają ruch większy o 1.

ti4-name-in_the_silence_of_space = W ciszy kosmosu
ti4-timing-in_the_silence_of_space = Po aktywowaniu przez ciebie układu
ti4-help-in_the_silence_of_space = Wskaż układ. W tej akcji taktycznej twoje statki, które z niego wyruszają, mogą przelatywać przez układy ze statkami innych graczy.

ti4-name-lost_star_chart = Zaginiona mapa gwiazd
ti4-timing-lost_star_chart = Po aktywowaniu przez ciebie układu
ti4-help-lost_star_chart = Na czas tej akcji taktycznej wszystkie tunele alfa i beta łączą się ze sobą.

ti4-name-upgrade = Modernizacja
ti4-timing-upgrade = Po aktywowaniu przez ciebie układu z twoim krążownikiem
ti4-help-upgrade = Jeden z twoich krążowników, które już tam są, za darmo zmienia się w pancernik.

ti4-name-experimental_battlestation = Eksperymentalna stacja bojowa
ti4-timing-experimental_battlestation = Po ruchu statków innego gracza do aktywnego układu
ti4-help-experimental_battlestation = Jedna twoja stocznia w tym lub sąsiednim układzie strzela do statków tego gracza jak działo kosmiczne. Rzuca 3 kośćmi i trafia od 5.

ti4-name-maneuvering_jets = Silniki manewrowe
ti4-timing-maneuvering_jets = Zanim przydzielisz trafienia z dział kosmicznych
ti4-help-maneuvering_jets = Unikasz 1 trafienia z tej salwy.

## Combat

ti4-name-morale_boost = Wzrost morale
ti4-timing-morale_boost = Na początku rundy bitwy
ti4-help-morale_boost = W tej rundzie wszystkie twoje rzuty bitwy są wyższe o 1.

ti4-name-emergency_repairs = Naprawy awaryjne
ti4-timing-emergency_repairs = Na początku lub na końcu rundy bitwy
ti4-help-emergency_repairs = Wszystkie twoje uszkodzone jednostki w aktywnym układzie zostają naprawione.

ti4-name-fighter_prototype = Prototyp myśliwca
ti4-timing-fighter_prototype = Na początku pierwszej rundy bitwy kosmicznej
ti4-help-fighter_prototype = W tej rundzie rzuty bitwy twoich myśliwców są wyższe o 2.

ti4-name-skilled_retreat = Zręczny odwrót
ti4-timing-skilled_retreat = Na początku rundy bitwy kosmicznej
ti4-help-skilled_retreat = Cała twoja flota wymyka się do sąsiedniego układu bez statków innych graczy, a bitwa kończy się remisem. Trafia tam też żeton dowodzenia z twojej puli posiłków.

ti4-name-intercept = Przechwycenie
ti4-timing-intercept = Po deklaracji odwrotu przez przeciwnika
ti4-help-intercept = Jego statki muszą zostać i walczyć: w tej rundzie się nie wycofają.

ti4-name-shields_holding = Osłony wytrzymują
ti4-timing-shields_holding = Zanim przydzielisz trafienia w bitwie kosmicznej
ti4-help-shields_holding = Osłony pochłaniają do 2 trafień wymierzonych w twoje statki.

ti4-name-direct_hit = Bezpośrednie trafienie
ti4-timing-direct_hit = Gdy statek innego gracza anuluje Wytrzymałością twoje trafienie
ti4-help-direct_hit = Ten statek zostaje zniszczony. Trafienie może pochodzić od twoich jednostek lub z twojej zdolności.
ti4-help-direct_hit-printed = Ten statek zostaje zniszczony. Trafienie musi pochodzić od twoich jednostek.

ti4-name-courageous_to_the_end = Mężni do końca
ti4-timing-courageous_to_the_end = Po zniszczeniu twojego statku w bitwie kosmicznej
ti4-help-courageous_to_the_end = Rzuć 2 kośćmi, bez modyfikatorów. Za każdy wynik nie niższy od wartości walki utraconego statku przeciwnik niszczy jeden własny statek, a Wytrzymałość nie pomaga.

ti4-name-salvage = Łupy z wraków
ti4-timing-salvage = Po wygranej przez ciebie bitwie kosmicznej
ti4-help-salvage = Zabierasz pokonanemu wszystkie towary, a te stają się twoimi dobrami.

## Invasion

ti4-name-bunker = Bunkier
ti4-timing-bunker = Na początku inwazji
ti4-help-bunker = Podczas tej inwazji każdy rzut bombardowania przeciw twoim planetom jest niższy o 4.

ti4-name-disable = Unieszkodliwienie
ti4-timing-disable = Na początku twojej inwazji w układzie z PSD innego gracza
ti4-help-disable = Podczas tej inwazji PSD twoich przeciwników nie strzelają ani nie osłaniają planet.

ti4-name-parley = Pertraktacje
ti4-timing-parley = Po wysłaniu wojsk innego gracza na twoją planetę
ti4-help-parley = Wojska wysłane na tę planetę wracają w przestrzeń kosmiczną i w tej akcji nie wylądują już gdzie indziej.

ti4-name-fire_team = Sekcja ogniowa
ti4-timing-fire_team = Po twoich rzutach w bitwie naziemnej
ti4-help-fire_team = Wybierz dowolne z właśnie rzuconych kości i rzuć nimi jeszcze raz.

ti4-name-infiltrate = Infiltracja
ti4-timing-infiltrate = Gdy przejmujesz planetę
ti4-help-infiltrate = Zdobywasz tamtejsze budowle, zamiast je niszczyć: każdą jednostkę PSD i stocznię zastępujesz własną.

ti4-name-reparations = Reparacje
ti4-timing-reparations = Po przejęciu twojej planety przez innego gracza
ti4-help-reparations = Wskaż jedną jego planetę do wyczerpania i jedną swoją do przygotowania.

## The agenda phase

ti4-name-ancient_burial_sites = Starożytne nekropolie
ti4-timing-ancient_burial_sites = Na początku fazy polityki
ti4-help-ancient_burial_sites = Wskaż gracza. Wszystkie jego planety kulturowe zostają wyczerpane.

ti4-name-veto = Weto
ti4-timing-veto = Przy odkryciu zagadnienia, jeszcze przed poprawkami
ti4-timing-veto-printed = Po odkryciu zagadnienia
ti4-help-veto = To zagadnienie zostaje odrzucone, a zastępuje je następne z talii.

ti4-name-assassinate_representative = Zamach na delegata
ti4-timing-assassinate_representative = Po odkryciu zagadnienia
ti4-help-assassinate_representative = Wskazany przez ciebie gracz nie głosuje nad tym zagadnieniem.

ti4-name-distinguished_councilor = Zasłużony radny
ti4-timing-distinguished_councilor = Po oddaniu przez ciebie głosów
ti4-help-distinguished_councilor = Dokładasz 5 głosów do popartego przez siebie wyniku.

ti4-name-bribery = Przekupstwo
ti4-timing-bribery = Po kolejce mówcy w głosowaniu
ti4-help-bribery = Zapłać tyle dóbr, ile chcesz. Każde kupuje 1 dodatkowy głos na wynik już przez ciebie poparty.
ti4-help-bribery-printed = Zapłać tyle dóbr, ile chcesz. Każde kupuje 1 dodatkowy głos na dowolnie wybrany wynik.

ti4-name-confusing_legal_text = Zawiły zapis prawny
ti4-timing-confusing_legal_text = Gdy głosowanie wyłania ciebie
ti4-help-confusing_legal_text = Wskaż innego gracza, a zostanie on wyłoniony zamiast ciebie.

## Riders

ti4-name-construction_rider = Poprawka budowlana
ti4-timing-construction_rider = Po odkryciu zagadnienia
ti4-help-construction_rider = Zamiast głosować nad tym zagadnieniem, wytypuj jego wynik. Jeśli zgadniesz, stawiasz darmową stocznię kosmiczną na jednej ze swoich planet.

ti4-name-diplomacy_rider = Poprawka dyplomatyczna
ti4-timing-diplomacy_rider = Po odkryciu zagadnienia
ti4-help-diplomacy_rider = Zamiast głosować nad tym zagadnieniem, wytypuj jego wynik. Jeśli zgadniesz, wskazujesz układ ze swoją planetą, a pozostali gracze kładą tam po żetonie dowodzenia z puli posiłków.

ti4-name-imperial_rider = Poprawka imperialna
ti4-timing-imperial_rider = Po odkryciu zagadnienia
ti4-help-imperial_rider = Zamiast głosować nad tym zagadnieniem, wytypuj jego wynik. Jeśli zgadniesz, dostajesz 1 punkt zwycięstwa.

ti4-name-leadership_rider = Poprawka przywódcza
ti4-timing-leadership_rider = Po odkryciu zagadnienia
ti4-help-leadership_rider = Zamiast głosować nad tym zagadnieniem, wytypuj jego wynik. Jeśli zgadniesz, dostajesz 3 żetony dowodzenia.

ti4-name-politics_rider = Poprawka polityczna
ti4-timing-politics_rider = Po odkryciu zagadnienia
ti4-help-politics_rider = Zamiast głosować nad tym zagadnieniem, wytypuj jego wynik. Jeśli zgadniesz, bierzesz 3 karty akcji i zostajesz mówcą.

ti4-name-technology_rider = Poprawka technologiczna
ti4-timing-technology_rider = Po odkryciu zagadnienia
ti4-help-technology_rider = Zamiast głosować nad tym zagadnieniem, wytypuj jego wynik. Jeśli zgadniesz, opracowujesz za darmo jedną technologię.

ti4-name-trade_rider = Poprawka handlowa
ti4-timing-trade_rider = Po odkryciu zagadnienia
ti4-help-trade_rider = Zamiast głosować nad tym zagadnieniem, wytypuj jego wynik. Jeśli zgadniesz, dostajesz 5 dóbr.

ti4-name-warfare_rider = Poprawka wojenna
ti4-timing-warfare_rider = Po odkryciu zagadnienia
ti4-help-warfare_rider = Zamiast głosować nad tym zagadnieniem, wytypuj jego wynik. Jeśli zgadniesz, dostawiasz darmowy pancernik do układu, w którym masz statek.
