from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.json import decode, encode

from starhall.tables import patches
from starhall.tables.patches import apply

# Few distinct values, so that two documents have much in common.
ATOMS = st.sampled_from([None, True, False, 0, 1, 1.0, 2, "", "a", "ż"])
DOCUMENTS = st.recursive(
    ATOMS, lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.sampled_from("abc0"), inner)
)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def stored(value):
    return decode(encode(value))


def diff(old, new):
    return stored(patches.diff(encode(old), encode(new)))


def assert_patches(old, new):
    patched = apply(stored(old), diff(old, new))
    assert encode(patched, order="sorted") == encode(new, order="sorted")


@seeded
@given(DOCUMENTS, DOCUMENTS)
def test_a_patch_turns_any_document_into_any_other(old, new):
    assert_patches(old, new)


@seeded
@given(*[st.lists(ATOMS | st.lists(ATOMS, max_size=3), max_size=12)] * 2)
def test_several_splices_in_one_list(old, new):
    assert_patches({"pile": old}, {"pile": new})


def test_an_unchanged_document_needs_no_edit():
    assert diff({"a": [1, {"b": 2}]}, {"a": [1, {"b": 2}]}) == []


def test_drawing_from_a_long_pile_stores_only_the_gaps():
    pile = [f"card{number}" for number in range(100)]
    left = [card for card in pile if card not in ("card3", "card90")]
    assert diff({"deck": pile}, {"deck": left}) == [[["deck"], 90, 1, []], [["deck"], 3, 1, []]]


def test_a_change_inside_an_item_leaves_the_rest_of_it_out():
    assert diff([{"vp": 1, "hand": ["x"]}], [{"vp": 2, "hand": ["x"]}]) == [[[0, "vp"], 2]]


def test_the_stored_format_is_still_read():
    patch = decode('[[["gone"]], [["a", 0, "b"], null], [["a"], 1, 1, [7, 8]]]')
    assert apply({"gone": 1, "a": [{}, 2, 3]}, patch) == {"a": [{"b": None}, 7, 8, 3]}
