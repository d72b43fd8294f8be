package lerpscope.setup.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import lerpscope.recording.ActorKind;
import lerpscope.recording.Vec;
import lerpscope.simulation.world.ActorDefinition;
import lerpscope.simulation.world.ScriptStep;

/** An actor's definition while it is being changed. */
final class ActorDraft {
    String name;
    Vec at;
    String parent = "";
    double facing;
    double turnRate = ActorDefinition.DEFAULT_TURN_RATE;
    int count = 1;
    double spread;
    double spawnSeconds;
    double respawnSeconds;
    boolean repeats = true;
    boolean muted;
    final List<ScriptStep> script = new ArrayList<>();
    private final ActorKind kind;
    private OptionalInt seed = OptionalInt.empty();

    /** One that stands still. */
    ActorDraft(String name, ActorKind kind, Vec at) {
        this.name = name;
        this.kind = kind;
        this.at = at;
    }

    static ActorDefinition changed(ActorDefinition actor, Consumer<ActorDraft> change) {
        ActorDraft draft = new ActorDraft(actor.name(), actor.kind(), actor.at());
        draft.parent = actor.parent();
        draft.facing = actor.facing();
        draft.turnRate = actor.turnRate();
        draft.count = actor.count();
        draft.spread = actor.spread();
        draft.seed = actor.seed();
        draft.spawnSeconds = actor.spawnSeconds();
        draft.respawnSeconds = actor.respawnSeconds();
        draft.repeats = actor.repeats();
        draft.muted = actor.muted();
        draft.script.addAll(actor.script());
        change.accept(draft);
        return draft.definition();
    }

    ActorDefinition definition() {
        return new ActorDefinition(
                name,
                kind,
                at,
                parent,
                facing,
                turnRate,
                count,
                spread,
                seed,
                spawnSeconds,
                respawnSeconds,
                repeats,
                List.copyOf(script),
                muted);
    }
}
