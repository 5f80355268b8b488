### What Twilight Imperium asks, a sentence a kind of prompt. en/phrases.ftl describes the arguments.

## The settings of a new table

ti4-option-points = Punkty do zwycięstwa
ti4-option-points-help = Gra do 14 punktów trwa o kilka rund dłużej.
ti4-option-errata = Oficjalna errata
ti4-option-errata-help = „Dyplomacja” oraz kilka innych kart i zdolności działają w wersji poprawionej, a nie jak w pierwszym wydaniu.
ti4-setup-faction-count =
    Podaj po jednej rasie dla każdego gracza: graczy jest { $players }, a podano { $given } { $given ->
        [one] rasę
        [few] rasy
       *[many] ras
    }.
ti4-setup-unknown-faction = W tej grze nie ma rasy { $faction }. Do wyboru są: { $known }.
ti4-setup-faction-twice = Rasę { $faction } podano więcej niż raz. Każdy gracz musi mieć inną.

## Turns and strategy cards

ti4-prompt-faction = Wybierz swoją rasę.
ti4-prompt-lay_tile =
    Połóż kafelek w budowanym pierścieniu.{ $forced ->
        [yes] { " " }Nie masz wyboru: musi leżeć obok podobnego.
       *[no] { "" }
    }
ti4-prompt-deploy = Wybierz planetę macierzystą, na której umieścisz { $unit }.
ti4-prompt-strategy_card = Wybierz kartę strategii.
ti4-prompt-action =
    { $further ->
        [yes] Możesz wykonać jeszcze jedną akcję.
       *[no] Twoja tura: wybierz akcję.
    }
ti4-prompt-follow =
    Czy chcesz użyć zdolności drugorzędnej karty { $card } { $cost ->
        [0] za darmo
       *[other] za żeton z puli strategii
    }?
ti4-prompt-buy_tokens =
    { $free ->
        [0] { "" }
       *[other] Dostajesz { $free } żetony dowodzenia.{ " " }
    }Ile { $free ->
        [0] żetonów dowodzenia kupujesz
       *[other] dokupujesz
    }, po { $price } punkty wpływów za każdy?
ti4-prompt-gain_token =
    Wybierz pulę dla { $left ->
        [one] nowego żetonu
       *[other] każdego z { $left } nowych żetonów
    } dowodzenia.
ti4-prompt-give_up_token = Wybierz pulę, z której oddasz żeton dowodzenia.
ti4-prompt-redistribute =
    Masz do rozłożenia { $left } { $left ->
        [one] żeton
        [few] żetony
       *[many] żetonów
    } dowodzenia. Ile trafi do puli { ti4-told-pool }?{ $pool ->
        [fleet] { " " }Reszta trafi do puli strategii.
       *[other] { "" }
    }
ti4-prompt-diplomacy = Wybierz układ, który chronisz: każdy rywal położy tam żeton dowodzenia.
ti4-prompt-ready =
    Przygotuj { $left ->
        [one] planetę
       *[other] do { $left } planet
    }.
ti4-prompt-speaker = Wskaż nowego mówcę.
ti4-prompt-return_agenda = Odłóż zagadnienie na wierzch lub na spód talii. To odłożone na wierzch jako ostatnie wyjdzie pierwsze.
ti4-prompt-construct =
    { $token ->
        [yes] Wybierz budowlę i planetę albo sam układ. Trafi tam twój żeton dowodzenia.
       *[no] Wybierz budowlę i planetę, na której stanie.
    }
ti4-prompt-name_traders = Wskaż, kto uzupełni towary za darmo.
ti4-prompt-recall_token = Wybierz żeton dowodzenia, który zabierzesz z planszy.
ti4-prompt-home_dock = Wybierz stocznię, w której produkujesz.
ti4-prompt-research =
    { $tokens ->
        [0] Opracuj technologię
       *[other] Nie opracowujesz technologii, ale możesz wziąć { $tokens } żetony dowodzenia
    } { $price ->
        [0] za darmo
       *[other]
            za { $price } { $price ->
                [one] zasób
                [few] zasoby
               *[many] zasobów
            }
    }.
