### Why a move is refused. The mover knows which card they named, so no message names it.

## Turns and abilities

ti4-refusal-card-taken = Ta karta strategii została już wybrana.
ti4-refusal-strategy-unused = Nie możesz spasować, dopóki nie zagrasz wszystkich swoich kart strategii.
ti4-refusal-further-action = Kolejna akcja w tej samej turze nie może być pasem. Zamiast tego zakończ turę.
ti4-refusal-not-yours = Nie masz tej karty ani zdolności.
ti4-refusal-not-in-hand = Nie masz tej karty na ręce.
ti4-refusal-exhausted-card = Ta karta jest wyczerpana aż do fazy statusu.
ti4-refusal-not-an-action = To nie jest akcja. Dostaniesz pytanie, gdy nadejdzie właściwy moment.
ti4-refusal-no-strategy-token = To kosztuje żeton z puli strategii, a twoja jest pusta.
ti4-refusal-trade-goods = Masz za mało dóbr: potrzeba { $price }, a masz { $have }.
ti4-refusal-no-effect = To nie ma teraz celu albo nie dałoby się rozpatrzyć w całości.
ti4-refusal-not-now = Tego nie można użyć w odpowiedzi na to, co się teraz dzieje.
ti4-refusal-same-speaker = Żeton mówcy musi trafić do kogoś, kto go teraz nie ma.
ti4-refusal-barred = Karta lub zdolność innego gracza na razie tego zabrania.
ti4-refusal-own-note = Nie można zagrać własnego weksla.
ti4-refusal-faction-taken = Tę rasę ma już inny gracz.
ti4-refusal-not-your-tile = Kafelka { $system } nie możesz teraz położyć.
ti4-refusal-closed-position = Kafelek kładzie się na wolnej pozycji budowanego pierścienia: { $positions }.
ti4-refusal-clash = Dwie anomalie ani dwa tunele tego samego typu nie mogą się stykać, dopóki masz inny wybór.

## The tactical action

ti4-refusal-not-in-galaxy = Układu { $system } nie ma w tej Galaktyce.
ti4-refusal-token-there = Nie możesz aktywować układu { $system }: leży tam już twój żeton dowodzenia.
ti4-refusal-no-tactic-token = Aktywacja układu wymaga żetonu z puli taktyki, a twoja jest pusta.
ti4-refusal-no-such-unit =
    { $any ->
        [yes] Wszystkie takie jednostki z tego miejsca w układzie { $system } są już wybrane.
       *[no] Nie masz takiej jednostki w tym miejscu układu { $system }.
    }
ti4-refusal-cannot-move = Ta jednostka nie ma wartości ruchu, więc musi ją przewieźć statek.
ti4-refusal-already-there = Ten statek już jest w układzie { $system }.
ti4-refusal-locked = Twój żeton dowodzenia w układzie { $system } nie pozwala twoim jednostkom go opuścić.
ti4-refusal-anomaly =
    Twoje statki nie mogą wlecieć { $anomaly ->
        [supernova] do supernowej
       *[asteroid_field] w pole asteroid
    }.
ti4-refusal-bonus-used = Ten statek potrzebuje premii do ruchu, którą dostaje tylko jeden statek, a wziął ją już inny.
ti4-refusal-out-of-range = Ten statek nie doleci z układu { $origin } do układu { $system }: to za daleko albo drogę zagradzają cudze statki lub anomalie.
ti4-refusal-not-cargo = Przewozić można tylko myśliwce i wojska naziemne.
ti4-refusal-ship-first = Najpierw wybierz statek, a potem to, co przewiezie.
ti4-refusal-full =
    { $capacity ->
        [0] Ostatnio wybrany statek nie ma ładowności.
       *[other] Ostatnio wybrany statek jest pełny: ma ładowność { $capacity }.
    }
ti4-refusal-off-route = Ostatnio wybrany statek nie leci przez układ { $system }.
ti4-refusal-must-land = Kto usuwa namiestników, musi wysadzić co najmniej jedną jednostkę wojsk naziemnych.
ti4-refusal-other-system = Planeta { $planet } nie leży w aktywnym układzie.
ti4-refusal-closed-planet = Prawo nie dopuszcza żadnych jednostek na planetę { $planet }.
ti4-refusal-none-aboard = Nie masz już takiej jednostki do wysadzenia.

## Building and paying

