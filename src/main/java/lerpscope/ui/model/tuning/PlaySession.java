package lerpscope.ui.model.tuning;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.SimulatedSource;
import lerpscope.guard.Limits;
import lerpscope.recording.ActorKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.Setup;
import lerpscope.simulation.world.ActorDefinition;
import lerpscope.simulation.world.PlayerInput;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.view.WindowMode;
import org.jspecify.annotations.Nullable;

/**
 * Playing by hand. A key becomes an input on the next tick and the tick history is made again, so what is played is an
 * ordinary set-up. No frame that was shown changes, since none had that tick.
 */
public final class PlaySession {
    private static final double SPARE_SECONDS = 3;
    private static final double EXTRA_SECONDS = 15;

    private final Workbench bench;
    private final Set<PlayerInput.Key> held = EnumSet.noneOf(PlayerInput.Key.class);
    private @Nullable Setup untouched;
    private int lastFrame;

    public PlaySession(Workbench bench) {
        this.bench = bench;
        bench.document.playingByHand.addListener((property, was, is) -> {
            if (!is) {
                finish();
            }
        });
    }

    public void toggle() {
        if (bench.document.isPlayingByHand()) {
            bench.document.stopPlaying();
        } else {
            start();
        }
    }

    /** Takes over from the playhead on. Later play is replaced, and undo brings it back. A scene with no player gets one. */
    private void start() {
        if (bench.setup().isEmpty() || bench.document.edits.isOpening()) {
            return;
        }
        player().filter(ActorDefinition::muted).ifPresent(player -> bench.scene.mute(player.name(), false));
        untouched = bench.setup().orElse(null);
        bench.playback.selection.set(Optional.empty());
        bench.view.mode.set(WindowMode.FEEL);
        bench.document.playingByHand.set(true);
        record(Set.of());
        player().ifPresent(player -> bench.select(player.name()));
        bench.feel.standing.set(Optional.empty());
        bench.playback.playing.set(true);
    }

    /** The first that is not muted, or else the first. */
    private Optional<ActorDefinition> player() {
        return bench.scene.actors().stream()
                .filter(definition -> definition.kind() == ActorKind.PLAYER)
                .min(Comparator.comparing(ActorDefinition::muted));
    }

    /** Takes over the player, if that is not done yet. */
    public void press(PlayerInput.Key key) {
        stopIfRewound();
        if (!bench.document.isPlayingByHand()) {
            start();
        }
        // A key that is held down repeats, and an action must not.
        if (bench.document.isPlayingByHand() && held.add(key)) {
            untouched = null;
            record(Set.of(key));
            bench.playback.playing.set(true);
        }
    }

    public void release(PlayerInput.Key key) {
        if (held.remove(key) && key.isDirection()) {
            record(Set.of());
        }
    }

    public void releaseAll() {
        List.copyOf(held).forEach(this::release);
    }

    /** Whether playback must wait, because the tick with the last key on it is still being drawn. */
    public boolean holdsPlayback() {
        return bench.document.isPlayingByHand() && bench.drawing.busy().getValue();
    }

    /** Call on each frame: it makes the run longer before the playhead reaches its end. */
    public void keepUp() {
        stopIfRewound();
        if (!bench.document.isPlayingByHand() || bench.drawing.busy().getValue()) {
            return;
        }
        double seconds = bench.settings(Side.A).get(Setting.SECONDS);
        if (bench.playback.seconds() > seconds - SPARE_SECONDS && seconds + EXTRA_SECONDS <= Limits.SECONDS) {
            bench.document.set(Side.A, Setting.SECONDS, seconds + EXTRA_SECONDS);
        }
        lastFrame = bench.playback.frame.get();
    }

    /** Seeking back ends the take, so that a key pressed there starts another, which undo can take back. */
    private void stopIfRewound() {
        if (bench.playback.frame.get() < lastFrame) {
            held.clear();
            bench.document.stopPlaying();
        }
    }

    private void finish() {
        releaseAll();
        Setup before = untouched;
        untouched = null;
        lastFrame = 0;
        if (before != null) {
            bench.setup()
                    .ifPresent(now -> bench.document.change(new SimulatedSource(new Setup(
                            before.origin(), before.scenario(), before.inputs(), now.capture(), now.a(), now.b()))));
        }
    }

    private void record(Set<PlayerInput.Key> pressed) {
        bench.setup().ifPresent(setup -> {
            int tickRate = setup.a().whole(Setting.TICK_RATE);
            int tick = nextTick();
            Set<PlayerInput.Key> keys = new HashSet<>(pressed);
            held.stream().filter(PlayerInput.Key::isDirection).forEach(keys::add);
            List<PlayerInput> inputs = new ArrayList<>();
            // A direction pressed and let go within one tick still moves the player for that tick.
            boolean tapped = false;
            for (PlayerInput input : setup.inputs()) {
                if (input.tick(tickRate) < tick) {
                    inputs.add(input);
                } else if (input.tick(tickRate) == tick && untouched == null) {
                    tapped |= input.keys().stream().anyMatch(key -> key.isDirection() && !held.contains(key))
                            && !wasHeld(inputs, input);
                    input.keys().stream().filter(key -> !key.isDirection()).forEach(keys::add);
                    if (tapped) {
                        keys.addAll(input.keys());
                    }
                }
            }
            inputs.add(PlayerInput.onTick(tick, tickRate, keys));
            if (tapped) {
                inputs.add(PlayerInput.onTick(
                        tick + 1,
                        tickRate,
                        held.stream().filter(PlayerInput.Key::isDirection).collect(Collectors.toSet())));
            }
            bench.document.change(SimulatedSource.ofChanged(setup.withInputs(inputs), "-played"));
        });
    }

    /** Whether all of an input's directions were down already before its tick. */
    private static boolean wasHeld(List<PlayerInput> earlier, PlayerInput input) {
        return !earlier.isEmpty()
                && earlier.get(earlier.size() - 1)
                        .keys()
                        .containsAll(input.keys().stream()
                                .filter(PlayerInput.Key::isDirection)
                                .toList());
    }

    private int nextTick() {
        ComparisonSnapshot snapshot = bench.snapshot().getValue();
        int frame = bench.playback.frame.get();
        return 1
                + snapshot.sides().stream()
                        .mapToInt(side -> requireNonNull(
                                        snapshot.recording(side).timeline().runner())
                                .dueTick()[frame])
                        .max()
                        .orElseThrow();
    }
}