ti4-prompt-specialty =
    Wyczerp { $left ->
        [one] kartę
        [few] { $left } karty
       *[many] { $left } kart
    }, by spełnić brakujące wymagania technologii { $technology }.
ti4-prompt-pay =
    Zapłać { ti4-told-price } { $purpose ->
        [production] za jednostki
        [research] za technologię
        [command_tokens] za żetony dowodzenia
        [custodians] namiestnikom
        [objective] za cel
        [prerequisites] za pominięcie wymagań
       *[other] za efekt { $by }
    }{ $paid ->
        [0] { "" }
       *[other] { " " }(dotąd zapłacono { $paid })
    }.

## The tactical action

ti4-prompt-move =
    { $following ->
        [yes] Kolejne statki mogą dolecieć do układu { $system } przez tunel twojego okrętu flagowego.
       *[no] Przemieść statki do układu { $system }.
    } Po wybraniu statku załaduj to, co ma przewieźć.
ti4-prompt-space_cannon =
    Czy strzelasz z dział kosmicznych { ti4-told-at }? Masz { $dice } { $dice ->
        [one] kość
       *[other] kości
    }.
ti4-prompt-announce_retreat =
    Runda { $round } bitwy w układzie { $system }. Czy deklarujesz odwrót? Możesz odlecieć do { $number_of_destinations ->
        [one] układu
       *[other] jednego z układów:
    } { $destinations }.
ti4-prompt-retreat = Wybierz, dokąd się wycofujesz.
ti4-prompt-evacuate = Załaduj to, co wycofa się z twoimi statkami do układu { $destination }. Wolna ładowność: { $left }.
ti4-prompt-dice =
    { $source }: wybierz kości, które zmieniasz{ $most ->
        [none] { "" }
       *[other] , najwyżej { $most }
    }.
ti4-prompt-sustain =
    Otrzymujesz { ti4-told-hits } { ti4-told-at }. Czy używasz Wytrzymałości, by anulować { $absorbs ->
        [one] jedno
       *[other] { $absorbs }
    }?
ti4-prompt-lose =
    { $reason ->
        [hits] Przydziel trafienia: wybierz { ti4-told-left-units } do zniszczenia
        [hits_on_large_ships] Te trafienia omijają myśliwce: wybierz { ti4-told-left-units } do zniszczenia
        [fleet_pool] Twoja pula floty jest za mała: wybierz { ti4-told-left-units } do usunięcia
        [capacity] Brakuje ci ładowności: wybierz { ti4-told-left-units } do usunięcia
       *[other] { $by }: wybierz { ti4-told-left-units } do zniszczenia
    }{ $area ->
        [none] { "" }
       *[other] { " " }{ ti4-told-at }
    }.
ti4-told-left-units =
    { $left ->
        [one] jednostkę
        [few] { $left } jednostki
       *[many] { $left } jednostek
    }
ti4-prompt-bombard = Wybierz planetę, którą zbombarduje { $unit }.
ti4-prompt-extra_die = Wybierz planetę, na którą rzucisz dodatkową kością bombardowania.
ti4-prompt-custodians =
    { $price ->
        [0] Czy usuwasz namiestników za darmo, by
       *[other] Czy płacisz { $price } punktów wpływów, by usunąć namiestników,
    } wylądować na Mecatol Rex i zdobyć punkt zwycięstwa?
ti4-prompt-land =
    { $left ->
        [0] Na pokładzie nikt już nie został. Zatwierdź lądowanie.
       *[other] Wysadź wojska naziemne w układzie { $system }. Na pokładzie masz { ti4-told-left-aboard }.
    }
ti4-told-left-aboard =
    { $left } { $left ->
        [one] jednostkę
        [few] jednostki
       *[many] jednostek
    }
ti4-prompt-next_planet =
    Wybierz planetę, { $step ->
        [space_cannon] której działa strzelą
       *[other] na której stoczysz bitwę
    } teraz.
