package lerpscope.ui.model.tuning;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.diagnosis.advice.Words;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.GameRecording;
import lerpscope.document.TeleportAdvice;
import lerpscope.document.UnloggedTeleports;
import lerpscope.presentation.blend.Jump;
import lerpscope.recording.Recording;
import lerpscope.recording.TickHistory;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.simulation.world.World;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.background.Job;
import org.jspecify.annotations.Nullable;

/** A designer's question about teleports: which threshold catches our blink but not our dash? */
public final class TeleportTuning {
    /** One jump, with what each side makes of it. */
    public record Row(Jump jump, double seconds, Map<Side, Jump> bySide) {
        /** A move that a side does not list was blended there. */
        public Jump on(Side side) {
            return bySide.getOrDefault(
                    side, new Jump(jump.actor(), jump.tick(), jump.type(), jump.unitsPerTick(), false));
        }
    }

    public record Review(TeleportAdvice advice, List<Row> rows) {}

    private final Workbench bench;
    private final Job job;
    private final ObjectProperty<Optional<Review>> review = new SimpleObjectProperty<>(Optional.empty());

    /** The game's recording that the classifier is for, or is being made for; null for a simulation. */
    private @Nullable Recording classified;

    private @Nullable Object classifiedRun;
    private Jump.Classifier classifier = Jump.BY_EVENTS;

    /** It works only while the teleport panel is unfolded. */
    public TeleportTuning(Workbench bench) {
        this.bench = bench;
        job = bench.background.newJob();
        for (ObservableValue<?> input : List.of(bench.snapshot(), bench.view.panel, bench.lengths.unit())) {
            input.addListener((property, was, is) -> refresh());
        }
        refresh();
    }

    /** Empty while a game's recording is being searched for teleports. */
    public ObservableValue<Optional<Review>> review() {
        return review;
    }

    /** The sides whose cuts come from settings: not a game's own drawing. */
    public static List<Side> sides(ComparisonSnapshot snapshot) {
        return snapshot.sides().stream()
                .filter(side -> snapshot.source().takes(side, Setting.TELEPORT_THRESHOLD))
                .toList();
    }

    private static Side firstSide(ComparisonSnapshot snapshot) {
        return sides(snapshot).stream().findFirst().orElse(Side.A);
    }

    @SuppressWarnings("ReferenceEquality") // Comparing two recordings by value would read all their rows.
    private void refresh() {
        if (!bench.view.panel.get().equals("teleport")) {
            return;
        }
        ComparisonSnapshot snapshot = bench.snapshot().getValue();
        GameRecording game = snapshot.source().game(Side.A).orElse(null);
        if (game == null) {
            job.cancel();
            classified = null;
            classifiedRun = null;
            classifier = Jump.BY_EVENTS;
        } else if (game.recorded() != classified) {
            classified = game.recorded();
            // A followed file grows five times a second, and its list must not flicker.
            if (!game.run().equals(classifiedRun)) {
                classifiedRun = game.run();
                classifier = Jump.BY_EVENTS;
                review.set(Optional.empty());
            }
            job.start(
                    progress -> new UnloggedTeleports(game),
                    found -> {
                        classifier = found;
                        refresh();
                    },
                    error -> bench.fail(error.reason()));
        }
        if (!job.busy().getValue()) {
            review.set(Optional.of(new Review(
                    TeleportAdvice.of(
                            snapshot,
                            firstSide(snapshot),
                            classifier,
                            bench.lengths.unit().getValue()),
                    rows(snapshot))));
        }
    }

    private List<Row> rows(ComparisonSnapshot snapshot) {
        Map<String, Row> rows = new LinkedHashMap<>();
        for (Side side : sides(snapshot)) {
            TickHistory history = snapshot.recording(side).history();
            for (Jump jump : Jump.all(history, snapshot.source().settings(side), classifier)) {
                rows.computeIfAbsent(
                                jump.tick() + " " + jump.actor(),
                                key -> new Row(
                                        jump,
                                        history.timeline().seconds(history.firstFrameWith(jump.tick())),
                                        new EnumMap<>(Side.class)))
                        .bySide
                        .put(side, jump);
            }
        }
        return rows.values().stream()
                .sorted(Comparator.comparingDouble(Row::seconds))
                .toList();
    }

    /** What the designer's dash comes to, which is what a threshold is held against. */
    public String ownDash() {
        Settings settings = bench.settings(Side.A);
        LengthUnit lengths = bench.lengths.unit().getValue();
        int ticks = World.dashTicks(settings);
        return "Dash: " + Words.count(ticks, "tick") + ", at "
                + lengths.perTick(settings.get(Setting.DASH_DISTANCE) / ticks);
    }

    /** Pauses on a move, with its actor selected. */
    public void goTo(String actor, OptionalInt tick) {
        ComparisonSnapshot snapshot = bench.snapshot().getValue();
        TickHistory history = snapshot.recording(firstSide(snapshot)).history();
        tick.ifPresent(at -> {
            bench.playback.playing.set(false);
            bench.playback.seek(history.timeline().seconds(history.firstFrameWith(at)));
        });
        bench.select(actor);
    }
}