ti4-refusal-structure = Budowli się nie produkuje. Stawia się je dzięki karcie strategii „Budowa”.
ti4-refusal-needs-technology = Do wyprodukowania tej jednostki potrzebujesz jej technologii.
ti4-refusal-production-limit = Limit tej produkcji, czyli { $limit }, jest już wykorzystany.
ti4-refusal-infantry-limit = Twoje stocznie nie produkują piechoty, a limit pozostałych twoich jednostek w tym układzie to { $limit }.
ti4-refusal-blockade = Nie możesz produkować statków tam, gdzie są statki innego gracza.
ti4-refusal-no-miniature = Nie masz już figurki tej jednostki i żadnej nie możesz zdjąć z planszy.
ti4-refusal-resources = Z tą jednostką koszt wyniósłby { $price }, a możesz zapłacić { $have }.
ti4-refusal-cost-cap = Z tą jednostką koszt wyniósłby { $price }, a ta produkcja pozwala najwyżej na { $most }.
ti4-refusal-wrong-place =
    { $ship ->
        [yes] Statki produkujesz w przestrzeni kosmicznej układu { $system }.
       *[no] Wojska naziemne powstają tam, gdzie mogą je wyprodukować twoje jednostki w układzie { $system }.
    }
ti4-refusal-not-your-planet = Nie kontrolujesz planety { $planet }.
ti4-refusal-planet-full = Planeta { $planet } nie pomieści kolejnej takiej budowli.
ti4-refusal-exhausted-planet = Planeta { $planet } jest już wyczerpana.
ti4-refusal-gives-nothing =
    Planeta { $planet } nie da ci tu żadnych { $currency ->
        [resources] zasobów
       *[influence] wpływów
    }.
ti4-refusal-no-trade-good = Nie masz już dóbr do wydania.
ti4-refusal-goods-buy-no-votes = Dóbr nie można wydawać jako głosów.
ti4-refusal-commodities = Własnych towarów nie można wydawać. Stają się dobrami dopiero u innego gracza.

## Technologies and objectives

ti4-refusal-owned = Masz już tę technologię.
ti4-refusal-not-in-deck = Tej technologii nie ma w talii twojej rasy.
ti4-refusal-prerequisites = Brakuje ci wymagań (zielone: { $green }, niebieskie: { $blue }, żółte: { $yellow }, czerwone: { $red }) i nie zdołasz zarazem pokryć ich specjalizacjami i zapłacić.
ti4-refusal-scored = Ten cel masz już zrealizowany.
ti4-refusal-not-your-objective = Ten cel nie jest ani publiczny, ani jednym z twoich tajnych.
ti4-refusal-one-objective =
    W tej chwili nie możesz zrealizować { $public ->
        [yes] kolejnego celu publicznego
       *[no] tajnego celu
    }.
ti4-refusal-home-lost = Nie możesz realizować celów publicznych, dopóki nie kontrolujesz wszystkich swoich planet macierzystych.
ti4-refusal-not-met = Nie spełniasz teraz warunku tego celu: masz { $have } z { $needed }.

## Transactions

ti4-refusal-no-market = Transakcje zawiera się z graczem, którego tura trwa, albo podczas rozpatrywania zagadnienia.
ti4-refusal-not-neighbours = Transakcje możesz zawierać tylko z sąsiadami.
ti4-refusal-traded = W tej turze lub przy tym zagadnieniu zawarliście już swoją jedyną transakcję.
ti4-refusal-many-offers = Limit ofert dla tego gracza ({ $most } na turę lub zagadnienie) jest już wykorzystany.
ti4-refusal-no-offer = Nie ma takiej oferty. Mogła zostać wycofana albo wygasnąć.
ti4-refusal-no-draft = Najpierw zacznij ofertę dla któregoś gracza.
ti4-refusal-empty-offer = W ofercie trzeba coś dać albo o coś poprosić.
ti4-refusal-cannot-give = Nie masz tyle do oddania.
ti4-refusal-they-cannot-give = Drugi gracz nie ma tyle do oddania.
ti4-refusal-cards-stay = Karty akcji można przekazywać tylko w transakcjach z rasą, która ma taką zdolność.
ti4-refusal-no-such-promise = Oferta może zawierać najwyżej jedną obietnicę i tylko taką, którą da się spełnić od razu.
ti4-refusal-promise-not-due = Wiążącą umowę można przyjąć tylko wtedy, gdy przychodzi pora na jej decyzję, a obie strony mogą zapłacić.
ti4-refusal-one-note = Każda strona transakcji może dać najwyżej jeden weksel.
ti4-refusal-no-audience = Najpierw wskaż gracza, któremu pokazujesz kartę.
ti4-refusal-nothing-to-show = Nie masz takiej zakrytej karty, której ten gracz jeszcze by nie znał.
ti4-refusal-one-remark = Ta oferta ma już obietnicę na później. By ją zmienić, zacznij ofertę od nowa.
