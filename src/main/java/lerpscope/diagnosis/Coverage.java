package lerpscope.diagnosis;

import java.util.stream.IntStream;
import lerpscope.measure.Analysis;
import lerpscope.measure.DrawnMotion;
import lerpscope.measure.TickPath;

/**
 * What one track put to the test.
 *
 * @param swamped whether rounding hides its strides
 * @param freezes the frames of its freezes that the file does not mark
 */
record Coverage(boolean hasTicks, boolean stops, boolean jumps, boolean swamped, int[] freezes) {
    static Coverage of(Analysis analysis) {
        TickPath path = analysis.path();
        int firstMove = IntStream.range(1, path.size())
                .filter(path::isSteadyMove)
                .findFirst()
                .orElse(path.size());
        return new Coverage(
                true,
                analysis.samplesAtRest().anyMatch(sample -> path.pointOf(sample) > firstMove),
                analysis.track().actor().firstFrame() > 0
                        || IntStream.range(1, path.size()).anyMatch(path::isCut),
                analysis.isSwamped(),
                analysis.samplesInUnmarkedFreeze()
                        .map(analysis.placement()::frameOf)
                        .toArray());
    }

    static Coverage ofDrawn(DrawnMotion motion) {
        return new Coverage(false, false, false, motion.isSwamped(), new int[0]);
    }
}
