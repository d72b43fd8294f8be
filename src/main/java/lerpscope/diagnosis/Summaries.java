package lerpscope.diagnosis;

import java.util.function.ToDoubleFunction;
import lerpscope.analysis.Coverage;
import lerpscope.diagnosis.advice.Layer;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.diagnosis.findings.Moment;
import lerpscope.settings.Decimals;
import lerpscope.settings.Names;

/** The sentences about a diagnosis that the terminal, the window and the report share. */
public final class Summaries {

    private Summaries() {}

    /** Such as "1.20 to 3.05 s and 40.00 to 41.98 s". */
    public static String when(Finding finding) {
        return when(finding, Moment::seconds);
    }

    /** The same, on another time axis than the recording's own. */
    public static String when(Finding finding, ToDoubleFunction<Moment> seconds) {
        return Names.some(
                finding.spans().stream()
                        .map(span -> between(
                                Words.number(seconds.applyAsDouble(span.first())),
                                Words.number(seconds.applyAsDouble(span.last()))))
                        .toList(),
                Names.IN_A_SENTENCE);
    }

    private static String between(String from, String to) {
        return (from.equals(to) ? from : from + " to " + to) + " s";
    }

    /** The percentage is rounded down, so that 100% means all. */
    public static String judged(Coverage coverage) {
        if (coverage.movingSeconds() == 0) {
            return "There was no motion to judge.";
        }
        return "Checked "
                + (coverage.gaps().isEmpty() ? "all " : (int) Math.min(99, 100 * coverage.judgedFraction()) + "% of ")
                + Decimals.fixed(coverage.movingSeconds(), 1) + " s of movement, all actors together.";
    }

    public static String notJudged(Coverage.Gap gap) {
        return "Not judged: " + Decimals.fixed(gap.seconds(), gap.seconds() < 1 ? 2 : 1) + " s of "
                + Names.ofActors(gap.actors(), Names.IN_A_SENTENCE)
                + (gap.reason().maybeAFault() && !Double.isNaN(gap.fromSeconds())
                        ? ", first at " + Words.number(gap.fromSeconds()) + " s"
                        : "")
                + ", because "
                + gap.reason().reason() + ".";
    }

    /** Such as "In the blend, in time with the ticks." */
    public static String where(Finding finding) {
        Layer layer = finding.layer();
        String rhythm = switch (finding.worst().appearance().rhythm()) {
            case TICKS -> ", in time with the ticks.";
            case LONG_FRAMES -> ", with the length of the frames.";
            case REGULAR -> ", in a regular cycle.";
            case IRREGULAR -> ", at no regular beat.";
            case ONCE -> ".";
        };
        return (layer == null ? "In a layer that this file cannot tell" : "In " + layer.title()) + rhythm;
    }

    public static String whereInASentence(Finding finding) {
        return "It arises i" + where(finding).substring(1);
    }
}
