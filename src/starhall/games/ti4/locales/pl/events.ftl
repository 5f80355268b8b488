### What happens in Twilight Imperium, in the present tense, which needs no gender.
### A sentence that comes out empty has no line. en/phrases.ftl describes the arguments.

## The round

ti4-event-seated =
    { $you ->
        [yes] Grasz
       *[no] { $name } gra
    } rasą { $faction }.
ti4-event-speaker =
    { $you ->
        [yes] Zostajesz
       *[no] { $name } zostaje
    } mówcą.
ti4-event-round = Zaczyna się runda { $round }.
ti4-event-phase =
    Faza { $phase ->
        [strategy] strategii
        [action] akcji
        [status] statusu
       *[agenda] polityki
    }
ti4-event-standings = Punkty po rundzie { $round }: { $scores }.
ti4-event-turn = { "" }
ti4-event-window_closed = { "" }
ti4-event-passed =
    { $you ->
        [yes] Pasujesz
       *[no] { $name } pasuje
    }.
ti4-event-turn_ended =
    { $you ->
        [yes] Twoja tura
       *[no] Tura gracza { $name }
    } natychmiast się kończy.
ti4-event-declined =
    { $what ->
        [research]
            { $you ->
                [yes] Rezygnujesz
               *[no] { $name } rezygnuje
            } z opracowania technologii.
        [custodians]
            { $you ->
                [yes] Zostawiasz
               *[no] { $name } zostawia
            } namiestników w spokoju.
       *[other] { "" }
    }
ti4-event-chose =
    { $what ->
        [diplomacy]
            { $you ->
                [yes] Chronisz
               *[no] { $name } chroni
            } Dyplomacją układ { $area }.
       *[other] { "" }
    }
ti4-event-tokens_removed = Wszystkie żetony dowodzenia schodzą z planszy.
ti4-event-all_readied = Wszystkie planety znów są przygotowane.
ti4-event-strategy_cards_returned = { "" }
ti4-event-eliminated =
    { $you ->
        [yes] Odpadasz
       *[no] { $name } odpada
    } z gry.
ti4-event-game_over =
    { $you ->
        [yes] Zasiadasz
       *[no] { $name } zasiada
    } na tronie: { $ending ->
        [points] { ti4-ending-points }
        [objectives] { ti4-ending-objectives }
       *[round_limit] { ti4-ending-round_limit }
    }.
ti4-ending-points = osiągnięto koniec toru punktów zwycięstwa
ti4-ending-objectives = nie ma już celów publicznych do odkrycia
ti4-ending-round_limit = osiągnięto limit rund

## Building the galaxy

ti4-event-dealt_tiles =
    { $you ->
        [yes] Dostajesz
       *[no] { $name } dostaje
    } kafelki: { $blue } { $blue ->
        [one] niebieski
        [few] niebieskie
       *[many] niebieskich
    } i { $red } { $red ->
        [one] czerwony
        [few] czerwone
       *[many] czerwonych
    }.
ti4-event-drew_tile =
    { $you ->
        [yes] Dobierasz
       *[no] { $name } dobiera
    } jako mówca dodatkowy czerwony kafelek: układ { $system }.
ti4-event-laid_tile =
    { $you ->
        [yes] Kładziesz
       *[no] { $name } kładzie
    } układ { $system } na pozycji { $position }.

## Strategy cards

ti4-event-picked =
    { $you ->
        [yes] Wybierasz
       *[no] { $name } wybiera
    } kartę { $card }.
ti4-event-sweetened = Na każdą niewybraną kartę trafia dobro: { $cards }.
ti4-event-swapped_strategy_cards =
    { $you ->
        [yes] Zabierasz
       *[no] { $name } zabiera
    } { ti4-told-to-other } kartę { $taken }, oddając w zamian kartę { $given }.
ti4-event-strategic_action =
    { $you ->
        [yes] Zagrywasz
       *[no] { $name } zagrywa
    } kartę strategii { $card }.
ti4-event-followed =
    { $you ->
        [yes] Korzystasz
       *[no] { $name } korzysta
    }{ $named ->
        [yes] { " " }za darmo
       *[no] { "" }
    } ze zdolności drugorzędnej karty { $card }.
