### W czasie teraźniejszym, który nie potrzebuje rodzaju. Argumenty opisuje plik angielski.

transgalactica-event-priority = Kolejność graczy: { $order }.
transgalactica-event-goals_dealt =
    { $you ->
        [yes] Twoje tajne cele to: { $goals }.
       *[no] { $name } dostaje dwa tajne cele.
    }
transgalactica-event-wealth_drafted =
    { $you ->
        [yes] Bierzesz
       *[no] { $name } bierze
    } parę kart bogactwa.
transgalactica-event-ability_drafted =
    { $you ->
        [yes] Bierzesz
       *[no] { $name } bierze
    } zdolność { $ability }.
transgalactica-event-reserve_drawn =
    { $you ->
        [yes] Odkładasz
       *[no] { $name } odkłada
    } żetony: { $tokens }.
transgalactica-event-round = Zaczyna się runda { $round }.
transgalactica-event-standings = Po rundzie { $round }: { $scores }.
transgalactica-event-gained =
    { $you ->
        [yes] Zyskujesz
       *[no] { $name } zyskuje
    } { $amounts } ({ $source }).
transgalactica-event-paid =
    { $you ->
        [yes] Płacisz
       *[no] { $name } płaci
    } { $amounts } ({ $source }).
transgalactica-event-exchanged =
    { $you ->
        [yes] Wymieniasz
       *[no] { $name } wymienia
    } 1 kredyt na 1 { $resource ->
        [ore] surowiec
       *[energy] energii
    }.
transgalactica-event-placed =
    { $you ->
        [yes] Stawiasz
       *[no] { $name } stawia
    } kapitana na polu { transgalactica-of-action }{ $shared ->
        [yes] , już zajętym, więc nikt nie powtarza
       *[no] {""}
    }.
transgalactica-event-followed =
    { $you ->
        [yes] Powtarzasz
       *[no] { $name } powtarza
    } { $worker ->
        [captain] kapitanem
        [lieutenant] porucznikiem
       *[crew] załogantem
    } { transgalactica-the-action }.
transgalactica-event-declined =
    { $you ->
        [yes] Nie powtarzasz
       *[no] { $name } nie powtarza
    } akcji.
transgalactica-event-sent =
    { $you ->
        [yes] Wysyłasz
       *[no] { $name } wysyła
    } { transgalactica-a-worker } na planetę { $planet }.
transgalactica-event-private =
    { $you ->
        [yes] Stawiasz
       *[no] { $name } stawia
    } { transgalactica-a-worker } na osobistym polu wszechakcji.
transgalactica-event-acted =
    { $you ->
        [yes] Wykonujesz
       *[no] { $name } wykonuje
    } { transgalactica-the-action } ({ $source }).
transgalactica-event-chose =
    { $you ->
        [yes] Wybierasz
       *[no] { $name } wybiera
    } ({ $source }): { $phrase }
transgalactica-event-chose_mode =
    { $you ->
        [yes] Wybierasz
       *[no] { $name } wybiera
    } { $action ->
        [technology] oznaczenie technologii
        [politics] wzięcie misji
       *[other] zbiór zasobów
    }.
transgalactica-event-forwent =
    { $kind ->
        [explore] { $you ->
            [yes] Kończysz
           *[no] { $name } kończy
        } eksplorację.
        [move] { $you ->
            [yes] Nie lecisz
           *[no] { $name } nie leci
        } dalej.
       *[other] { $you ->
            [yes] Rezygnujesz
           *[no] { $name } rezygnuje
        } z reszty ({ $source }).
    }
transgalactica-event-passed =
    { $you ->
        [yes] Pasujesz
       *[no] { $name } pasuje
    }.
transgalactica-event-advanced =
    { $you ->
        [yes] Osiągasz
       *[no] { $name } osiąga
    } poziom { transgalactica-of-track } { $level }.
