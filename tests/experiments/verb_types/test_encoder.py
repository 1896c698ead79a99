import pytest

from verbwise.errors import VerbwiseError
from verbwise.experiments.verb_types.contexts import Context

transformers = pytest.importorskip("transformers")
torch = pytest.importorskip("torch")

from verbwise.experiments.verb_types.encoder import LAYERS, Encoder  # noqa: E402

PIECES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "the", "ice", "melt", "##ed"]


def test_a_verb_is_the_mean_of_its_pieces_over_its_contexts(tmp_path):
    torch.manual_seed(0)
    sizes = {"hidden_size": 12, "intermediate_size": 8, "num_hidden_layers": LAYERS + 1}
    model = transformers.BertModel(transformers.BertConfig(vocab_size=9, **sizes)).eval()
    model.save_pretrained(tmp_path)
    (tmp_path / "vocab.txt").write_text("\n".join(PIECES))

    def states(*ids):
        return model(torch.tensor([ids]), output_hidden_states=True).hidden_states[LAYERS][0]

    melted, melt = states(2, 5, 6, 7, 8, 3)[3:5].mean(0), states(2, 7, 6, 3)[1]
    contexts = [Context(["the", "ice", "melted"], 2), Context(["melt", "ice"], 0)]
    both, one = Encoder(str(tmp_path)).states([contexts, contexts[1:]])
    assert both == pytest.approx(((melted + melt) / 2).tolist(), abs=0.06)
    assert one == pytest.approx(melt.tolist(), abs=0.06)


def test_a_folder_with_no_model_is_refused(tmp_path):
    with pytest.raises(VerbwiseError, match="cannot be loaded as an encoder"):
        Encoder(str(tmp_path))
