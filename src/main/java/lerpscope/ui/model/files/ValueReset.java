package lerpscope.ui.model.files;

import java.util.List;
import java.util.Optional;
import lerpscope.document.GameRecording;
import lerpscope.document.RecordingPair;
import lerpscope.document.SimulatedSource;
import lerpscope.document.Source;
import lerpscope.replay.Replay;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.Setup;
import lerpscope.simulation.world.PlayerInput;
import lerpscope.ui.model.document.OpenDocument;

/** Returns A and B to the values that the document was opened with. */
public final class ValueReset {
    private final OpenDocument document;
    private Source asOpened;

    ValueReset(OpenDocument document) {
        this.document = document;
        asOpened = document.source().getValue();
    }

    void startFrom(Source opened) {
        asOpened = opened;
    }

    /** A take played by hand is kept, and so is the length of run that holds it. */
    public void run() {
        Optional<Setup> now = document.setup();
        if (now.isPresent() && asOpened instanceof SimulatedSource opened) {
            Setup own = opened.setup();
            Setup reset =
                    new Setup(now.get().origin(), now.get().scenario(), inputs(), own.capture(), own.a(), own.b());
            double seconds =
                    (inputs().equals(own.inputs()) ? own : now.get()).a().get(Setting.SECONDS);
            document.change(new SimulatedSource(reset.with(Side.A, own.a().with(Setting.SECONDS, seconds))));
        } else {
            document.change(resetRecordings(document.source().getValue()));
        }
    }

    /** The recordings stay on their sides, whichever were opened first. */
    private Source resetRecordings(Source now) {
        if (now instanceof GameRecording game) {
            Replay replay = game.replay();
            Settings own = replay == null ? Settings.DEFAULTS : replay.defaults();
            return game.with(
                    Side.B,
                    asOpened instanceof GameRecording opened
                                    && opened.run().equals(game.run())
                                    && opened.replay() != null
                            ? opened.replaySettings()
                            : own);
        }
        return now instanceof RecordingPair pair ? pair.shifted(0).with(Side.A, Settings.DEFAULTS) : asOpened;
    }

    private List<PlayerInput> inputs() {
        return document.setup().map(Setup::inputs).orElse(List.of());
    }
}
