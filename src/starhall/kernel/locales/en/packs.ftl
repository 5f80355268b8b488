### What is wrong with a pack. Each message about a place gets `line`, `component` and `field`, or "none".

pack-where = Pack{ $line ->
        [none] {""}
       *[other] , line { NUMBER($line, useGrouping: 0) }
    }{ $component ->
        [none] {""}
       *[other] , { $component }
    }{ $field ->
        [none] {""}
       *[other] , { $field }
    }:
pack-likely = { $likely ->
        [none] {""}
       *[other] {" "}Did you mean { $likely }?
    }

pack-not-taken = { $game } takes no packs. These games do: { $known }.
pack-not-text = { pack-where } expected YAML text or a mapping, not { $type }.
pack-not-data = { pack-where } expected only mappings, lists, text, numbers and flags, not { $type }.
pack-too-large = { pack-where } it is larger than 1 MB.
pack-too-deep = { pack-where } it is nested more than { $most } levels deep.
pack-too-many-values = { pack-where } with its aliases written out, it has more than { $most } values or 1 MB of text.
pack-encoding = { pack-where } it is not UTF-8 or UTF-16 text. Save it as UTF-8.
pack-not-yaml = { pack-where } { $value } is not valid YAML here ({ $detail }).{ $start ->
        [none] {""}
       *[other] {" "}The part being read begins on line { NUMBER($start, useGrouping: 0) }.
    }
pack-tab = { pack-where } expected spaces, as YAML cannot be indented with tabs.
pack-control = { pack-where } expected plain text, without the control character { $value }.
pack-two-documents = { pack-where } a second YAML document begins here, and a pack is one.
pack-unknown-alias = { pack-where } the alias { $value } has no finished anchor before it.
pack-tag = { pack-where } a pack is data only, and takes no tag such as { $value }.
pack-not-a-pack = { pack-where } expected a YAML mapping that names its game ({ $known }). Only the command line takes a file’s path.
pack-no-game = { pack-where } expected the key game, with one of: { $known }.
pack-other-game = { pack-where } expected a pack for { $known }, not for { $value }.
pack-choice = { pack-where } expected one of { $choices }, not { $value }.
pack-flag = { pack-where } expected true or false, not { $value }.
pack-number = { pack-where } expected a whole number from { $least } to { $most }, not { $value }.
pack-text = { pack-where } expected a text of up to { $most } characters, not { $value }.
pack-id = { pack-where } expected an id of up to 60 letters a to z, digits and underscores, not { $value }.
pack-id-twice = { pack-where } expected an id of its own, but { $value } is taken{ $first ->
        [none] {""}
       *[other] {" "}on line { NUMBER($first, useGrouping: 0) }
    }.
pack-unknown-id = { pack-where } expected the id of a component in this pack, not { $value }.{ pack-likely }
pack-list = { pack-where } expected a list, not { $value }.
pack-length = { pack-where } expected { $least } to { $most } entries, not { $count }.
pack-mapping = { pack-where } expected a mapping, not { $value }. Its keys are: { $known }.
pack-unknown-key = { pack-where } there is no key { $value }.{ pack-likely } The keys are: { $known }.
pack-key-twice = { pack-where } the key { $value } is given twice.
pack-missing = { pack-where } expected the key { $key }, which is missing.
pack-more = Further mistakes in the pack: { $count }.
