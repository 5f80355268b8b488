### The agendas in Polish, in the rulebook's terms.

ti4-name-law = Prawo
ti4-name-directive = Dyrektywa

## What the vote decides

ti4-vote-for_against = Za lub przeciw
ti4-vote-player = Wyłonienie gracza
ti4-vote-planet = Wyłonienie planety
ti4-vote-cultural_planet = Wyłonienie planety kulturowej
ti4-vote-hazardous_planet = Wyłonienie planety niegościnnej
ti4-vote-industrial_planet = Wyłonienie planety przemysłowej
ti4-vote-non_home_planet_not_mecatol = Wyłonienie planety innej niż macierzyste i Mecatol Rex
ti4-vote-law = Wyłonienie prawa
ti4-vote-scored_secret_objective = Wyłonienie zrealizowanego tajnego celu

## Laws, for or against

ti4-name-anti_intellectual_revolution = Rewolucja antyintelektualna
ti4-for-anti_intellectual_revolution = Za każdym razem, gdy opracujesz technologię, musisz zniszczyć jeden swój statek inny niż myśliwiec.
ti4-against-anti_intellectual_revolution = Na początku następnej fazy strategii każdy wyczerpuje tyle swoich planet, ile ma technologii.

ti4-name-conventions_of_war = Konwencje wojenne
ti4-for-conventions_of_war = Nikt nie może bombardować planet kulturowych.
ti4-against-conventions_of_war = Każdy, kto głosował przeciw, traci wszystkie karty akcji.

ti4-name-enforced_travel_ban = Zakaz podróży
ti4-for-enforced_travel_ban = Statki nie mogą latać przez tunele alfa ani beta.
ti4-against-enforced_travel_ban = Wszystkie PSD w układach z tunelem czasoprzestrzennym i w układach z nimi sąsiadujących zostają zniszczone.

ti4-name-executive_sanctions = Sankcje wykonawcze
ti4-for-executive_sanctions = Nikt nie może mieć na ręce więcej niż 3 karty akcji.
ti4-against-executive_sanctions = Każdy traci jedną losową kartę akcji.

ti4-name-fleet_regulations = Regulamin flot
ti4-for-fleet_regulations = W żadnej puli floty nie może być więcej niż 4 żetony.
ti4-against-fleet_regulations = Każdy dokłada do swojej puli floty 1 żeton z puli posiłków.

ti4-name-homeland_defense_act = Ustawa o obronie ojczyzny
ti4-for-homeland_defense_act = Znika limit 2 jednostek PSD na planetę.
ti4-against-homeland_defense_act = Każdy niszczy jedną własną jednostkę PSD.

ti4-name-publicize_weapon_schematics = Ujawnienie planów broni
ti4-for-publicize_weapon_schematics = Gdy ktokolwiek ma technologię „Słońce wojny”, każdy może ją opracować bez wymagań. Wszystkie słońca wojny tracą Wytrzymałość.
ti4-against-publicize_weapon_schematics = Każdy, kto ma technologię „Słońce wojny”, traci wszystkie karty akcji.

ti4-name-regulated_conscription = Ograniczony pobór
ti4-for-regulated_conscription = Produkując myśliwce lub piechotę, za 1 zasób dostajesz tylko jedną jednostkę zamiast dwóch.
ti4-against-regulated_conscription = Nic się nie dzieje.

ti4-name-representative_government = Rządy przedstawicielskie
ti4-for-representative_government = Planety nie dają już głosów. Zamiast tego każdy ma po jednym głosie w każdym głosowaniu.
ti4-against-representative_government = Na początku następnej fazy strategii każdy, kto głosował przeciw, wyczerpuje wszystkie swoje planety kulturowe.

ti4-name-shared_research = Wspólne badania
ti4-for-shared_research = Statki wszystkich graczy mogą przelatywać przez mgławice.
ti4-against-shared_research = Każdy, kto może, kładzie w swoim układzie macierzystym żeton dowodzenia z puli posiłków.

