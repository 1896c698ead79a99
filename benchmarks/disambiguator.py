"""Words a second on one core: the published class disambiguator, parse included, and verbwise."""

from functools import partial
from pathlib import Path

from timing import in_turns, machine, pin, read_lines, text_parser, word_count

from verbwise import Analyzer, Lexicon
from verbwise.experiments.disambiguation.features import FeatureExtractor
from verbwise.experiments.disambiguation.materials import SentenceParses, read_labels
from verbwise.experiments.disambiguation.neighbours import count_neighbours
from verbwise.experiments.disambiguation.study import Study
from verbwise.experiments.disambiguation.svm import TUNED
from verbwise.experiments.disambiguation.wordnet import WordNet
from verbwise.experiments.parses import ParseCache, SpacyParser, default_cache_folder


def main() -> None:
    arguments = text_parser(__doc__)
    arguments.add_argument("labels", type=Path, help="labelled sentences to train the SVMs on")
    arguments.add_argument("corpus", type=Path, help="the corpus for the dependency neighbours")
    arguments.add_argument("--sentences", type=int, default=1000, help="how many lines to time")
    arguments.add_argument("--cache", type=Path, default=default_cache_folder())
    arguments.add_argument("--model", type=Path, help="a model folder, in place of the shipped one")
    options = arguments.parse_args()
    pin()
    lines = read_lines(options.text, options.sentences)
    analyzer, lexicon, parser = (
        Analyzer(options.model),
        Lexicon.default(),
        SpacyParser(entities=True),
    )
    neighbours = count_neighbours(ParseCache(options.cache).corpus([options.corpus]))
    extract = FeatureExtractor(WordNet(), neighbours)
    labels = read_labels(options.labels, None, lexicon)
    study = Study([labels], SentenceParses(options.cache), extract)
    system = study.systems(TUNED, [], lexicon)["SVM"]

    def published() -> list[str]:
        parses = list(parser.parse(lines))
        found = []
        for at, parse in enumerate(parses):
            context = parses[max(at - 1, 0) : at] + parses[at + 1 : at + 2]
            found += [
                system.classify(parse.lemmas[verb], partial(extract, parse, verb, context))
                for verb, upos in enumerate(parse.upos)
                if upos == "VERB"
            ]
        return found

    seconds = in_turns(
        {
            "published disambiguator": published,
            "its parse alone": lambda: list(parser.parse(lines)),
            "verbwise, roles included": lambda: list(analyzer.analyze_many(lines)),
        }
    )
    words = word_count(lines)
    print(f"{words:,} words; {machine()}\n")
    print("| system | words a second | ratio |\n| --- | ---: | ---: |")
    for name, taken in seconds.items():
        ratio = seconds["published disambiguator"] / taken
        print(f"| {name} | {words / taken:,.0f} | {ratio:.2f}x |")


if __name__ == "__main__":
    main()
