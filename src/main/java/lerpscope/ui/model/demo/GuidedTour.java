package lerpscope.ui.model.demo;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.Source;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.paint.chart.FaultCharts;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.settings.BlendKind;
import lerpscope.settings.Bug;
import lerpscope.settings.ClockKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.BlendVariant;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.model.view.WindowMode;

/** The two classic bugs in the order in which a team meets them, and then the cure. */
public enum GuidedTour {
    STUTTER(
            "Stutters while walking",
            "Gives A a timer for each actor, and loops the walk.",
            BlendVariant.BOTH_BUGS,
            new TimeSpan(1.5, 4.5)),
    SHAKE(
            "Shakes while standing",
            "Gives A the shared clock, which uncovers the second bug, and loops the stop.",
            BlendVariant.INTERPOLATOR_BUG,
            new TimeSpan(4.2, 8.5)),
    FIXED(
            "Both fixed",
            "Gives A the shared clock and the interpolator that always shifts.",
            BlendVariant.CORRECT,
            new TimeSpan(2.5, 7));

    private final String title;
    private final String help;
    private final BlendVariant variant;

    @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
    private final TimeSpan loop;

    GuidedTour(String title, String help, BlendVariant variant, TimeSpan loop) {
        this.title = title;
        this.help = help;
        this.variant = variant;
        this.loop = loop;
    }

    public String title() {
        return title;
    }

    public String help() {
        return help;
    }

    /** The step that A's two switches stand at. Empty outside the opening scene, and for a bug that is neither's. */
    public static Optional<GuidedTour> stepOf(Source source) {
        Settings a = source.settings(Side.A);
        return Optional.of(
                        a.get(Setting.CLOCK) == ClockKind.PER_ACTOR
                                ? STUTTER
                                : Bug.STALE_SEGMENT.isIn(a) ? SHAKE : FIXED)
                .filter(step -> source.isOpeningScene())
                .filter(step -> step != FIXED || Stream.of(Bug.values()).noneMatch(bug -> bug.isIn(a)));
    }

    /** A switch that is flipped by hand leads on to the next step too, and so to the stretch that shows it. */
    public static void followSwitches(ObservableValue<ComparisonSnapshot> snapshot, Playback playback) {
        snapshot.map(shown -> stepOf(shown.source())).addListener((property, was, is) -> {
            if (was.isPresent() && playback.looped.get().isPresent()) {
                is.ifPresent(step -> playback.repeat(step.loop));
            }
        });
    }

    public void loopIn(Playback playback) {
        playback.repeat(loop);
        playback.playing.set(true);
    }

    /** The tour plays in the opening scene, which is opened first if something else is on screen. */
    public void show(Workbench bench, Documents documents) {
        if (bench.source().getValue().isOpeningScene()) {
            showInOpening(bench);
        } else {
            documents.openBuiltIn(BuiltInScenarios.OPENING, () -> showInOpening(bench));
        }
    }

    private void showInOpening(Workbench bench) {
        bench.view.mode.set(WindowMode.MEASURE);
        bench.document.change(Side.A, settings -> {
            Settings wanted = variant.applyTo(settings).with(Setting.BLEND, BlendKind.LINEAR);
            return this == STUTTER && hidesTheStutter(settings)
                    ? wanted.with(Setting.FPS, 30.0).with(Setting.TICK_RATE, Setting.TICK_RATE.defaultValue())
                    : wanted;
        });
        bench.closeUp.show(FaultCharts.Seen.ON_THE_ACTOR);
        bench.drawing.whenDrawn(() -> loopIn(bench.playback));
    }

    /** Every tick then falls on a frame, so a timer that a tick sets back loses nothing. */
    static boolean hidesTheStutter(Settings settings) {
        return settings.whole(Setting.FPS) % settings.whole(Setting.TICK_RATE) == 0;
    }
}
