package lerpscope.ui.model.tuning;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import lerpscope.document.ComparedHits;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.guard.UserError;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.recording.Attack;
import lerpscope.recording.HitKind;
import lerpscope.recording.TickHistory;
import lerpscope.settings.Decimals;
import lerpscope.settings.Millis;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.view.WindowMode;

/** What a designer does to a hitstop: enters its lengths, in milliseconds or in frames, and loops a hit. */
public final class HitstopTuning {
    /** Only how lengths are entered and read. A set-up always holds milliseconds. */
    public final BooleanProperty inFrames = new SimpleBooleanProperty();

    private final Workbench bench;

    /** The hit that was last put on a loop here, and the range that this selected. */
    private Optional<Attack> loopedHit = Optional.empty();

    private Optional<TimeSpan> loopedRange = Optional.empty();

    public HitstopTuning(Workbench bench) {
        this.bench = bench;
        bench.snapshot().addListener((property, was, is) -> refitLoop(is));
    }

    /** A longer freeze needs a longer loop, and a world that stops for longer reaches the hit later. */
    private void refitLoop(ComparisonSnapshot snapshot) {
        if (loopedRange.isPresent() && loopedRange.equals(bench.playback.selection.get())) {
            ComparedHits hits = new ComparedHits(snapshot);
            loopedHit
                    .filter(hit -> !hits.onEachSide(hit).isEmpty())
                    .map(hits::loop)
                    .ifPresent(bench.playback::select);
            loopedRange = bench.playback.selection.get();
        }
    }

    public String unit() {
        return inFrames.get() ? "frames" : "ms";
    }

    /** Empty for a length that follows the light hit's. */
    public String text(Setting<?> length, Side side) {
        Object value = bench.settings(side).get(length);
        OptionalDouble millis = value instanceof OptionalDouble own ? own : OptionalDouble.of((Double) value);
        if (millis.isEmpty()) {
            return "";
        }
        return inFrames.get() ? Millis.framesText(millis.getAsDouble()) : Decimals.plain(millis.getAsDouble());
    }

    /** Takes a bare number in the chosen unit, or one that names its own, such as "14f" or "50 ms". */
    public boolean enter(String label, Setting<?> length, Side side, String typed) {
        String text = Decimals.withDecimalDot(typed).toLowerCase(Locale.ROOT).replaceFirst("\\s*frames?$", "f");
        String value = text.isEmpty()
                ? "same"
                : text.endsWith("ms")
                        ? text.replaceFirst("\\s*ms$", "")
                        : inFrames.get() && text.matches("[0-9.]+") ? text + "f" : text;
        return bench.messages.attempt(() -> {
            if (length.domain().read(value).isEmpty()) {
                throw new UserError(
                        label + " must be from 0 to " + Decimals.plain(Setting.HITSTOP_LENGTH.max()) + " ms, or to "
                                + Millis.framesText(Setting.HITSTOP_LENGTH.max()) + " frames, not \"" + typed + "\".");
            }
            change(side, settings -> settings.withText(length, value));
        });
    }

    /** Where a slider lets go: on a whole frame or millisecond. */
    public double rounded(double millis) {
        return inFrames.get() ? Millis.ofFrames(Math.rint(Millis.toFrames(millis))) : Math.rint(millis);
    }

    /** Setting something for B brings B on screen. */
    public void change(Side side, UnaryOperator<Settings> edit) {
        bench.document.bringOnScreen(side);
        bench.document.change(side, edit);
    }

    /** Loops the moment around a hit of a kind, A beside B: the one paused at or else the first, and then each next. */
    public void loopNext(HitKind kind) {
        bench.document.stopPlaying();
        bench.document.compare.set(true);
        bench.drawing.whenDrawn(() -> {
            List<TimeSpan> loops = loops(kind);
            Optional<TimeSpan> next = bench.playback
                    .selection
                    .get()
                    .flatMap(range -> loops.stream()
                            .filter(loop -> startsWith(loop, range))
                            .findFirst())
                    .map(looped -> loops.get((loops.indexOf(looped) + 1) % loops.size()))
                    .or(() -> loops.stream().filter(this::holdsPausedPlayhead).findFirst())
                    .or(() -> loops.stream().findFirst());
            if (next.isEmpty()) {
                bench.tell("There is no " + kind.noun()
                        + (bench.setup().isPresent()
                                ? " here. Open the Fight scenario, add an attack step, or play by hand."
                                : " here. Pause where one should land, and mark it."));
                return;
            }
            if (bench.view.mode.get() == WindowMode.SWEEP) {
                bench.view.mode.set(WindowMode.FEEL);
            }
            bench.playback.loop(next.get());
            loopedRange = bench.playback.selection.get();
            loopedHit = new ComparedHits(bench.snapshot().getValue())
                    .nearest(next.get().from() + ComparedHits.BEFORE_HIT_SECONDS);
            loopedHit.filter(hit -> bench.setup().isEmpty()).ifPresent(hit -> bench.select(hit.victim()));
        });
    }

    /** A selected range is rounded to milliseconds, and starts no earlier than the run. */
    private static boolean startsWith(TimeSpan loop, TimeSpan range) {
        return Math.abs(Math.max(0, loop.from()) - range.from()) <= 0.001;
    }

    private boolean holdsPausedPlayhead(TimeSpan loop) {
        double seconds = bench.playback.seconds();
        return !bench.playback.playing.get() && seconds >= loop.from() && seconds <= loop.to();
    }

    /** The player's own blows come first, since those are what a designer tunes. */
    private List<TimeSpan> loops(HitKind kind) {
        ComparisonSnapshot snapshot = bench.snapshot().getValue();
        // A game's own drawing does not say who hit whom, and its replay does.
        Side side = snapshot.source().isSimulated() ? Side.A : Side.B;
        ComparedHits hits = new ComparedHits(snapshot);
        TickHistory history = snapshot.recording(Side.A).history();
        String player = history.actors().get(history.leadActor()).name();
        return hits.of(side).stream()
                .filter(hit -> hit.attack().kind() == kind)
                .sorted(Comparator.comparing(hit -> !hit.attack().attacker().equals(player)))
                .map(hit -> hits.loop(hit.attack()))
                .toList();
    }
}
