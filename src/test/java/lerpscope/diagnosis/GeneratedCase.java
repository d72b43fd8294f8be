package lerpscope.diagnosis;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.game.Fault;
import lerpscope.game.Game;

/** A generated game, under the name that a failing test lists it by. */
public record GeneratedCase(Fault fault, int seed, Game game) {
    public static Stream<GeneratedCase> of(Fault fault, int count) {
        return IntStream.range(0, count)
                .parallel()
                .mapToObj(seed -> new GeneratedCase(fault, seed, new Game(seed, fault, Fault.NONE)));
    }

    public static Stream<GeneratedCase> faulty(int countForEachFault) {
        return Stream.of(Fault.values())
                .filter(fault -> !fault.isHealthy())
                .flatMap(fault -> of(fault, countForEachFault))
                .toList()
                .parallelStream();
    }

    public String name() {
        return fault + " " + seed;
    }

    /** Whether its fault has a name, and its rates and rounding let that show. */
    public boolean shows() {
        return game.showsFaults() && !fault.cause().isEmpty();
    }

    /** The causes that are named on an actor without that fault, unless the evidence gives the true one too. */
    Stream<String> wrongNames(Checked checked) {
        return checked.diagnosis().findings().stream()
                .filter(finding -> finding.cause() != Cause.UNEXPLAINED
                        && !game.actorsWith(finding.cause().id())
                                .containsAll(finding.actors().stream()
                                        .filter(actor -> !(actor.equals("camera")
                                                && finding.cause().id().equals(fault.cause())))
                                        .toList())
                        && !(game.drawsTickPositions() && finding.cause() == Cause.NO_INTERPOLATION)
                        && (fault.cause().isEmpty() || !finding.evidence().contains(fault.cause())))
                .map(finding -> finding.cause().id());
    }
}
