package lerpscope.cli.output;

import java.util.Comparator;
import java.util.List;
import lerpscope.analysis.Verdict;
import lerpscope.diagnosis.gate.GateResult;
import lerpscope.io.engines.RecordedRun;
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
}