ti4-name-wormhole_reconstruction = Przebudowa tuneli
ti4-for-wormhole_reconstruction = Wszystkie tunele alfa i beta łączą się ze sobą.
ti4-against-wormhole_reconstruction = Każdy kładzie żeton dowodzenia z puli posiłków w każdym układzie z tunelem, w którym ma statek.

## Laws that elect a player

ti4-name-committee_formation = Powołanie komisji
ti4-help-committee_formation = Wyłoniony gracz zatrzymuje tę kartę. Przed późniejszym głosowaniem nad wyłonieniem gracza może ją odrzucić, by pominąć głosowanie i samodzielnie wskazać zwycięzcę.

ti4-name-imperial_arbiter = Imperialny arbiter
ti4-help-imperial_arbiter = Wyłoniony gracz zatrzymuje tę kartę. Na koniec fazy strategii może ją odrzucić, by wymienić się z innym graczem jedną kartą strategii; sam wskazuje obie karty.

ti4-name-minister_of_commerce = Minister handlu
ti4-help-minister_of_commerce = Ilekroć wyłoniony gracz uzupełnia towary, dostaje też po 1 dobru za każdego swojego sąsiada.

ti4-name-minister_of_exploration = Minister eksploracji
ti4-help-minister_of_exploration = Wyłoniony gracz dostaje odtąd 1 dobro za każdą przejmowaną planetę.

ti4-name-minister_of_industry = Minister przemysłu
ti4-help-minister_of_industry = Ilekroć wyłoniony gracz stawia stocznię kosmiczną, może od razu użyć Produkcji w jej układzie, płacąc jak zwykle.

ti4-name-minister_of_peace = Minister pokoju
ti4-help-minister_of_peace = Wyłoniony gracz zatrzymuje tę kartę. Gdy ktoś aktywuje układ z cudzymi jednostkami, minister może ją odrzucić, by natychmiast zakończyć tę turę.

ti4-name-minister_of_policy = Minister polityki
ti4-help-minister_of_policy = Wyłoniony gracz bierze 1 dodatkową kartę akcji na koniec każdej fazy statusu.

ti4-name-minister_of_sciences = Minister nauki
ti4-help-minister_of_sciences = Wyłoniony gracz nie płaci zasobów za żadną ze zdolności karty strategii „Technologia”. Zdolność drugorzędna nadal kosztuje żeton.

ti4-name-minister_of_war = Minister wojny
ti4-help-minister_of_war = Wyłoniony gracz zatrzymuje tę kartę. Po swojej akcji może ją odrzucić, by odesłać jeden swój żeton dowodzenia z planszy do puli posiłków. Może wtedy wykonać jeszcze jedną akcję.

ti4-name-prophecy_of_ixth = Proroctwo Ixth
ti4-help-prophecy_of_ixth = Myśliwce wyłonionego gracza dodają 1 do rzutów bitwy. To prawo przepada, gdy tylko użyje on Produkcji i zbuduje mniej niż 2 myśliwce.

ti4-name-shard_of_the_throne = Odłamek tronu
ti4-help-shard_of_the_throne = Wyłoniony gracz dostaje tę kartę i 1 punkt zwycięstwa. Kto wygra bitwę z jej posiadaczem, odbiera mu i kartę, i punkt.

ti4-name-the_crown_of_emphidia = Korona Emphidii
ti4-help-the_crown_of_emphidia = Wyłoniony gracz dostaje tę kartę i 1 punkt zwycięstwa. Kto przejmie planetę w układzie macierzystym jej posiadacza, odbiera mu i kartę, i punkt.

ti4-name-the_crown_of_thalnos = Korona Thalnos
ti4-help-the_crown_of_thalnos = W każdej rundzie bitwy wyłoniony gracz może przerzucić dowolne swoje kości. Każda jednostka, której przerzut nie da trafienia, zostaje zniszczona.

## Laws that elect a planet

