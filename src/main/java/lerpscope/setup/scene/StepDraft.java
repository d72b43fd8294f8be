package lerpscope.setup.scene;

import java.util.function.Consumer;
import lerpscope.recording.Vec;
import lerpscope.simulation.world.ScriptStep;

/** A step while it is being changed. What its verb does not read stays at zero, as it is when read from a file. */
final class StepDraft {
    Vec to = Vec.ZERO;
    String target = "";
    double speed;
    double distance;
    double seconds;
    double degrees;
    boolean heavy;
    private final ScriptStep.Verb verb;

    StepDraft(ScriptStep.Verb verb) {
        this.verb = verb;
    }

    static ScriptStep changed(ScriptStep step, Consumer<StepDraft> change) {
        StepDraft draft = new StepDraft(step.verb());
        draft.to = step.to();
        draft.target = step.target();
        draft.speed = step.speed();
        draft.distance = step.distance();
        draft.seconds = step.seconds();
        draft.degrees = step.degrees();
        draft.heavy = step.heavy();
        change.accept(draft);
        return draft.step();
    }

    ScriptStep step() {
        return new ScriptStep(verb, to, target, speed, distance, seconds, degrees, heavy);
    }
}
