"""How often a model in int8 decides as its float twin does, which `verbwise train` keeps."""

from collections import Counter
from collections.abc import Callable

from timing import text_parser

from verbwise import Analyzer, Event
from verbwise.files import open_text

DECISIONS: dict[str, Callable[[Event], object]] = {
    "class": lambda event: event.class_id,
    "voice": lambda event: event.passive,
    "negation and modal": lambda event: (event.negated, event.modal),
    "frame": lambda event: event.frame,
    "every role's span": lambda event: {role: one.filler for role, one in event.roles.items()},
}


def main() -> None:
    parser = text_parser(__doc__)
    parser.add_argument("twin", help="the float model's folder")
    parser.add_argument("--model", help="the int8 model's folder")
    parser.add_argument("--verbs", type=int, default=20_000)
    arguments = parser.parse_args()
    analyzers = Analyzer(arguments.model), Analyzer(arguments.twin)
    verbs, shared, same = 0, 0, Counter[str]()
    with open_text(arguments.text) as lines:
        while verbs < arguments.verbs and (line := lines.readline()):
            ours, exact = ({one.verb: one for one in by.analyze(line).events} for by in analyzers)
            verbs += len(ours.keys() | exact.keys())
            for verb in ours.keys() & exact.keys():
                shared += 1
                for name, decision in DECISIONS.items():
                    same[name] += decision(ours[verb]) == decision(exact[verb])
    print(f"| decision | agreement over {verbs:,} verbs, % |\n| --- | ---: |")
    print(f"| is a verb | {100 * shared / verbs:.1f} |")
    for name, count in same.items():
        print(f"| {name} | {100 * count / shared:.1f} |")


if __name__ == "__main__":
    main()