ti4-prompt-produce =
    Wyprodukuj { $limit ->
        [none] jednostki
       *[other]
            { $limit ->
                [one] jedną jednostkę
               *[other] do { $limit } jednostek
            }
    } w układzie { $system }. Masz { $budget } { $budget ->
        [one] zasób
        [few] zasoby
       *[many] zasobów
    }{ $discount ->
        [0] { "" }
       *[other] { " " }i zniżkę { $discount }
    }{ $cost_cap ->
        [none] { "" }
       *[other] , a łączny koszt nie może przekroczyć { $cost_cap }
    }.{ $blockaded ->
        [yes] { " " }Blokada wyklucza statki.
       *[no] { "" }
    }{ $ground_limit ->
        [none] { "" }
        [0] { " " }Piechoty nie da się tu wyprodukować.
       *[other] { " " }Limit piechoty: { $ground_limit }.
    }
ti4-prompt-lift = Brakuje ci figurki, by umieścić { $unit } { ti4-told-at }. Czy zdejmujesz inną z planszy?
ti4-prompt-abandon = Masz za mało figurek na tyle miejsc ({ $piece }). Wybierz, które opuszczasz.

## Cards, objectives and the council

ti4-prompt-discard =
    Odrzuć { $left ->
        [one] kartę
        [few] { $left } karty
       *[many] { $left } kart
    } akcji{ $reason ->
        [draw] { " " }w zamian za dobraną dodatkowo
        [hand_limit] , by zejść do limitu
        [objective] , by zrealizować cel
       *[other]
            { $by ->
                [none] { "" }
               *[other] { " " }z powodu efektu { $by }
            }
    }.
ti4-prompt-return_secret = Wybierz tajny cel, z którego rezygnujesz.
ti4-prompt-score =
    Możesz zrealizować { $public ->
        [yes]
            cel publiczny{ $secret ->
                [yes] { " " }i tajny
               *[no] { "" }
            }
       *[no] tajny cel
    }.
ti4-prompt-spend_tokens =
    Wydaj { $total } { $total ->
        [one] żeton
        [few] żetony
       *[many] żetonów
    } dowodzenia. Ile weźmiesz z puli taktyki? Reszta zejdzie z puli strategii.
ti4-prompt-vote =
    Głosowanie nad zagadnieniem { $agenda }. Masz { $votes } { $votes ->
        [one] głos
        [few] głosy
       *[many] głosów
    }.
ti4-prompt-cast_votes =
    Wyczerp planety, by głosować { ti4-told-vote }. Na razie masz { $votes } { $votes ->
        [one] głos
        [few] głosy
       *[many] głosów
    }.
ti4-prompt-break_tie = W głosowaniu nad zagadnieniem { $agenda } jest remis. Rozstrzygasz go jako mówca.
ti4-prompt-offer = { $name } składa ci ofertę.
ti4-prompt-react = { $moment } Czy reagujesz?
ti4-prompt-target =
    { $source }: wybierz { $what ->
        [planet] planetę
        [system] układ
        [player] gracza
        [unit] jednostkę
        [law] prawo
        [amount] liczbę
        [outcome] wynik, który przewidujesz
        [strategy_card] kartę strategii
       *[other] dalszy krok
    }.

## The $moment of a reaction, by window

ti4-moment-start_strategy_phase = Zaczyna się faza strategii.
ti4-moment-when_strategy_card_chosen =
    { $you ->
        [yes] Wybierasz
       *[no] { $name } wybiera
    } kartę { $subject }.
ti4-moment-end_strategy_phase = Kończy się faza strategii.
ti4-moment-start_turn =
    Zaczyna się { $you ->
        [yes] twoja tura
       *[no] tura gracza { $name }
    }.
ti4-moment-after_strategy_ability =
    { $you ->
        [yes] Kończysz
       *[no] { $name } kończy
    } rozpatrywać kartę { $subject }.
ti4-moment-after_action =
    { $you ->
        [yes] Kończysz
       *[no] { $name } kończy
    } akcję.
ti4-moment-after_tactical_action =
    { $you ->
        [yes] Kończysz
       *[no] { $name } kończy
    } akcję taktyczną { ti4-told-at }.