ti4-event-declined_secondary = { "" }
ti4-event-constructing = { "" }
ti4-event-named_traders =
    { $seats ->
        [none]
            { $you ->
                [yes] Nie pozwalasz
               *[no] { $name } nie pozwala
            } nikomu uzupełnić towarów za darmo.
       *[other]
            { $you ->
                [yes] Wskazujesz
               *[no] { $name } wskazuje
            }, kto uzupełni towary za darmo: { $seats }.
    }
ti4-event-gained_technology =
    { $you ->
        [yes] Zdobywasz
       *[no] { $name } zdobywa
    } technologię { $technology }.
ti4-event-lost_technology =
    { $you ->
        [yes] Tracisz
       *[no] { $name } traci
    } kopię technologii { $technology }.
ti4-event-forwent_research =
    Zamiast opracować technologię, { $you ->
        [yes] bierzesz
       *[no] { $name } bierze
    } żetony dowodzenia.
ti4-event-initiative_zero =
    { $you ->
        [yes] Masz
       *[no] { $name } ma
    } w tej rundzie inicjatywę 0.

## Command tokens

ti4-event-pool_changed =
    { $gain ->
        [yes]
            { $you ->
                [yes] Dokładasz
               *[no] { $name } dokłada
            } { ti4-told-tokens } do
       *[no]
            { $you ->
                [yes] Oddajesz
               *[no] { $name } oddaje
            } { ti4-told-tokens } z
    } puli { ti4-told-pool }.
ti4-event-gained_tokens =
    { $you ->
        [yes] Dostajesz
       *[no] { $name } dostaje
    } { ti4-told-tokens }: { $pools }.
ti4-event-redistributed =
    { $count ->
        [0]
            { $you ->
                [yes] Rozkładasz
               *[no] { $name } rozkłada
            } żetony na nowo
       *[other]
            { $you ->
                [yes] Dostajesz
               *[no] { $name } dostaje
            } { ti4-told-tokens } i { $you ->
                [yes] masz
               *[no] ma
            } teraz
    }: { $pools }.
ti4-event-token_placed =
    { $you ->
        [yes] Kładziesz
       *[no] { $name } kładzie
    } żeton dowodzenia w układzie { $system }.
ti4-event-token_returned =
    { $you ->
        [yes] Zabierasz
       *[no] { $name } zabiera
    } swój żeton dowodzenia z układu { $system }.

## Planets and goods

ti4-event-paid =
    { $planets ->
        [none]
            { $you ->
                [yes] Wydajesz
               *[no] { $name } wydaje
            } { ti4-told-paid-goods }
       *[other]
            { $you ->
                [yes] Wydajesz
               *[no] { $name } wydaje
            } { $currency ->
                [resources] zasoby
               *[influence] wpływy
            } { $number_of_planets ->
                [one] planety
               *[other] planet
            } { $planets }{ $trade_goods ->
                [0] { "" }
               *[other] { " " }oraz { ti4-told-paid-goods }
            }
    }.
ti4-event-exhausted =
    { $you ->
        [yes] Wyczerpujesz
       *[no] { $name } wyczerpuje
    } { $number_of_planets ->
        [one] planetę
       *[other] planety
    } { $planets }.
ti4-event-readied =
    { $you ->
        [yes] Przygotowujesz
       *[no] { $name } przygotowuje
    } { $number_of_planets ->
        [one] planetę
       *[other] planety
    } { $planets }.
ti4-event-gained_trade_goods =
    { $you ->
        [yes] Dostajesz
       *[no] { $name } dostaje
    } { ti4-told-trade_goods }.
ti4-event-lost_trade_goods =
    { $you ->
        [yes] Oddajesz
       *[no] { $name } oddaje
    } { ti4-told-trade_goods }.
ti4-event-replenished =
    { $you ->
        [yes] Uzupełniasz
       *[no] { $name } uzupełnia
    } towary do { $count }.
ti4-event-took_commodities =
    { $you ->
        [yes] Zabierasz
       *[no] { $name } zabiera
    } { ti4-told-to-other } { ti4-told-commodities }.
ti4-event-gained_planet =
    { $me ->
        [none]
            { $you ->
                [yes] Zajmujesz
               *[no] { $name } zajmuje
            } planetę { $planet }
       *[other]
            { $you ->
                [yes] Odbierasz
               *[no] { $name } odbiera
            } { ti4-told-to-other } planetę { $planet }
    }.