ti4-name-core_mining = Wydobycie z jądra
ti4-help-core_mining = Na wyłonionej planecie ginie jedna jednostka piechoty. Odtąd planeta ma o 2 zasoby więcej.

ti4-name-demilitarized_zone = Strefa zdemilitaryzowana
ti4-help-demilitarized_zone = Wszystkie jednostki na wyłonionej planecie zostają zniszczone. Odtąd nie wolno na niej lądować ani produkować czy umieszczać jednostek.

ti4-name-holy_planet_of_ixth = Święta planeta Ixth
ti4-help-holy_planet_of_ixth = Kto kontroluje wyłonioną planetę, dostaje 1 punkt zwycięstwa, który przechodzi z rąk do rąk razem z nią. Jednostki na tej planecie nie mogą używać Produkcji.

ti4-name-research_team_biotic = Zespół badawczy: biotyka
ti4-help-research_team_biotic = Kto kontroluje wyłonioną planetę, może przy opracowywaniu technologii wyczerpać tę kartę, by pominąć jedno zielone wymaganie. Samej planety nie wyczerpuje.

ti4-name-research_team_cybernetic = Zespół badawczy: cybernetyka
ti4-help-research_team_cybernetic = Kto kontroluje wyłonioną planetę, może przy opracowywaniu technologii wyczerpać tę kartę, by pominąć jedno żółte wymaganie. Samej planety nie wyczerpuje.

ti4-name-research_team_propulsion = Zespół badawczy: napędy
ti4-help-research_team_propulsion = Kto kontroluje wyłonioną planetę, może przy opracowywaniu technologii wyczerpać tę kartę, by pominąć jedno niebieskie wymaganie. Samej planety nie wyczerpuje.

ti4-name-research_team_warfare = Zespół badawczy: uzbrojenie
ti4-help-research_team_warfare = Kto kontroluje wyłonioną planetę, może przy opracowywaniu technologii wyczerpać tę kartę, by pominąć jedno czerwone wymaganie. Samej planety nie wyczerpuje.

ti4-name-senate_sanctuary = Sanktuarium senatu
ti4-help-senate_sanctuary = Wyłoniona planeta ma odtąd o 2 punkty wpływów więcej.

ti4-name-terraforming_initiative = Program terraformacji
ti4-help-terraforming_initiative = Wyłoniona planeta ma odtąd o 1 zasób i 1 punkt wpływów więcej.

## The law that elects an objective

ti4-name-classified_document_leaks = Wyciek tajnych dokumentów
ti4-help-classified_document_leaks = Wyłoniony tajny cel staje się publiczny, więc mogą go zrealizować także pozostali. Jeśli nikt nie zrealizował tajnego celu, tę kartę zastępuje następna z talii.

## Directives, for or against

ti4-name-arms_reduction = Redukcja zbrojeń
ti4-for-arms_reduction = Każdy zachowuje najwyżej 2 wybrane pancerniki i 4 krążowniki. Pozostałe statki tych rodzajów zostają zniszczone.
ti4-against-arms_reduction = Na początku następnej fazy strategii każdy wyczerpuje wszystkie swoje planety ze specjalizacją technologiczną.

ti4-name-economic_equality = Równość ekonomiczna
ti4-for-economic_equality = Każdy traci wszystkie dobra, a potem dostaje 5.
ti4-against-economic_equality = Każdy traci wszystkie dobra.

ti4-name-incentive_program = Program motywacyjny
ti4-for-incentive_program = Do gry wchodzi z talii dodatkowy, odkryty cel publiczny etapu I.
ti4-against-incentive_program = Do gry wchodzi z talii dodatkowy, odkryty cel publiczny etapu II.

ti4-name-ixthian_artifact = Artefakt z Ixth
ti4-for-ixthian_artifact = Mówca rzuca kością: przy wyniku 6 lub wyższym każdy może za darmo opracować 2 technologie. Przy niższym giną wszystkie jednostki w układzie Mecatol Rex, a w każdym sąsiednim układzie każdy niszczy po 3 własne jednostki.
ti4-against-ixthian_artifact = Nic się nie dzieje.