ti4-moment-when_activation =
    { $you ->
        [yes] Aktywujesz
       *[no] { $name } aktywuje
    } układ { $area }.
ti4-moment-after_activation =
    { $you ->
        [yes] Aktywujesz
       *[no] { $name } aktywuje
    } układ { $area } i zaraz ruszą statki.
ti4-moment-after_ships_move =
    { $you ->
        [yes] Kończysz
       *[no] { $name } kończy
    } ruch statków do układu { $area }.
ti4-moment-before_space_cannon =
    { $you ->
        [yes] Zaraz strzelisz
       *[no] { $name } zaraz strzeli
    } z dział kosmicznych do { ti4-told-other } { ti4-told-at }.
ti4-moment-before_assign_space_cannon_hits =
    { $you ->
        [yes] Zaraz otrzymasz
       *[no] { $name } zaraz otrzyma
    } { $count } { $count ->
        [one] trafienie
        [few] trafienia
       *[many] trafień
    } z dział kosmicznych { ti4-told-at }.
ti4-moment-start_space_combat = Zaczyna się bitwa kosmiczna { ti4-told-at }.
ti4-moment-start_space_round = Zaczyna się runda { $count } bitwy kosmicznej { ti4-told-at }.
ti4-moment-after_retreat_announced =
    { $you ->
        [yes] Deklarujesz
       *[no] { $name } deklaruje
    } odwrót { ti4-told-from }.
ti4-moment-after_space_roll =
    { $you ->
        [yes] Masz
       *[no] { $name } ma
    } już wyniki rzutu w bitwie kosmicznej.
ti4-moment-after_combat_rolls = Obie strony rzuciły kośćmi { ti4-told-at }.
ti4-moment-before_assign_space_hits =
    { $you ->
        [yes] Zaraz otrzymasz
       *[no] { $name } zaraz otrzyma
    } { $count } { $count ->
        [one] trafienie
        [few] trafienia
       *[many] trafień
    } { ti4-told-at }.
ti4-moment-after_sustain_damage =
    { $you ->
        [yes] Przyjmujesz
       *[no] { $name } przyjmuje
    } trafienie na { $unit } dzięki Wytrzymałości.
ti4-moment-after_assign_hits = Trafienia { ti4-told-at } zostały przydzielone.
ti4-moment-after_unit_destroyed =
    { $you ->
        [yes] Tracisz
       *[no] { $name } traci
    } { $unit } { ti4-told-at }.
ti4-moment-end_space_round = Kończy się runda bitwy kosmicznej { ti4-told-at }.
ti4-moment-after_space_round = Skończyła się runda bitwy kosmicznej { ti4-told-at }.
ti4-moment-when_combat_won =
    { $you ->
        [yes] Wygrywasz
       *[no] { $name } wygrywa
    } bitwę { ti4-told-at }.
ti4-moment-after_space_combat = Bitwa kosmiczna { ti4-told-at } dobiegła końca.
ti4-moment-start_invasion =
    { $you ->
        [yes] Zaczynasz
       *[no] { $name } zaczyna
    } inwazję { ti4-told-at }.
ti4-moment-after_commit =
    { $you ->
        [yes] Wysadzasz
       *[no] { $name } wysadza
    } wojska naziemne { ti4-told-at }.
ti4-moment-start_ground_combat = Zaczyna się bitwa naziemna { ti4-told-at }.
ti4-moment-start_ground_round = Zaczyna się runda { $count } bitwy naziemnej { ti4-told-at }.
ti4-moment-after_ground_roll =
    { $you ->
        [yes] Masz
       *[no] { $name } ma
    } już wyniki rzutu w bitwie naziemnej.
ti4-moment-end_ground_round = Kończy się runda bitwy naziemnej { ti4-told-at }.
ti4-moment-after_ground_combat = Bitwa naziemna { ti4-told-at } dobiegła końca.
ti4-moment-when_gain_planet =
    { $you ->
        [yes] Przejmujesz
       *[no] { $name } przejmuje
    } planetę { $area }.