ti4-event-lifted_custodians =
    { $you ->
        [yes] Usuwasz
       *[no] { $name } usuwa
    } namiestników z Mecatol Rex. Odtąd Rada zbiera się co rundę.

## Units

ti4-event-activated =
    { $you ->
        [yes] Aktywujesz
       *[no] { $name } aktywuje
    } układ { $system }.
ti4-event-moved =
    { $origin ->
        [none]
            { $you ->
                [yes] Bierzesz
               *[no] { $name } bierze
            } na pokład { $cargo } w układzie { $destination }
       *[other]
            { $you ->
                [yes] Przemieszczasz
               *[no] { $name } przemieszcza
            } { $ships } z układu { $origin }{ $via ->
                [none] { "" }
               *[other]
                    { " " }przez { $number_of_via ->
                        [one] układ
                       *[other] układy
                    } { $via }
            } do układu { $destination }{ $cargo ->
                [none] { "" }
               *[other] , przewożąc { $cargo }
            }
    }.
ti4-event-rift_roll =
    { $you ->
        [yes] Wyrzucasz
       *[no] { $name } wyrzuca
    } { $result } za { $unit } w studni grawitacyjnej: statek { $survived ->
        [yes] przelatuje
       *[no] przepada
    }.
ti4-event-landed =
    { $you ->
        [yes] Wysadzasz
       *[no] { $name } wysadza
    } { $units } na planecie { $planet }.
ti4-event-sent_back =
    { $you ->
        [yes] Musisz
       *[no] { $name } musi
    } cofnąć { $units } z planety { $planet } w przestrzeń kosmiczną.
ti4-event-redeployed =
    { $you ->
        [yes] Przenosisz
       *[no] { $name } przenosi
    } { $units } z { $from_ground ->
        [yes] planety
       *[no] układu
    } { $origin } { $ground ->
        [yes] na planetę
       *[no] do układu
    } { $area }.
ti4-event-placed =
    { $you ->
        [yes] Umieszczasz
       *[no] { $name } umieszcza
    } { $units } { ti4-told-at }.
ti4-event-produced =
    { $you ->
        [yes] Produkujesz
       *[no] { $name } produkuje
    } { $units } { ti4-told-at }.
ti4-event-placed_wormhole =
    { $you ->
        [yes] Otwierasz
       *[no] { $name } otwiera
    } tunel { $wormhole ->
        [alpha] alfa
       *[beta] beta
    } w układzie { $system }.
ti4-event-repaired =
    { $you ->
        [yes] Naprawiasz
       *[no] { $name } naprawia
    } { $units } { ti4-told-at }.
ti4-event-revived =
    { $planet ->
        [none]
            { $you ->
                [yes] Tracisz
               *[no] { $name } traci
            } na dobre { ti4-told-infantry } z braku planety macierzystej
       *[other]
            { $you ->
                [yes] Odzyskujesz
               *[no] { $name } odzyskuje
            } { ti4-told-infantry }
    }.
ti4-event-removed =
    { $reason ->
        [gravity_rift]
            { $you ->
                [yes] Tracisz
               *[no] { $name } traci
            } { $units } w studni grawitacyjnej
        [left_behind]
            { $you ->
                [yes] Zostawiasz
               *[no] { $name } zostawia
            } { $units } na stracenie { ti4-told-at }
       *[other]
            { $you ->
                [yes] Usuwasz
               *[no] { $name } usuwa
            } { $units } { ti4-told-from }{ $reason ->
                [fleet_pool] : pula floty jest za mała
                [capacity] : brakuje ładowności
                [planet_limit] : planeta tylu nie pomieści
                [plastic] : brakuje figurek
                [assimilator] , bo kopia technologii przepada
                [lifted] , by użyć figurki gdzie indziej
               *[other]
                    { $by ->
                        [none] { "" }
                       *[other] { " " }z powodu efektu { $by }
                    }
            }
    }.

## Combat

ti4-event-combat =
    Bitwa { $ground ->
        [yes] naziemna
       *[no] kosmiczna
    } { ti4-told-at }: { $you ->
        [yes] atakujesz
       *[no] { $name } atakuje
    } { ti4-told-other }.
ti4-event-combat_round =
    { $round ->
        [1] { "" }
       *[other] Runda { $round } bitwy.
    }
