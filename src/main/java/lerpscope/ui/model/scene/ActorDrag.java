package lerpscope.ui.model.scene;

import lerpscope.recording.Vec;
import lerpscope.setup.scene.SceneEdits;
import lerpscope.simulation.world.ActorDefinition;
import lerpscope.ui.model.document.Edits;

/** An actor that is being dragged in the view. Its start and its route move together, as one step of undo. */
public final class ActorDrag {
    private static final double STOPS_A_UNIT = 20;

    private final SceneEditor scene;
    private final Edits edits;
    private final Lengths lengths;
    private final ActorDefinition atPress;

    ActorDrag(SceneEditor scene, Edits edits, Lengths lengths, ActorDefinition atPress) {
        this.scene = scene;
        this.edits = edits;
        this.lengths = lengths;
        this.atPress = atPress;
    }

    /** Moves in whole pixels or twentieths of a unit, so that the fields keep short numbers. */
    public void moveBy(Vec unitsSinceThePress) {
        double stops = lengths.inPixels.get() ? lengths.unit().getValue().perUnit() : STOPS_A_UNIT;
        Vec offset = new Vec(
                Math.rint(unitsSinceThePress.x() * stops) / stops, Math.rint(unitsSinceThePress.y() * stops) / stops);
        edits.asPartOf(
                this,
                () -> scene.change(scenario ->
                        SceneEdits.change(scenario, atPress.name(), now -> SceneEdits.moved(atPress, offset))));
    }
}
