package lerpscope.ui.model;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.GameRecording;
import lerpscope.paint.chart.ChartedActor;
import lerpscope.paint.game.GameWorld;
import lerpscope.presentation.PerHit;
import lerpscope.recording.Actor;
import lerpscope.recording.Attack;
import lerpscope.recording.HitKind;
import lerpscope.recording.TickHistory;
import lerpscope.settings.Decimals;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.model.view.ViewState;
import lerpscope.ui.model.view.WindowMode;

/** Marks hits on a game's recording, and gives its replay the values that were tuned in the scene before it. */
public final class HitMarks {
    /** A hit this near to the playhead is the one that is meant, since a freeze holds it on screen for as long. */
    private static final double REACH_SECONDS = 0.25;

    private final OpenDocument document;
    private final ObservableValue<ComparisonSnapshot> snapshot;
    private final Playback playback;
    private final Messages messages;
    private Settings ofLastScene = Settings.DEFAULTS;

    public HitMarks(
            OpenDocument document,
            ObservableValue<ComparisonSnapshot> snapshot,
            Playback playback,
            ViewState view,
            Messages messages) {
        this.document = document;
        this.snapshot = snapshot;
        this.playback = playback;
        this.messages = messages;
        document.source().addListener((property, was, is) -> {
            if (was.isSimulated() && !is.isSimulated()) {
                ofLastScene = was.settings(hasHitValues(was.settings(Side.B), Settings.DEFAULTS) ? Side.B : Side.A);
            }
        });
        view.mode.addListener((property, was, is) -> {
            if (is == WindowMode.FEEL && hasHitValues(ofLastScene, Settings.DEFAULTS)) {
                game().ifPresent(game ->
                        document.edits.tryOut(new Object(), () -> document.change(withSceneValues(game))));
            }
        });
    }

    private static boolean hasHitValues(Settings settings, Settings untouched) {
        return settings.differences(untouched).stream().anyMatch(Setting.OF_HITS::contains);
    }

    /** Empty unless a recording is open that has a replay. */
    public Optional<GameRecording> game() {
        return document.source().getValue() instanceof GameRecording game && game.replay() != null
                ? Optional.of(game)
                : Optional.empty();
    }

    /** How many of the recording's units make one of a scene's: those in which the selected actor's usual speed is a walk. */
    public double unit() {
        ChartedActor lead = snapshot.getValue().charts().chartedActors().get(0);
        return snapshot.getValue().source().isSimulated()
                ? 1
                : GameWorld.unitOf(lead.track(), lead.recording().timeline());
    }

    /** Values that were set on the replay itself stay. */
    private GameRecording withSceneValues(GameRecording game) {
        if (hasHitValues(game.replaySettings(), requireNonNull(game.replay()).defaults())) {
            return game;
        }
        Settings values = game.replaySettings().taking(ofLastScene, Setting.OF_HITS::contains);
        for (PerHit shake : List.of(PerHit.VICTIM_SHAKE, PerHit.CAMERA_SHAKE)) {
            for (HitKind kind : HitKind.values()) {
                OptionalDouble scaled = shake.own(ofLastScene, kind).stream()
                        .map(units -> Math.min(
                                Setting.SHAKE.max(), Double.parseDouble(Decimals.significant(units * unit(), 2))))
                        .findFirst();
                values = shake.with(values, kind, scaled);
            }
        }
        if (hasHitValues(ofLastScene, Settings.DEFAULTS)) {
            messages.tell("B has the hitstop and shake of the scene that was open.");
        }
        return game.with(Side.B, values);
    }

    /** The selected actor's hit at the playhead. */
    public Optional<Attack> atPlayhead() {
        String actor = snapshot.getValue().charts().actorName();
        return game().stream()
                .flatMap(game -> game.hits().stream())
                .filter(hit -> hit.victim().equals(actor) || hit.attacker().equals(actor))
                .filter(hit -> secondsFromPlayhead(hit) <= REACH_SECONDS)
                .min(Comparator.comparingDouble(this::secondsFromPlayhead));
    }

    private double secondsFromPlayhead(Attack hit) {
        TickHistory history = snapshot.getValue().recording(Side.A).history();
        return Math.abs(history.timeline().seconds(history.firstFrameWith(hit.tick())) - playback.seconds());
    }

    /** Gives the hit at the playhead this kind. Where there is none, the selected actor takes a new one. */
    public void mark(HitKind kind) {
        Actor actor =
                snapshot.getValue().charts().chartedActors().get(0).track().actor();
        int frame = playback.frame(Side.A);
        if (!actor.isOn(frame) || !actor.hasTicks()) {
            messages.fail(actor.name() + " is not there at the playhead. Click the actor that is hit.");
            return;
        }
        Attack old = atPlayhead().orElse(Attack.marked(actor.tick(frame - actor.firstFrame()), "", actor.name(), kind));
        change(old, Stream.of(Attack.marked(old.tick(), old.attacker(), old.victim(), kind)));
        messages.tell(old.victim() + " takes a " + kind.noun() + " here, in B.");
    }

    public void remove() {
        atPlayhead().ifPresent(old -> change(old, Stream.empty()));
    }

    private void change(Attack old, Stream<Attack> replacement) {
        game().ifPresent(game -> {
            List<Attack> hits = Stream.concat(game.hits().stream().filter(hit -> !hit.equals(old)), replacement)
                    .sorted(Comparator.comparingInt(Attack::tick))
                    .toList();
            document.bringOnScreen(Side.B);
            document.change(withSceneValues(game).withHits(hits));
        });
    }
}