ti4-event-firing =
    { $you ->
        [yes] Strzelasz
       *[no] { $name } strzela
    } z dział kosmicznych do { ti4-told-other } { ti4-told-at }.
ti4-event-held_fire =
    { $purpose ->
        [bombardment]
            { $you ->
                [yes] Rezygnujesz
               *[no] { $name } rezygnuje
            } z bombardowania
       *[other]
            { $you ->
                [yes] Wstrzymujesz
               *[no] { $name } wstrzymuje
            } ogień
    } { ti4-told-at }.
ti4-event-rolled =
    { $purpose ->
        [combat] { ti4-told-scores }
        [space_cannon] { ti4-told-scores } z dział kosmicznych
        [anti_fighter_barrage] { ti4-told-scores } w ostrzale przeciwmyśliwskim
        [ambush] { ti4-told-scores } z zasadzki
        [bombardment]
            { $you ->
                [yes] Bombardujesz
               *[no] { $name } bombarduje
            } planetę { $area }{ $hits ->
                [0] , ale bez skutku
               *[other]
                    { " " }i { $you ->
                        [yes] zadajesz
                       *[no] zadaje
                    } { ti4-told-hits }
            }
       *[other]
            { $you ->
                [yes] Rzucasz
               *[no] { $name } rzuca
            } za kartę { $by }: { $hits ->
                [0] bez sukcesu
                [one] 1 sukces
                [few] { $hits } sukcesy
               *[many] { $hits } sukcesów
            }
    } ({ $dice }).
ti4-event-changed_dice =
    { $you ->
        [yes] Zmieniasz
       *[no] { $name } zmienia
    } wyniki dzięki zdolności { $source } ({ $dice }) i { $hits ->
        [0]
            nie { $you ->
                [yes] masz
               *[no] ma
            } trafień
       *[other]
            { $you ->
                [yes] masz
               *[no] ma
            } teraz { ti4-told-hits }
    }.
ti4-event-cancelled_hits =
    { $you ->
        [yes] Anulujesz
       *[no] { $name } anuluje
    } { $count } { $count ->
        [one] trafienie
        [few] trafienia
       *[many] trafień
    }.
ti4-event-sustained =
    { $you ->
        [yes] Przyjmujesz
       *[no] { $name } przyjmuje
    } { $count } { $count ->
        [one] trafienie
        [few] trafienia
       *[many] trafień
    } na { $unit } dzięki Wytrzymałości.
ti4-event-destroyed =
    { $you ->
        [yes] Tracisz
       *[no] { $name } traci
    } { $units }{ $cause ->
        [combat] { "" }
        [anti_fighter_barrage] { " " }w ostrzale
        [space_cannon] { " " }od ognia dział
        [bombardment] { " " }w bombardowaniu
       *[other] { " " }{ ti4-told-at }
    }.
ti4-event-announced_retreat =
    { $you ->
        [yes] Deklarujesz
       *[no] { $name } deklaruje
    } odwrót.
ti4-event-retreated =
    { $you ->
        [yes] Wycofujesz
       *[no] { $name } wycofuje
    } się do układu { $destination }.
ti4-event-enlisted =
    { $count ->
        [0] { "" }
       *[other]
            { $you ->
                [yes] Posyłasz
               *[no] { $name } posyła
            } { ti4-told-infantry } do bitwy kosmicznej w roli statków.
    }
ti4-event-stalemate =
    Żadna ze stron nie może wygrać { ti4-told-at }, więc { $you ->
        [yes] musisz
       *[no] { $name } musi
    } się wycofać albo stracić flotę.
ti4-event-combat_over =
    { $you ->
        [none] Bitwa { ti4-told-at } kończy się remisem
       *[other]
            { $you ->
                [yes] Wygrywasz
               *[no] { $name } wygrywa
            } bitwę { ti4-told-at }
    }.

## Action cards and abilities

ti4-event-drew_action_cards =
    { $you ->
        [yes] Dobierasz
       *[no] { $name } dobiera
    } { ti4-told-action_cards }{ $cards ->
        [none] { "" }
       *[other] : { $cards }
    }.
ti4-event-discarded =
    { $you ->
        [yes] Odrzucasz
       *[no] { $name } odrzuca
    } { $number_of_cards ->
        [one] kartę
       *[other] karty
    } { $cards }.
