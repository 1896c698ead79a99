"""Running systems through the trials of one experiment, each system once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean

from verbwise.experiments.verb_types.combination import combined
from verbwise.experiments.verb_types.features import Features
from verbwise.experiments.verb_types.materials import Progress
from verbwise.experiments.verb_types.paper import Setting, Space
from verbwise.experiments.verb_types.protocol import Recall, Task, Trial, evaluate, trials_of
from verbwise.experiments.verb_types.published import FEATURE_SETS

MAIN = [Setting(features) for features in FEATURE_SETS]


@dataclass(frozen=True)
class Results:
    """Recall by system and task. `curves` are Figure 1's: training accuracy for each n."""

    paper: dict[Setting, Mapping[str, Recall]] = field(default_factory=dict)
    beyond: dict[str, Mapping[str, Recall]] = field(default_factory=dict)
    curves: dict[str, dict[int, float]] = field(default_factory=dict)


@dataclass(frozen=True)
class Study:
    """`size` verbs a class train, and settings are chosen over `parts` folds of them."""

    features: Features
    tasks: Sequence[Task]
    size: int
    parts: int
    full: bool

    @cached_property
    def trials(self) -> list[Trial]:
        return list(trials_of(self.tasks, self.features.verbs, self.size))

    def run(self, variants: Sequence[Setting], progress: Progress) -> Results:
        """The six feature sets and the combinations on every task, and variants on the largest."""
        results = Results()
        for features in dict.fromkeys(setting.features for setting in (*MAIN, *variants)):
            progress(f"The paper's systems: {features}")
            self._run_feature_set(features, variants, results)
        for name, kernels in self.features.combinations().items():
            progress(f"Beyond the paper: {name}")
            results.beyond[name] = evaluate(combined(kernels), self.trials, full=self.full)
        return results

    def _run_feature_set(self, name: str, variants: Sequence[Setting], results: Results) -> None:
        values, main = self.features.of_paper(name), Setting(name)
        first = Space(values, main.selection, main.normalisation, self.parts)
        largest = [trial.largest() for trial in self.trials]
        for setting in dict.fromkeys([main, *(one for one in variants if one.features == name)]):
            space = first
            if (setting.selection, setting.normalisation) != (main.selection, main.normalisation):
                space = Space(values, setting.selection, setting.normalisation, self.parts)
            sized_by = space if self.full else first
            learner = space.learner(setting.classifier, sized_by=sized_by, full=self.full)
            trials = self.trials if setting in MAIN else largest
            results.paper[setting] = evaluate(learner, trials, full=self.full)
        curves = [first.curve(*trial.tuning) for trial in self.trials]
        results.curves[name] = {size: fmean(one[size] for one in curves) for size in curves[0]}