ti4-moment-after_gain_planet =
    { $you ->
        [yes] Kontrolujesz
       *[no] { $name } kontroluje
    } już planetę { $area }.
ti4-moment-when_production =
    { $you ->
        [yes] Zaczynasz
       *[no] { $name } zaczyna
    } produkcję { ti4-told-at }.
ti4-moment-after_production =
    { $you ->
        [yes] Kończysz
       *[no] { $name } kończy
    } produkcję { ti4-told-at }.
ti4-moment-when_dock_placed =
    { $you ->
        [yes] Stawiasz
       *[no] { $name } stawia
    } stocznię kosmiczną { ti4-told-at }.
ti4-moment-after_research =
    { $you ->
        [yes] Opracowujesz
       *[no] { $name } opracowuje
    } technologię { $subject }.
ti4-moment-when_action_card_played =
    { $you ->
        [yes] Zagrywasz
       *[no] { $name } zagrywa
    } kartę { $subject }.
ti4-moment-after_replenish =
    { $you ->
        [yes] Uzupełniasz
       *[no] { $name } uzupełnia
    } towary.
ti4-moment-when_replenish = { ti4-moment-after_replenish }
ti4-moment-after_trade_goods_gained =
    { $you ->
        [yes] Zyskujesz
       *[no] { $name } zyskuje
    } dobra.
ti4-moment-after_transaction =
    { $you ->
        [yes] Zawierasz
       *[no] { $name } zawiera
    } transakcję z { $me ->
        [yes] tobą
       *[no] graczem { $other }
    }.
ti4-moment-start_status_phase = Zaczyna się faza statusu.
ti4-moment-when_strategy_cards_returned = Karty strategii zaraz wrócą na stół.
ti4-moment-end_status_phase = Kończy się faza statusu.
ti4-moment-start_agenda_phase = Zaczyna się faza polityki.
ti4-moment-when_agenda_revealed = Zostaje odkryte zagadnienie { $subject }.
ti4-moment-after_agenda_revealed = Rada rozpatruje zagadnienie { $subject }.
ti4-moment-before_vote = Zaraz zacznie się głosowanie nad zagadnieniem { $subject }.
ti4-moment-after_own_vote =
    { $you ->
        [yes] Oddajesz
       *[no] { $name } oddaje
    } głosy w sprawie { $subject }.
ti4-moment-after_speaker_vote = Wszyscy zagłosowali w sprawie { $subject }.
ti4-moment-when_elected =
    { $subject }: Rada wyłania { $you ->
        [yes] ciebie
       *[no] gracza { $name }
    }.
ti4-moment-after_agenda_outcome = Zagadnienie { $subject } zostało rozpatrzone.

## The questions of an ability, where `ti4-prompt-target` would not say enough

ti4-target-transit_diodes =
    { $source }: { $what ->
        [planet] wybierz planetę, na którą trafi ta jednostka
       *[other] wybierz jednostkę wojsk naziemnych do przeniesienia (jeszcze najwyżej { $left })
    }.
ti4-target-x89_bacterial_weapon = { $source }: wybierz planetę, na której zginie cała piechota.
ti4-target-duranium_armor = { $source }: wybierz jednostkę do naprawy.
ti4-target-infantry_2 = { $source }: wybierz planetę macierzystą, na którą wróci twoja piechota.
ti4-target-spec_ops_2 = { ti4-target-infantry_2 }
ti4-target-production_biomes = { $source }: wskaż, kto dostanie 2 dobra.
ti4-target-quantum_datahub_node =
    { $source }: wybierz kartę strategii, którą { $number ->
        [0] zabierasz
       *[other] oddajesz w zamian
    }.
ti4-target-exotrireme_2 =
    { $source }: wybierz { $number ->
        [0] swój pancernik, który poświęcasz
       *[other] statek przeciwnika do zniszczenia
    }.