ti4-event-reshuffled =
    Z odrzuconych { $deck ->
        [agendas] zagadnień
       *[other] kart akcji
    } powstaje nowa talia.
ti4-event-played =
    { $you ->
        [yes] Zagrywasz
       *[no] { $name } zagrywa
    } kartę { $card }{ $targets ->
        [none] { "" }
       *[other] . Wybór: { $targets }
    }.
ti4-event-used =
    { $you ->
        [yes] Używasz
       *[no] { $name } używa
    } zdolności { $source }{ $targets ->
        [none] { "" }
       *[other] . Wybór: { $targets }
    }.
ti4-event-cancelled = Karta { $card } zostaje anulowana.
ti4-event-stole_card =
    { $you ->
        [yes] Zabierasz
       *[no] { $name } zabiera
    } { ti4-told-to-other } kartę akcji.
ti4-event-stolen_card = Ta karta to { $card }.
ti4-event-looked_at_hand =
    { $you ->
        [yes] Oglądasz
       *[no] { $name } ogląda
    } { $me ->
        [yes] twoje karty akcji
       *[no] karty akcji gracza { $other }
    }.
ti4-event-saw_hand =
    { $cards ->
        [none] Ręka jest pusta.
       *[other] Na ręce: { $cards }.
    }
ti4-event-showed =
    { $you ->
        [yes] Pokazujesz
       *[no] { $name } pokazuje
    } { ti4-told-to-other } { $kind ->
        [secret] tajny cel
        [note] weksel
       *[card] kartę akcji
    }.
ti4-event-shown = Jest to { $shown }.

## Promissory notes

ti4-event-played_note =
    { $you ->
        [yes] Zagrywasz
       *[no] { $name } zagrywa
    } { $me ->
        [yes] twój weksel { $note }
       *[no] weksel { $note } gracza { $other }
    }{ $targets ->
        [none] { "" }
       *[other] . Wybór: { $targets }
    }.
ti4-event-note_returned =
    { $you ->
        [yes] Zwracasz
       *[no] { $name } zwraca
    } { ti4-told-to-other } weksel { $note }.

## Objectives

ti4-event-revealed_objective = Nowy cel publiczny: { $objective }.
ti4-event-drew_secrets =
    { $you ->
        [yes] Dobierasz
       *[no] { $name } dobiera
    } { $count ->
        [one] tajny cel
        [few] { $count } tajne cele
       *[many] { $count } tajnych celów
    }{ $objectives ->
        [none] { "" }
       *[other] : { $objectives }
    }.
ti4-event-returned_secret =
    { $you ->
        [yes] Odkładasz
       *[no] { $name } odkłada
    } tajny cel{ $objective ->
        [none] { "" }
       *[other] { " " }{ $objective }
    }.
ti4-event-scored =
    { $you ->
        [yes] Realizujesz
       *[no] { $name } realizuje
    } { $secret ->
        [yes] tajny cel
       *[no] cel publiczny
    } { $objective }.
ti4-event-points =
    { $gain ->
        [yes]
            { $you ->
                [yes] Zdobywasz
               *[no] { $name } zdobywa
            }
       *[no]
            { $you ->
                [yes] Tracisz
               *[no] { $name } traci
            }
    } { $count } { $count ->
        [one] punkt
        [few] punkty
       *[many] punktów
    } zwycięstwa{ $source_id ->
        [imperial] { " " }za Mecatol Rex
       *[other] { "" }
    } i { $you ->
        [yes] masz
       *[no] ma
    } teraz { $total }.

## Agendas

ti4-event-looking_at_agendas =
    { $you ->
        [yes] Oglądasz
       *[no] { $name } ogląda
    } najbliższe zagadnienia.
ti4-event-saw_agendas = Widzisz: { $agendas }.
ti4-event-returned_agendas =
    { $you ->
        [yes] Odkładasz
       *[no] { $name } odkłada
    } { $top ->
        [0] { "" }
       *[other]
            { $top } { $top ->
                [one] zagadnienie
               *[other] zagadnienia
            } na wierzch{ $bottom ->
                [0] { "" }
               *[other] { " " }i { $bottom } na spód
            }
    }{ $top ->
        [0]
            { $bottom } { $bottom ->
                [one] zagadnienie
               *[other] zagadnienia
            } na spód
       *[other] { "" }
    } talii.
