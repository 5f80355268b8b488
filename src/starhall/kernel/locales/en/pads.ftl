pad-number = { $field }: expected { $least } to { $most }, not { $value }.
pad-players = This score pad takes 1 to { $most } players, not { $count }.
pad-unknown = { $value } is not among these components, so it is not counted.