ti4-target-orbital_drop = { $source }: wybierz planetę, na której wylądują 2 jednostki piechoty.
ti4-target-peace_accords = { $source }: wybierz planetę, którą przejmujesz.
ti4-target-cripple_defenses = { $source }: wybierz planetę, która straci wszystkie PSD.
ti4-target-plague = { $source }: wybierz planetę, której piechotę dotknie zaraza.
ti4-target-uprising = { $source }: wybierz planetę, którą wyczerpiesz, biorąc tyle dóbr, ile ma zasobów.
ti4-target-tactical_bombardment = { $source }: wybierz układ, w którym wyczerpiesz planety rywali.
ti4-target-lucky_shot = { $source }: wybierz statek do zniszczenia.
ti4-target-reactor_meltdown = { $source }: wybierz stocznię do zniszczenia.
ti4-target-insubordination = { $source }: wskaż, kto straci żeton z puli taktyki.
ti4-target-signal_jamming =
    { $source }: { $number ->
        [0] wskaż, kto musi położyć żeton dowodzenia
       *[other] wybierz układ, do którego trafi ten żeton
    }.
ti4-target-spy = { $source }: wskaż, kto odda ci losową kartę akcji.
ti4-target-mining_initiative = { $source }: wybierz planetę, za której zasoby dostaniesz dobra.
ti4-target-frontline_deployment = { $source }: wybierz planetę, na którą trafią 3 jednostki piechoty.
ti4-target-ghost_ship = { $source }: wybierz układ, w którym pojawi się niszczyciel.
ti4-target-war_effort = { $source }: wybierz układ, w którym pojawi się krążownik.
ti4-target-unexpected_action = { $source }: wybierz żeton dowodzenia, który zdejmiesz z planszy.
ti4-target-minister_of_war = { $source }: wybierz żeton dowodzenia, który zdejmiesz z planszy.
ti4-target-repeal_law = { $source }: wybierz prawo do uchylenia.
ti4-target-construction_rider =
    { $source }: { $what ->
        [outcome] przewidź wynik głosowania
       *[other] wybierz planetę, na której stanie stocznia
    }.
ti4-target-diplomacy_rider =
    { $source }: { $what ->
        [outcome] przewidź wynik głosowania
       *[other] wybierz układ, w którym każdy rywal położy żeton dowodzenia
    }.
ti4-target-warfare_rider =
    { $source }: { $what ->
        [outcome] przewidź wynik głosowania
       *[other] wybierz układ, w którym pojawi się pancernik
    }.
ti4-target-ancient_burial_sites = { $source }: wskaż, czyje planety kulturowe zostaną wyczerpane.
ti4-target-assassinate_representative = { $source }: wskaż, kto nie zagłosuje nad tym zagadnieniem.
ti4-target-bribery =
    { $source }: { $number ->
        [0] wybierz, ile dóbr wydajesz, po jednym za głos
       *[other] wybierz wynik, na który padną te głosy
    }.
ti4-target-confusing_legal_text = { $source }: wskaż, kto zostanie wyłoniony zamiast ciebie.
ti4-target-parley = { $source }: wybierz planetę, z której najeźdźcy wrócą w przestrzeń kosmiczną.
ti4-target-reparations =
    { $source }: { $number ->
        [0] wybierz planetę najeźdźcy, którą wyczerpiesz
       *[other] wybierz swoją planetę, którą przygotujesz
    }.
ti4-target-in_the_silence_of_space = { $source }: wybierz układ, z którego twoje statki przelecą obok cudzych.
ti4-target-experimental_battlestation = { $source }: wybierz stocznię, która strzela.
ti4-target-skilled_retreat = { $source }: wybierz układ, do którego odlecą twoje statki.
ti4-target-anti_intellectual_revolution =
    { $source }: wyczerp { $left ->
        [one] jeszcze jedną planetę
        [few] { $left } planety
       *[many] { $left } planet
    }.
ti4-target-colonial_redistribution =
    { $source }: { $number ->
        [0] wskaż, kto może zasiedlić planetę
       *[other] możesz umieścić na planecie jednostkę piechoty i w ten sposób ją przejąć
    }.
