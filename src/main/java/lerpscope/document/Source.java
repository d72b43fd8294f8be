package lerpscope.document;

import java.util.Optional;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.Selection;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.recording.Recording;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;

/** What is open: a {@link SideSource} as A, another as B, and how the two belong together. */
public sealed interface Source permits SimulatedSource, GameRecording, RecordingPair {
    String name();

    SideSource side(Side side);

    boolean has(Side side);

    /** Replaces one side's settings. The other side follows in those that are shared. */
    Source with(Side side, Settings settings);

    /** This source with B drawn correctly, as a finding on A calls for. */
    Source fixedInB(Cause cause);

    /** With a later state of a game's run in place of the one that it holds, on whichever side that is. */
    default Source updatedWith(GameRecording later) {
        return this;
    }

    /** Whether B draws the same run as A. If not, an actor may be anywhere else in B at the same time. */
    default boolean sidesShareARun() {
        return true;
    }

    /** What is added to a side's own times to place it on the playhead's time axis, which is A's. */
    default long offsetNanos(Side side) {
        return 0;
    }

    /** Whether this is the scene that shows the two classic bugs. */
    default boolean isOpeningScene() {
        return false;
    }

    default boolean isSimulated() {
        return game(Side.A).isEmpty();
    }

    /** The file that a side shows as its game drew it; empty for a simulation and for a replay. */
    default Optional<GameRecording> game(Side side) {
        return has(side) ? side(side).asRecorded() : Optional.empty();
    }

    default Settings settings(Side side) {
        return side(side).settings();
    }

    default boolean takes(Side side, Setting<?> setting) {
        return side(side).takes(setting);
    }

    default RecordingAnalyzer analyzer(Side side, Recording recording) {
        return side(side).analyzer(recording);
    }

    /** The command that makes an export of this side again, if there is one. */
    default Optional<String> command(Side side, Selection selection) {
        return side(side).command(inOwnTime(side, selection));
    }

    /** A selection on the playhead's time axis, in the times of a side's own recording. */
    default Selection inOwnTime(Side side, Selection selection) {
        double offset = offsetNanos(side) / 1e9;
        return new Selection(selection.fromSeconds() - offset, selection.toSeconds() - offset, selection.actors());
    }
}
