package lerpscope.document.source;

import java.util.ArrayList;
import java.util.List;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.Selection;
import lerpscope.document.setup.RecordingCache;
import lerpscope.io.setup.ReproCommand;
import lerpscope.recording.Recording;
import lerpscope.replay.Replay;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;

/** A game's ticks, drawn again under the settings of its replay. */
record ReplayedSide(GameRecording game, Replay replay) implements SideSource {
    @Override
    public Settings settings() {
        return game.replaySettings();
    }

    @Override
    public boolean takes(Setting<?> setting) {
        return setting.reach() == Setting.Reach.MEASURES || Replay.takes(setting);
    }

    @Override
    public Recording recording(RecordingCache cache) {
        return cache.remembered(List.of(replay, settings()), replay.history().rows(), () -> replay.draw(settings()));
    }

    @Override
    public RecordingAnalyzer analyzer(Recording recording) {
        return game.analyzerOf(recording);
    }

    @Override
    public String command(Selection selection) {
        List<String> words = new ArrayList<>(game.commandWords("replay"));
        words.addAll(settings().flags(settings().differences(replay.defaults())));
        words.addAll(ReproCommand.flags(selection));
        return ReproCommand.line(words);
    }
}