ti4-target-committee_formation = { $source }: wskaż, kto zostaje wyłoniony bez głosowania.
ti4-target-imperial_arbiter = { ti4-target-quantum_datahub_node }
ti4-target-unstable_planet = { $source }: wybierz planetę niegościnną, która zostanie wyczerpana i straci piechotę.
ti4-target-mitosis = { $source }: wybierz planetę, na której wyrośnie jednostka piechoty.
ti4-target-bioplasmosis =
    { $source }: { $what ->
        [planet] wybierz planetę, na którą trafi ta jednostka
       *[other] wybierz jednostkę piechoty do przeniesienia
    }.
ti4-target-dimensional_splicer = { $source }: wybierz statek, który otrzyma trafienie.
ti4-target-wormhole_generator =
    { $source }: { $number ->
        [0] wybierz żeton tunelu
       *[other] wybierz układ, do którego trafi
    }.
ti4-target-pillage = { $source }: wybierz, co zabierasz.
ti4-target-star_forge =
    { $source }: { $number ->
        [0] wybierz układ ze swoim słońcem wojny
       *[other] wybierz niszczyciel albo 2 myśliwce
    }.
ti4-target-foresight = { $source }: wybierz układ, do którego odlecą twoje statki.
ti4-target-technological_singularity =
    { $source }: { $what ->
        [assimilator] wybierz asymilator, który ją przejmie
       *[other] wybierz technologię do skopiowania
    }.
ti4-target-galactic_threat =
    { $source }: { $what ->
        [outcome] przewidź wynik głosowania
       *[other]
            { $what ->
                [assimilator] wybierz asymilator, który ją przejmie
               *[other] wybierz technologię do skopiowania
            }
    }.
ti4-target-floating_factory_2 = { $source }: wybierz planetę, na której osiądzie twoja stocznia.
ti4-target-the_alastor = { $source }: wybierz jednostki piechoty, które walczą w roli statków. Wybrane na końcu giną pierwsze.
ti4-target-chaos_mapping = { $source }: wybierz układ, w którym wyprodukujesz jedną jednostkę.
ti4-target-hegemonic_trade_policy = { $source }: wybierz planetę, której zasoby i wpływy zamienią się miejscami.
ti4-target-devotion =
    { $source }: { $number ->
        [0] wybierz swój statek, który poświęcasz
       *[other] wybierz statek, który otrzyma trafienie
    }.
ti4-target-impulse_core = { $source }: wybierz swój statek, który poświęcasz.
ti4-target-yin_spinner = { $source }: wybierz planetę, na którą trafi jednostka piechoty.
ti4-target-mageon_implants =
    { $source }: { $what ->
        [card] wybierz kartę akcji, którą zabierasz
       *[other] wskaż, czyje karty akcji oglądasz
    }.
ti4-target-raghs_call =
    { $source }: { $number ->
        [0] wybierz planetę, którą opuszczą Saarowie
       *[other] wybierz planetę, na którą się przeniosą
    }.
ti4-target-military_support = { $source }: wybierz planetę, na którą trafią 2 jednostki piechoty.
ti4-target-creuss_iff = { ti4-target-wormhole_generator }
ti4-target-spy_net = { ti4-target-mageon_implants }
ti4-target-acquiescence = { ti4-target-quantum_datahub_node }
ti4-target-letani_warrior_2 = { ti4-target-infantry_2 }

## Options, by their verb. $kind is the prompt's, or "none" for a target named in an event.

ti4-choice-pass =
    { $kind ->
        [action] Spasuj do końca rundy
        [follow] Nie używaj
        [research] Niczego nie opracowuj
        [custodians] Zostaw namiestników
        [lift] Zrezygnuj
        [score] Niczego nie realizuj
        [react] Nie reaguj
        [target] Zrezygnuj
       *[other] Spasuj
    }
ti4-choice-done =
    { $kind ->
        [action] Zakończ turę
        [sustain] Nie używaj Wytrzymałości
       *[other] Gotowe
    }
