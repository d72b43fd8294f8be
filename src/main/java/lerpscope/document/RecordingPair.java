package lerpscope.document;

import lerpscope.diagnosis.advice.Cause;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;

/**
 * Two recordings from a game, such as before a fix and after it. They may differ in length and in frame rate.
 *
 * @param startsApartNanos what puts B's first frame on A's, since each run's clock starts where it likes
 * @param shiftSeconds how much later than that the user has put B
 */
public record RecordingPair(GameRecording a, GameRecording b, long startsApartNanos, double shiftSeconds)
        implements Source {

    /** Both start together, and are measured as A is. */
    public static RecordingPair of(GameRecording a, GameRecording b) {
        return new RecordingPair(a, b.measuredUnder(a.settings(Side.A)), startNanos(a) - startNanos(b), 0);
    }

    private static long startNanos(GameRecording game) {
        return game.recorded().timeline().timeNanos()[0];
    }

    public GameRecording of(Side side) {
        return side == Side.A ? a : b;
    }

    public RecordingPair shifted(double seconds) {
        // Adding 0.0 turns -0.0 into 0.0, so that no shift has one value.
        return new RecordingPair(a, b, startsApartNanos, seconds + 0.0);
    }

    /** The moments that were side by side still are. */
    public RecordingPair swapped() {
        return new RecordingPair(b, a, -startsApartNanos, 0).shifted(-shiftSeconds);
    }

    @Override
    public String name() {
        return a.fileName() + " | " + b.fileName();
    }

    @Override
    public SideSource side(Side side) {
        return of(side).side(Side.A);
    }

    @Override
    public boolean has(Side side) {
        return true;
    }

    @Override
    public RecordingPair with(Side side, Settings settings) {
        return new RecordingPair(a.measuredUnder(settings), b.measuredUnder(settings), startsApartNanos, shiftSeconds);
    }

    /** B is a game's own drawing, so the correct one is A's replay in its place. */
    @Override
    public GameRecording fixedInB(Cause cause) {
        return a.fixedInB(cause);
    }

    @Override
    public RecordingPair updatedWith(GameRecording later) {
        return new RecordingPair(a.updatedWith(later), b.updatedWith(later), startsApartNanos, shiftSeconds);
    }

    @Override
    public boolean sidesShareARun() {
        return false;
    }

    @Override
    public long offsetNanos(Side side) {
        return side == Side.A ? 0 : startsApartNanos + Math.round(shiftSeconds * 1e9);
    }
}
