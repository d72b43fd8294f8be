package lerpscope.cli.output;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import lerpscope.analysis.Verdict;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.comparison.SpeedAcrossRates;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.diagnosis.gate.Gate;
import lerpscope.diagnosis.gate.GateResult;
import lerpscope.io.engines.run.RecordedRun;
import lerpscope.recording.Recording;

/** One run of a game at one frame rate, and what its check found. */
public record CheckedRun(RecordedRun run, Recording recording, GateResult result) {
    /** Of runs that are alike otherwise, the one at the highest rate comes last. */
    public static final Comparator<CheckedRun> WORST_LAST = Comparator.comparingInt((CheckedRun each) ->
                    List.of(Verdict.PASS, Verdict.INCONCLUSIVE, Verdict.FAIL).indexOf(each.result.verdict()))
            .thenComparing(each -> each.run.end().error().isPresent() == (each.result.verdict() != Verdict.FAIL))
            .thenComparingInt(each -> each.result.diagnosis().findings().size())
            .thenComparingDouble(CheckedRun::fps);

    public double fps() {
        return recording.timeline().fps();
    }

    /** With what only two rates can show, and without the note that asks for another rate. */
    public static List<CheckedRun> inTheLightOfEachOther(List<CheckedRun> runs, Gate gate) {
        if (runs.size() == 1) {
            return runs;
        }
        List<CheckedRun> byRate = runs.stream()
                .sorted(Comparator.comparingDouble(CheckedRun::fps))
                .toList();
        CheckedRun fastest = byRate.get(byRate.size() - 1);
        Optional<Finding> speed = SpeedAcrossRates.of(
                gate.range().of(byRate.get(0).recording), gate.range().of(fastest.recording), gate::ignores);
        return runs.stream()
                .map(each -> {
                    Diagnosis own = each.result.diagnosis().withoutNotesOn(Cause.NO_INTERPOLATION);
                    Diagnosis seen = speed.filter(any -> each.run.equals(fastest.run))
                            .map(own::with)
                            .orElse(own);
                    return new CheckedRun(each.run, each.recording, each.result.with(seen));
                })
                .toList();
    }
}
