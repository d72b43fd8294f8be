package lerpscope.ui.model.view;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.GamePictures;
import lerpscope.document.GameRecording;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.paint.game.GameView;
import lerpscope.paint.raster.Box;
import lerpscope.paint.world.Viewport;
import lerpscope.recording.TickHistory;
import lerpscope.recording.Vec;
import lerpscope.settings.Side;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.model.scene.ActorDrag;
import lerpscope.ui.model.scene.SceneEditor;

/** Which sides the Feel view shows, and where its camera looks. */
public final class FeelFraming {
    private static final double LEAST_ZOOM = 0.05;
    private static final double MOST_ZOOM = 5;

    /** The side that fills the view; empty for A beside B. */
    public final ObjectProperty<Optional<Side>> large = new SimpleObjectProperty<>(Optional.empty());

    /** Where the camera has been put; empty while it follows. */
    public final ObjectProperty<Optional<Viewport>> standing = new SimpleObjectProperty<>(Optional.empty());

    /** Counts other changes of the picture, for views to listen to. */
    public final IntegerProperty revision = new SimpleIntegerProperty();

    private final OpenDocument document;
    private final ObservableValue<ComparisonSnapshot> snapshot;
    private final Playback playback;
    private final ViewFraming framing;
    private final SceneEditor scene;
    private final Map<Side, GamePictures> pictures = new EnumMap<>(Side.class);
    private String followed = "";
    private double zoom = 1;
    private boolean standsOnlyWhilePaused;

    public FeelFraming(
            OpenDocument document,
            ObservableValue<ComparisonSnapshot> snapshot,
            Playback playback,
            ViewFraming framing,
            SceneEditor scene) {
        this.document = document;
        this.snapshot = snapshot;
        this.playback = playback;
        this.framing = framing;
        this.scene = scene;
        snapshot.addListener((property, was, is) -> {
            // A replay that is being changed is wanted in sight, even where it was left out as no cure.
            if (was.source() instanceof GameRecording before
                    && is.source() instanceof GameRecording now
                    && before.run().equals(now.run())
                    && !(before.replaySettings().equals(now.replaySettings())
                            && Objects.equals(before.markedHits(), now.markedHits()))) {
                large.set(large.get().filter(side -> side == Side.B));
            }
            startAfresh();
        });
        framing.plane.addListener((property, was, is) -> startAfresh());
        framing.throughCamera.addListener((property, was, is) -> startAfresh());
        playback.selection.addListener((property, was, is) -> is.ifPresent(this::followHitIn));
        playback.playing.addListener((property, was, playing) -> {
            if (playing && standsOnlyWhilePaused) {
                standing.set(Optional.empty());
            }
        });
    }

    /** Shows A large, then B, then A again. */
    public void flip() {
        show(Optional.of(large.get().map(Side::other).orElse(Side.A)));
    }

    public void show(Optional<Side> side) {
        if (!side.equals(Optional.of(Side.A))) {
            document.compare.set(true);
        }
        large.set(side);
    }

    /** Where there is no B, A fills the view whatever was chosen. */
    public boolean shows(Side side) {
        Set<Side> drawn = snapshot.getValue().sides();
        return drawn.contains(side) && large.get().filter(drawn::contains).orElse(side) == side;
    }

    /** An empty name stands for the player. */
    public void follow(String actor) {
        if (!actor.equals(followed)) {
            followed = actor;
            startAfresh();
        }
    }

    /** Back to the player, at the usual distance. */
    public void reset() {
        zoom = 1;
        followed = "";
        standing.set(Optional.empty());
        startAfresh();
    }

    /** A hit that is looped must be in the picture, whoever was followed. */
    private void followHitIn(TimeSpan range) {
        TickHistory history = snapshot.getValue().recording(Side.A).history();
        String player = history.actors().get(history.leadActor()).name();
        history.fight().hits().stream()
                .filter(hit -> {
                    double seconds = history.timeline().seconds(history.firstFrameWith(hit.tick()));
                    return seconds >= range.from() && seconds <= range.to();
                })
                .findFirst()
                .ifPresent(hit -> {
                    standing.set(Optional.empty());
                    follow(hit.victim().equals(player) ? player : hit.attacker());
                });
    }

    private void startAfresh() {
        pictures.clear();
        revision.set(revision.get() + 1);
    }

    public GamePictures pictures(Side side) {
        return pictures.computeIfAbsent(
                side,
                key -> new GamePictures(
                        snapshot.getValue(), side, followed, framing.plane.get(), framing.throughCamera.get()));
    }

    public GameView view(Side side, Box box) {
        int frame = playback.frame(side);
        return standing.get()
                .map(viewport -> pictures(side).standing(frame, box, viewport))
                .orElseGet(() -> pictures(side).following(frame, box, zoom, document.isPlayingByHand()));
    }

    /** A camera that follows zooms about its actor, and one that stands about the pointer. */
    public void zoom(double factor, double x, double y, Box box) {
        double bounded = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, zoom * factor)) / zoom;
        zoom *= bounded;
        standing.set(standing.get().map(viewport -> viewport.zoomed(bounded, x, y, box)));
        revision.set(revision.get() + 1);
    }

    public void pan(Side side, Vec pixels, Box box) {
        GameView view = view(side, box);
        Viewport viewport = standing.get().orElseGet(view::viewportInWorld);
        standsOnlyWhilePaused = false;
        standing.set(Optional.of(viewport.centredOn(viewport.centre().minus(view.unitsOf(pixels)))));
    }

    /** Pauses, and keeps the camera still until playback goes on. Empty for an actor that the scene does not place. */
    public Optional<ActorDrag> beginDrag(String actor, Side side, Box box) {
        Optional<ActorDrag> drag = scene.beginDrag(actor);
        if (drag.isPresent()) {
            document.stopPlaying();
            playback.playing.set(false);
            scene.follow(actor);
            standsOnlyWhilePaused = standsOnlyWhilePaused || standing.get().isEmpty();
            standing.set(standing.get().or(() -> Optional.of(view(side, box).viewportInWorld())));
        }
        return drag;
    }
}