ti4-name-mutiny = Bunt
ti4-for-mutiny = Każdy, kto głosował za, dostaje 1 punkt zwycięstwa.
ti4-against-mutiny = Każdy, kto głosował za, traci 1 punkt zwycięstwa.

ti4-name-new_constitution = Nowa konstytucja
ti4-for-new_constitution = Wszystkie prawa przestają obowiązywać. Następną fazę strategii każdy zaczyna od wyczerpania swoich planet we własnym układzie macierzystym. Jeśli nie ma żadnych praw, tę kartę jeszcze przed głosowaniem zastępuje następna z talii.
ti4-against-new_constitution = Nic się nie dzieje.

ti4-name-seed_of_an_empire = Zalążek imperium
ti4-for-seed_of_an_empire = Kto ma najwięcej punktów zwycięstwa, dostaje jeszcze 1. Przy remisie dostają go wszyscy remisujący.
ti4-against-seed_of_an_empire = Kto ma najmniej punktów zwycięstwa, dostaje jeszcze 1. Przy remisie dostają go wszyscy remisujący.

ti4-name-swords_to_plowshares = Miecze na lemiesze
ti4-for-swords_to_plowshares = Na każdej planecie ginie połowa piechoty, w zaokrągleniu w górę. Każdy dostaje po 1 dobru za każdą utraconą jednostkę.
ti4-against-swords_to_plowshares = Każdy dostawia po 1 darmowej jednostce piechoty na każdą swoją planetę.

ti4-name-unconventional_measures = Niekonwencjonalne środki
ti4-for-unconventional_measures = Każdy, kto głosował za, bierze 2 karty akcji.
ti4-against-unconventional_measures = Każdy, kto głosował za, traci wszystkie karty akcji.

ti4-name-wormhole_research = Badania nad tunelami
ti4-for-wormhole_research = Każdy, kto ma statek w układzie z tunelem, może za darmo opracować technologię. Potem wszystkie statki w układach z tunelem alfa lub beta zostają zniszczone.
ti4-against-wormhole_research = Każdy, kto głosował przeciw, traci 1 żeton dowodzenia z wybranej przez siebie puli.

## Directives that elect

ti4-name-archived_secret = Sekret z archiwum
ti4-help-archived_secret = Wyłoniony gracz bierze nowy tajny cel.

ti4-name-public_execution = Publiczna egzekucja
ti4-help-public_execution = Wyłoniony gracz traci wszystkie karty akcji i nie głosuje do końca tej fazy polityki. Jeśli jest mówcą, zastępuje go gracz po jego lewej.

ti4-name-colonial_redistribution = Nowy podział kolonii
ti4-help-colonial_redistribution = Wszystkie jednostki na wyłonionej planecie zostają zniszczone. Jej właściciel wskazuje jednego z graczy o najmniejszej liczbie punktów zwycięstwa, a ten może dostawić tam 1 darmową jednostkę piechoty i przejąć planetę.

ti4-name-compensated_disarmament = Rozbrojenie za odszkodowaniem
ti4-help-compensated_disarmament = Wszystkie wojska naziemne na wyłonionej planecie zostają zniszczone. Jej właściciel dostaje po 1 dobru za każdą z tych jednostek.

ti4-name-judicial_abolishment = Uchylenie sądowe
ti4-help-judicial_abolishment = Wyłonione prawo traci moc i zostaje odrzucone. Jeśli nie ma żadnych praw, tę kartę zastępuje następna z talii.

ti4-name-miscount_disclosed = Błąd w liczeniu głosów
ti4-help-miscount_disclosed = Wyłonione prawo wraca pod głosowanie, jakby dopiero je odkryto. Jeśli nie ma żadnych praw, tę kartę zastępuje następna z talii.
