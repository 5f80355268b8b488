pad-number = { $field }: oczekiwano od { $least } do { $most }, a nie { $value }.
pad-players = Ten notes mieści od 1 do { $most } graczy, a nie { $count }.
pad-unknown = { $value } nie ma wśród tych elementów, więc się nie liczy.
