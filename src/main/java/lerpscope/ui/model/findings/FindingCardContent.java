package lerpscope.ui.model.findings;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.diagnosis.Summaries;
import lerpscope.diagnosis.comparison.ComparedFinding;
import lerpscope.diagnosis.comparison.FindingComparison;
import lerpscope.diagnosis.comparison.MeasureChange;
import lerpscope.diagnosis.comparison.Outcome;
import lerpscope.diagnosis.comparison.SpawnedActors;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.document.Assessment;
import lerpscope.paint.world.Labels;
import lerpscope.recording.Engine;
import lerpscope.settings.Domain;
import lerpscope.settings.Names;
import lerpscope.settings.Side;

/**
 * What one card of the findings panel says.
 *
 * @param finding as {@code side} has it, and told of the selected actor where that shows it
 * @param compared what became of it from A to B; empty where only one side is measured
 * @param ofTwoRuns whether A and B are two runs of a game. If not, B's lack of a fault mends nothing in A.
 */
public record FindingCardContent(
        Side side, Assessment assessment, Finding finding, Optional<ComparedFinding> compared, boolean ofTwoRuns) {
    private static final int NAMES_SHOWN = 3;

    /** In the order of the panel. */
    public static List<FindingCardContent> all(
            Map<Side, Assessment> sides, Optional<FindingComparison> comparison, boolean ofTwoRuns, String actor) {
        if (comparison.isEmpty()) {
            return sides.entrySet().stream()
                    .flatMap(side -> side.getValue().diagnosis().findings().stream()
                            .map(finding -> new FindingCardContent(
                                    side.getKey(), side.getValue(), finding.about(actor), Optional.empty(), ofTwoRuns)))
                    .toList();
        }
        List<FindingCardContent> cards = comparison.get().all().stream()
                .map(compared -> {
                    Side side = ofTwoRuns || compared.before().isEmpty() ? compared.side() : Side.A;
                    Finding finding = side == Side.A ? compared.before().orElseThrow() : compared.finding();
                    return new FindingCardContent(
                            side,
                            requireNonNull(sides.get(side)),
                            finding.about(actor),
                            Optional.of(compared),
                            ofTwoRuns);
                })
                .toList();
        // While B's settings are tried, A's cards keep their places.
        return ofTwoRuns
                ? cards
                : cards.stream()
                        .sorted(Comparator.comparing(FindingCardContent::side)
                                .thenComparingInt(FindingCardContent::rank))
                        .toList();
    }

    private int rank() {
        return assessment.diagnosis().findings().stream()
                .map(Finding::cause)
                .toList()
                .indexOf(finding.cause());
    }

    public String id() {
        return finding.cause().id() + "-" + Domain.Choice.word(side);
    }

    /** Whether there is something to mend, so that the card gives the evidence and the fix. */
    public boolean needsFix() {
        return !ofTwoRuns || side == Side.B || compared.isEmpty();
    }

    public boolean isFixed() {
        return !needsFix() && isGoneInB();
    }

    /** The line above the title; empty where nothing is compared. */
    public String status() {
        return compared.map(each -> switch (each.outcome()) {
                    case FIXED -> ofTwoRuns ? "✓ FIXED" : "✕ IN A, GONE IN B";
                    case REMAINING -> ofTwoRuns ? "✕ STILL THERE" : "✕ IN A AND IN B";
                    case NEW -> ofTwoRuns ? "✕ NEW" : "✕ IN B ONLY";
                    case UNTESTED -> ofTwoRuns ? "? NOT TESTED" : "✕ IN A, NOT TESTED IN B";
                })
                .orElse("");
    }

    /** What the player sees, such as "Player is pulled back by 5 px, 10 times a second." */
    public String seen() {
        return finding.worst().appearance().sentence(Labels.shortName(finding.worstActor()));
    }

    public String why() {
        return finding.worst().why() + " " + Summaries.whereInASentence(finding);
    }

    /** Who shows it, and when. */
    public String evidence() {
        List<String> actors = Stream.concat(Stream.of(finding.worstActor()), finding.actors().stream())
                .distinct()
                .toList();
        if (!needsFix()) {
            return "A showed it on "
                    + Names.some(
                            actors.stream()
                                    .map(SpawnedActors::kindOf)
                                    .distinct()
                                    .toList(),
                            NAMES_SHOWN) + ".";
        }
        return Names.ofActors(actors, NAMES_SHOWN) + ", at " + Summaries.when(finding, assessment::seconds) + ".";
    }

    public boolean isGoneInB() {
        return compared.map(ComparedFinding::outcome).equals(Optional.of(Outcome.FIXED));
    }

    /** A line for each measure, before and after. Two drawings of one run have theirs on the chips. */
    public String measures() {
        return compared.filter(any -> ofTwoRuns).stream()
                .flatMap(each -> each.changes().stream())
                .map(MeasureChange::text)
                .collect(Collectors.joining("\n"));
    }

    public String reason() {
        return compared.filter(each -> ofTwoRuns || each.outcome() == Outcome.UNTESTED)
                .map(ComparedFinding::reason)
                .orElse("");
    }

    /** The fix in words, and then the fixed lines under where each belongs. */
    public String fixToCopy(Engine engine) {
        return finding.fixes(engine).stream()
                .flatMap(fix -> Stream.concat(
                        Stream.of(fix.inFull()),
                        fix.advice().code().stream()
                                .map(change ->
                                        (change.where().isEmpty() ? "" : change.where() + ":\n") + change.fixed())))
                .collect(Collectors.joining("\n\n"));
    }
}