transgalactica-event-step_lost =
    { $you ->
        [yes] Tracisz
       *[no] { $name } traci
    } awans na torze { transgalactica-of-track }, { $need ->
        [0] bo tor się kończy
       *[other] który wymaga poziomu technologii { $need }
    }.
transgalactica-event-boosted =
    { $you ->
        [yes] Liczysz
       *[no] { $name } liczy
    } poziom { transgalactica-of-track } jako wyższy o { $steps } do końca rundy.
transgalactica-event-marker_gained =
    { $you ->
        [yes] Zyskujesz
       *[no] { $name } zyskuje
    } znacznik rozwoju.
transgalactica-event-fleet_unlocked =
    { $you ->
        [yes] Odblokowujesz
       *[no] { $name } odblokowuje
    } żeton floty „{ $fleet }”.
transgalactica-event-mobilized =
    { $you ->
        [yes] Mobilizujesz
       *[no] { $name } mobilizuje
    } załoganta.
transgalactica-event-token_gained =
    { $you ->
        [yes] Bierzesz
       *[no] { $name } bierze
    } żeton „{ $token }” ({ $source }).
transgalactica-event-token_used =
    { $you ->
        [yes] Używasz
       *[no] { $name } używa
    } żetonu „{ $token }”{ $origin ->
        [spent] {" "}ponownie
        [reserve] {" "}z zapasu
       *[hand] {""}
    }.
transgalactica-event-power_used =
    { $you ->
        [yes] Korzystasz
       *[no] { $name } korzysta
    } z efektu: { $source }.
transgalactica-event-mining_gained =
    { $you ->
        [yes] Bierzesz
       *[no] { $name } bierze
    } żeton wydobycia „{ $mining }”.
transgalactica-event-mining_shown = Następny żeton wydobycia to „{ $mining }”.
transgalactica-event-moved =
    { $you ->
        [yes] Lecisz
       *[no] { $name } leci
    } { $way ->
        [warp] tunelem{" "}
       *[other] {""}
    }do planety { $planet }.
transgalactica-event-fought =
    { $you ->
        [yes] Pokonujesz
       *[no] { $name } pokonuje
    } piratów przy planecie { $planet }.
transgalactica-event-built =
    { $you ->
        [yes] Stawiasz
       *[no] { $name } stawia
    } placówkę na planecie { $planet }{ $crew ->
        [yes] , gdzie zostaje załogant
       *[no] {""}
    }.
transgalactica-event-marked =
    { $you ->
        [yes] Oznaczasz
       *[no] { $name } oznacza
    } technologię { $technology }.
transgalactica-event-mission_taken =
    { $you ->
        [yes] Bierzesz
       *[no] { $name } bierze
    } kartę { $mission }{ $returned ->
        [none] {""}
       *[other] , oddając kartę { $returned }
    }.
transgalactica-event-mission_shown = Na planszę trafia { $mission }.
transgalactica-event-mission_completed =
    { $you ->
        [yes] Wykonujesz
       *[no] { $name } wykonuje
    } misję z karty { $mission }.
transgalactica-event-senate =
    { $you ->
        [yes] Zajmujesz
       *[no] { $name } zajmuje
    } { $gold ->
        [yes] złoty
       *[no] srebrny
    } fotel: { $office }, { $decree }.
transgalactica-event-military =
    { $lost ->
        [yes] { $you ->
            [yes] Tracisz
           *[no] { $name } traci
        } { $vp } PZ za najsłabsze
       *[no] { $you ->
            [yes] Zyskujesz
           *[no] { $name } zyskuje
        } { $vp } PZ za najsilniejsze
    } wojsko.
transgalactica-event-crew_returned =
    { $you ->
        [yes] Odsyłasz
       *[no] { $name } odsyła
    } do kapsuł { $count } { $count ->
        [one] załoganta
        [few] załogantów
       *[many] załogantów
    } bez pola.
transgalactica-event-goal_scored =
    { $you ->
        [yes] Zdobywasz
       *[no] { $name } zdobywa
    } { $vp } PZ za cel { $goal }.
