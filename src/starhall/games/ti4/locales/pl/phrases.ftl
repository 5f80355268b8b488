### The pieces of the sentences in events.ftl and prompts.ftl. en/phrases.ftl describes the arguments.
### Units and amounts are in the accusative. A system's name follows a form of "układ".

ti4-told-title = „{ $title }”
ti4-told-note =
    { $me ->
        [yes] twój weksel { $title }
       *[no] weksel { $title } gracza { $other }
    }
ti4-told-and = { $first } i { $last }
ti4-told-other =
    { $me ->
        [yes] ciebie
       *[no] gracza { $other }
    }
ti4-told-to-other =
    { $me ->
        [yes] ci
       *[no] graczowi { $other }
    }

## Places

ti4-told-system =
    { $feature ->
        [planets]
            { $planets }{ $numbered ->
                [yes] { " " }({ $tile })
               *[no] { "" }
            }
       *[other]
            { $feature ->
                [asteroid_field] pola asteroid
                [supernova] supernowej
                [nebula] mgławicy
                [gravity_rift] studni grawitacyjnej
                [alpha] tunelu alfa
                [beta] tunelu beta
                [delta] tunelu delta
               *[none] pustej przestrzeni
            } ({ $tile })
    }
ti4-told-at =
    { $ground ->
        [yes] na planecie
       *[no] w układzie
    } { $area }
ti4-told-from =
    z { $ground ->
        [yes] planety
       *[no] układu
    } { $area }

## Amounts

ti4-told-tokens =
    { $count ->
        [one] żeton
        [few] { $count } żetony
       *[many] { $count } żetonów
    } dowodzenia
ti4-told-pool =
    { $pool ->
        [tactic] taktyki
        [fleet] floty
       *[strategy] strategii
    }
ti4-told-in-pool = { $count } w puli { ti4-told-pool }
ti4-told-trade_goods =
    { $count } { $count ->
        [one] dobro
        [few] dobra
       *[many] dóbr
    }
ti4-told-paid-goods =
    { $trade_goods } { $trade_goods ->
        [one] dobro
        [few] dobra
       *[many] dóbr
    }
ti4-told-commodities =
    { $count } { $count ->
        [one] towar
        [few] towary
       *[many] towarów
    }
ti4-told-action_cards =
    { $count ->
        [one] kartę
        [few] { $count } karty
       *[many] { $count } kart
    } akcji
ti4-told-cards = { ti4-told-action_cards }
ti4-told-notes = weksel
ti4-told-hits =
    { $hits } { $hits ->
        [one] trafienie
        [few] trafienia
       *[many] trafień
    }
ti4-told-scores =
    { $hits ->
        [0]
            { $you ->
                [yes] Pudłujesz
               *[no] { $name } pudłuje
            }
       *[other]
            { $you ->
                [yes] Zadajesz
               *[no] { $name } zadaje
            } { ti4-told-hits }
    }
ti4-told-price =
    { $price } { $currency ->
        [resources]
            { $price ->
                [one] zasób
                [few] zasoby
               *[many] zasobów
            }
       *[influence]
            { $price ->
                [one] punkt
                [few] punkty
               *[many] punktów
            } wpływów
    }

## Units

ti4-told-flagship = okręt flagowy
ti4-told-war_sun =
    { $count ->
        [one] słońce
        [few] { $count } słońca
       *[many] { $count } słońc
    } wojny
ti4-told-dreadnought =
    { $count ->
        [one] pancernik
        [few] { $count } pancerniki
       *[many] { $count } pancerników
    }
ti4-told-carrier =
    { $count ->
        [one] transportowiec
        [few] { $count } transportowce
       *[many] { $count } transportowców
    }
ti4-told-cruiser =
    { $count ->
        [one] krążownik
        [few] { $count } krążowniki
       *[many] { $count } krążowników
    }
ti4-told-destroyer =
    { $count ->
        [one] niszczyciel
        [few] { $count } niszczyciele
       *[many] { $count } niszczycieli
    }
ti4-told-fighter =
    { $count ->
        [one] myśliwiec
        [few] { $count } myśliwce
       *[many] { $count } myśliwców
    }
ti4-told-infantry =
    { $count ->
        [one] jednostkę
        [few] { $count } jednostki
       *[many] { $count } jednostek
    } piechoty
ti4-told-pds =
    { $count ->
        [one] { "" }
       *[other] { $count }{ " " }
    }PSD
ti4-told-space_dock =
    { $count ->
        [one] stocznię kosmiczną
        [few] { $count } stocznie kosmiczne
       *[many] { $count } stoczni kosmicznych
    }
ti4-told-damaged =
    { $units } ({ $count ->
        [one]
            { $type ->
                [war_sun] uszkodzone
               *[other] uszkodzony
            }
        [few] uszkodzone
       *[many] uszkodzonych
    })

## Votes and deals

ti4-told-for = Za
ti4-told-against = Przeciw
ti4-told-vote =
    { $side ->
        [for] za
        [against] przeciw
        [player] na gracza { $outcome }
        [planet] na planetę { $outcome }
        [law] na prawo { $outcome }
       *[other] na cel { $outcome }
    }
ti4-told-promise =
    obietnicę { $promise ->
        [hold_fire] wstrzymania ognia
        [hold_bombardment] rezygnacji z bombardowania
        [abstain] wstrzymania się od głosu
       *[vote] oddania wszystkich głosów { ti4-told-vote }
    }
ti4-told-wanted =
    { $asks ->
        [none] { ti4-told-promise }
       *[other]
            { $asks }{ $promise ->
                [none] { "" }
               *[other] { " " }oraz { ti4-told-promise }
            }
    }
ti4-told-terms =
    { $gives } { $asks ->
        [none]
            { $promise ->
                [none] w prezencie
               *[other] za { ti4-told-wanted }
            }
       *[other] za { ti4-told-wanted }
    }
ti4-told-remark =
    { $remarked ->
        [yes] { " " }Niewiążąca obietnica na później: „{ $remark }”
       *[no] { "" }
    }