ti4-choice-suggested = Umieść całą resztę na planecie { $suggested }
ti4-choice-place = { $area }
ti4-choice-faction = { $faction }
ti4-choice-lay = Pozycja { $position }: układ { $system }
ti4-choice-pick = { $card }
ti4-choice-strategic = Akcja strategiczna: { $card }
ti4-choice-activate = Aktywuj układ { $system }
ti4-choice-play = Zagraj kartę { $card }
ti4-choice-use = Użyj zdolności { $card }
ti4-choice-score = Zrealizuj cel { $card }
ti4-choice-discard = { $card }
ti4-choice-objective = { $card }
ti4-choice-strategy_card = { $card }
ti4-choice-law = { $card }
ti4-choice-research = { $card }
ti4-choice-note = Zagraj { $card }
ti4-choice-card = { $card }
ti4-choice-technology = { $card }
ti4-choice-assimilator = { $card }
ti4-choice-unit_type = { $piece }
ti4-choice-wormhole =
    tunel { $wormhole ->
        [alpha] alfa
       *[beta] beta
    }
ti4-choice-loot = { ti4-told-item }
ti4-choice-tokens = Weź żetony dowodzenia
ti4-choice-top = Na wierzch: { $card }
ti4-choice-bottom = Na spód: { $card }
ti4-choice-follow = Użyj
ti4-choice-planet = { $area }
ti4-choice-system = układ { $system }
ti4-choice-player = { $other }
ti4-choice-unit = { $piece } gracza { $other } { ti4-told-at }
ti4-choice-amount = { $amount }
ti4-choice-tactic =
    { $amount } { $kind ->
        [spend_tokens] z
       *[other] w
    } puli taktyki
ti4-choice-fleet = { $amount } w puli floty
ti4-choice-pool = pula { ti4-told-pool }
ti4-choice-outcome = { $outcome }
ti4-choice-vote = Głosuj { ti4-told-vote }
ti4-choice-abstain = Wstrzymaj się od głosu
ti4-choice-ready = { $area }
ti4-choice-exhaust = Wyczerp: { $card }
ti4-choice-spend = Wydaj dobro
ti4-choice-build = { $piece } { ti4-told-at }
ti4-choice-move = { $piece } z układu { $origin }
ti4-choice-stay =
    { $piece ->
        [none] Zostań i walcz
       *[other] { $piece } na miejscu, by zabrać jednostki z planet
    }
ti4-choice-load = Załaduj { $unit } { ti4-told-from }
ti4-choice-land = Wysadź { $unit } na planecie { $area }
ti4-choice-lift =
    { $piece ->
        [none] Usuń namiestników
       *[other] Zdejmij { $unit } { ti4-told-from }
    }
ti4-choice-lose =
    { $piece }{ $area ->
        [none] { "" }
       *[other] { " " }{ ti4-told-at }
    }
ti4-choice-abandon =
    { $ground ->
        [yes] planeta
       *[no] układ
    } { $area }
ti4-choice-sustain = Przyjmij trafienie na { $unit }
ti4-choice-retreat = Zadeklaruj odwrót
ti4-choice-fire = Ostrzelaj gracza { $other }
ti4-choice-hold =
    { $kind ->
        [bombard] Nie bombarduj
       *[other] Wstrzymaj ogień
    }
ti4-choice-die = Kość { $die }
ti4-choice-draft = Zacznij ofertę dla gracza { $other }
ti4-choice-give = Dodaj do tego, co dajesz: { ti4-told-item }
ti4-choice-ask = Dodaj do tego, o co prosisz: { ti4-told-item }
ti4-told-item =
    { $item ->
        [trade_good] dobro
        [commodity] towar
       *[card] { $card }
    }
ti4-choice-promise = Poproś o { ti4-told-promise }
ti4-choice-offer = Wyślij ofertę
ti4-choice-accept = Przyjmij ofertę gracza { $other }
ti4-choice-decline = Odrzuć ofertę gracza { $other }
ti4-choice-withdraw = Wycofaj ofertę dla gracza { $other }
ti4-choice-remark = Dopisz niewiążącą obietnicę na później
ti4-choice-show_to = Pokaż zakrytą kartę graczowi { $other }
ti4-choice-show = Pokaż: { $card }
