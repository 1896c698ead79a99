from verbwise import Analyzer
from verbwise.experiments.parses import Shard
from verbwise.experiments.verb_types.arguments import count_arguments


def test_arguments_give_a_frame_and_their_last_words(tree):
    parse = tree("She/PRP/nsubj/2 opened:open/VBD/ROOT/0 the/DT/det/4 door/NN/dobj/2 ././punct/2")
    found = count_arguments([Shard.of([parse])], ["open"], Analyzer()).of_verb(0)
    assert set(found) == {"ARG0-V-ARG1", "ARG0", "ARG0(she)", "ARG1", "ARG1(door)"}
