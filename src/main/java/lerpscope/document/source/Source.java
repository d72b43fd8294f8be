package lerpscope.document.source;

import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.Selection;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.document.setup.RecordingCache;
import lerpscope.recording.Recording;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;

/** Two sides to compare, and the settings that they take. */
public sealed interface Source permits SimulatedSource, GameRecording {
    String name();

    Settings settings(Side side);

    /** Replaces one side's settings. The other side follows in those that are shared. */
    Source with(Side side, Settings settings);

    /** Whether a setting makes any difference to a side. */
    boolean takes(Side side, Setting<?> setting);

    boolean has(Side side);

    Recording recording(Side side, RecordingCache cache);

    RecordingAnalyzer analyzer(Side side, Recording recording);

    /** The command that makes an export of this side again. */
    String command(Side side, Selection selection);

    /** This source with B drawn correctly, as a finding on A calls for. */
    Source fixedInB(Cause cause);
}