ti4-event-revealed_agenda = Rada rozpatruje zagadnienie { $agenda }.
ti4-event-skipped_agenda = Zagadnienie { $agenda } zostaje odrzucone, bo nie ma nad czym głosować.
ti4-event-replaced_agenda = Zagadnienie { $agenda } zostaje odrzucone, a zastępuje je następne.
ti4-event-predicted =
    { $you ->
        [yes] Przewidujesz
       *[no] { $name } przewiduje
    } wynik ({ $source }): { $outcome }.
ti4-event-voted =
    { $you ->
        [yes] Oddajesz
       *[no] { $name } oddaje
    } { $extra ->
        [yes] jeszcze{ " " }
       *[no] { "" }
    }{ $count } { $count ->
        [one] głos
        [few] głosy
       *[many] głosów
    } { ti4-told-vote }.
ti4-event-abstained =
    { $able ->
        [yes]
            { $you ->
                [yes] Wstrzymujesz
               *[no] { $name } wstrzymuje
            } się od głosu
       *[no]
            { $you ->
                [yes] Nie możesz
               *[no] { $name } nie może
            } głosować
    }.
ti4-event-broke_tie =
    { $you ->
        [yes] Rozstrzygasz
       *[no] { $name } rozstrzyga
    } remis, głosując { ti4-told-vote }.
ti4-event-outcome =
    { $side ->
        [for] Rada przyjmuje zagadnienie { $agenda }
        [against] Rada głosuje przeciw zagadnieniu { $agenda }
       *[other]
            { $agenda }: Rada wyłania { $side ->
                [player] gracza
                [planet] planetę
                [law] prawo
               *[other] cel
            } { $outcome }
    }.
ti4-event-artifact_roll =
    { $you ->
        [yes] Wyrzucasz
       *[no] { $name } wyrzuca
    } { $result }: artefakt { $exploded ->
        [yes] wybucha
       *[no] zdradza swoje tajemnice
    }.
ti4-event-law_enacted = Prawo { $agenda } wchodzi w życie.
ti4-event-law_discarded = Prawo { $agenda } przestaje obowiązywać.
ti4-event-law_moved =
    { $you ->
        [yes] Przejmujesz
       *[no] { $name } przejmuje
    } kartę { $agenda }.

## Transactions

ti4-event-offered =
    { $gives ->
        [none]
            { $you ->
                [yes] Prosisz
               *[no] { $name } prosi
            } { ti4-told-other } o { ti4-told-wanted }
       *[other]
            { $you ->
                [yes] Proponujesz
               *[no] { $name } proponuje
            } { ti4-told-to-other } { ti4-told-terms }
    }.{ ti4-told-remark }
ti4-event-traded =
    Transakcja: { $gives ->
        [none]
            { $you ->
                [yes] dostajesz
               *[no] { $name } dostaje
            } od { $me ->
                [yes] ciebie
               *[no] gracza { $other }
            } { ti4-told-wanted }
       *[other]
            { $you ->
                [yes] dajesz
               *[no] { $name } daje
            } { ti4-told-to-other } { ti4-told-terms }
    }.{ ti4-told-remark }
ti4-event-named_cards =
    { $gives ->
        [none] { "" }
       *[other]
            Karty oferowane: { $gives }.{ $asks ->
                [none] { "" }
               *[other] { " " }
            }
    }{ $asks ->
        [none] { "" }
       *[other] Karty żądane: { $asks }.
    }
ti4-event-named_notes =
    { $gives ->
        [none] { "" }
       *[other]
            W ofercie: { $gives }.{ $asks ->
                [none] { "" }
               *[other] { " " }
            }
    }{ $asks ->
        [none] { "" }
       *[other] W zamian: { $asks }.
    }
ti4-event-declined_offer =
    { $you ->
        [yes] Odrzucasz
       *[no] { $name } odrzuca
    } { $me ->
        [yes] twoją ofertę
       *[no] ofertę gracza { $other }
    }.
ti4-event-withdrew_offer =
    { $you ->
        [yes] Wycofujesz
       *[no] { $name } wycofuje
    } ofertę złożoną { $me ->
        [yes] tobie
       *[no] graczowi { $other }
    }.
