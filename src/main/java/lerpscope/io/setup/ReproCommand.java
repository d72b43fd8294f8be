package lerpscope.io.setup;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import lerpscope.analysis.Selection;
import lerpscope.settings.Decimals;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.ScenarioOrigin;
import lerpscope.setup.Setup;
import lerpscope.simulation.loop.FrameTimeCapture;

/** The command that makes a file again. It names no folder and no output. */
public final class ReproCommand {
    /** Given to {@code --pacing}, leaves out the capture that a set-up file holds. */
    public static final String NO_PACING = "off";

    private ReproCommand() {}

    /** Lists what differs from the defaults or from the file, so that it reads the same before and after a save. */
    public static String run(Setup setup, Side side, Selection selection) {
        Settings settings = setup.settings(side);
        ScenarioOrigin origin = BuiltInScenarios.matching(setup).orElse(setup.origin());
        boolean builtIn = BuiltInScenarios.NAMES.contains(origin.name());
        List<Setting<?>> stated = Setting.all().stream()
                .filter(setting ->
                        !settings.get(setting).equals(origin.settings().get(setting))
                                || (!builtIn && settings.changed().containsKey(setting)))
                .toList();
        List<String> words = new ArrayList<>(List.of("run", file(origin.name())));
        words.addAll(settings.flags(stated));
        FrameTimeCapture capture = setup.capture();
        if (capture == null && origin.repaced() && !builtIn) {
            words.addAll(List.of("--pacing", NO_PACING));
        } else if (capture != null && (builtIn || origin.repaced())) {
            words.addAll(List.of("--pacing", file(capture.fileName())));
            if (!capture.process().isEmpty()) {
                words.addAll(List.of("--pacing-process", capture.process()));
            }
        }
        words.addAll(flags(selection));
        return line(words);
    }

    public static List<String> flags(Selection selection) {
        List<String> words = new ArrayList<>();
        if (Double.isFinite(selection.fromSeconds())) {
            words.addAll(List.of("--from", Decimals.plain(selection.fromSeconds())));
        }
        if (Double.isFinite(selection.toSeconds())) {
            words.addAll(List.of("--to", Decimals.plain(selection.toSeconds())));
        }
        selection.actors().forEach(name -> words.add("--actor=" + name));
        return words;
    }

    /** A file's name as an argument: one that starts with a dash would be taken for a flag. */
    public static String file(String name) {
        return name.startsWith("-") && !name.equals("-") ? "./" + name : name;
    }

    public static String line(List<String> words) {
        return words.stream().map(ShellQuoting.OF_THIS_SYSTEM::quote).collect(Collectors.joining(" "));
    }
}
